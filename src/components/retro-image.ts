import { pictureOptionNames } from '../options/table.js';
import { ImageSource } from '../sources/image.js';
import { RetroElement } from './retro-element.js';

/** Shows its `<img>` or `<picture>` retro. */
export class RetroImage extends RetroElement {
  constructor() {
    super({
      tag: 'retro-image',
      childTag: 'img',
      optionNames: pictureOptionNames,
      defaults: {},
      createSource: (child, listener, clock) => new ImageSource(child, listener, clock),
    });
  }
}
