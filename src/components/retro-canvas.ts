import {
  pictureOptionNames,
  sceneOptionNames,
  type OptionValue,
  type SceneOptionName,
} from '../core/options/table.js';
import { CanvasSource } from '../hosts/browser/sources/canvas.js';
import { declareOptions, RetroElement } from './retro-element.js';

export type RetroSceneOptions = { [Name in SceneOptionName]?: OptionValue };

// Merging gives the class the properties that Lit makes from the table.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface RetroCanvas extends RetroSceneOptions {}

/** Shows its 2D or WebGL `<canvas>` retro. */
export class RetroCanvas extends RetroElement {
  static override properties = declareOptions(sceneOptionNames);

  constructor() {
    super({
      tag: 'retro-canvas',
      childTag: 'canvas',
      optionNames: [...pictureOptionNames, ...sceneOptionNames],
      defaults: {},
      createSource: (child, listener, clock) => new CanvasSource(child, listener, clock),
    });
  }
}
