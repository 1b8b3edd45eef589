import { pauseOptionNames, pictureOptionNames } from '../core/options/table.js';
import { ImageSource } from '../hosts/browser/sources/image.js';
import { declareOptions, RetroElement, type RetroPauseOptions } from './retro-element.js';

// Merging gives the class the properties that Lit makes from the table.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface RetroImage extends RetroPauseOptions {
  /** The child already shows the look, and this is the address of what it was made from. */
  original?: string | null;
}

/** Shows its `<img>` or `<picture>` retro. */
export class RetroImage extends RetroElement {
  static override properties = declareOptions([...pauseOptionNames, 'original']);

  constructor() {
    super({
      tag: 'retro-image',
      childTag: 'img',
      optionNames: [...pictureOptionNames, ...pauseOptionNames],
      defaults: {},
      createSource: (child, listener, clock) => new ImageSource(child, listener, clock),
      isBaked: (host) => Boolean((host as RetroImage).original) || host.hasAttribute('baked'),
    });
  }
}
