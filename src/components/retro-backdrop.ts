import {
  fieldOptionNames,
  pictureOptionNames,
  type FieldOptionName,
  type OptionValue,
} from '../options/table.js';
import type { Parts } from '../page/parts.js';
import { createFieldSource } from '../sources/on-demand.js';
import { addPart, createParts } from './parts.js';
import { declareOptions, RetroElement } from './retro-element.js';
import { backdropStyles } from './styles.js';

export type RetroFieldOptions = { [Name in FieldOptionName]?: OptionValue };

// Merging gives the class the properties that Lit makes from the table.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface RetroBackdrop extends RetroFieldOptions {}

/** The child is a blank canvas of its own, in a slot that nothing fills. The author's children come in front. */
function createBackdropParts(root: ShadowRoot): Parts {
  const parts = createParts(addPart(root, 'field'));
  const create = (tag: string): HTMLElement => root.ownerDocument.createElement(tag);
  parts.slot.name = 'retro-field';
  parts.slot.append(Object.assign(create('canvas'), { width: 1, height: 1 }));
  root.append(create('slot'));
  return parts;
}

/** A block that draws a generated field behind its children. */
export class RetroBackdrop extends RetroElement {
  static override styles = backdropStyles;

  static override properties = declareOptions(fieldOptionNames);

  constructor() {
    super(
      {
        tag: 'retro-backdrop',
        childTag: 'canvas',
        optionNames: [...pictureOptionNames, ...fieldOptionNames],
        defaults: { match: 'tone' },
        createSource: createFieldSource,
      },
      createBackdropParts,
    );
  }
}
