import {
  BACKDROP_DEFAULTS,
  fieldOptionNames,
  pauseOptionNames,
  pictureOptionNames,
  type FieldOptionName,
  type OptionValue,
  type Settings,
} from '../core/options/table.js';
import { darkestFirst } from '../core/palette/lightness.js';
import { hasBackground } from '../hosts/browser/page/child-style.js';
import type { Parts } from '../hosts/browser/page/parts.js';
import { createFieldSource } from '../hosts/browser/sources/on-demand.js';
import { addPart, createParts } from './parts.js';
import { declareOptions, RetroElement, type RetroPauseOptions } from './retro-element.js';
import { backdropStyles } from './styles.js';

export type RetroFieldOptions = { [Name in FieldOptionName]?: OptionValue };

// Merging gives the class the properties that Lit makes from the table.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface RetroBackdrop extends RetroFieldOptions, RetroPauseOptions {}

/** The child is a blank canvas of its own, in a slot that nothing fills. The author's children come in front. */
function createBackdropParts(root: ShadowRoot): Parts {
  const parts = createParts(addPart(root, 'field'));
  const create = (tag: string): HTMLElement => root.ownerDocument.createElement(tag);
  parts.slot.name = 'retro-field';
  parts.slot.append(Object.assign(create('canvas'), { width: 1, height: 1 }));
  root.append(create('slot'));
  return parts;
}

/** A field has no original. Its text was made to be read on the palette, so a middle colour of that stands in. */
function standIn(host: HTMLElement, { slot }: Parts, failed: Settings | undefined): void {
  const palette =
    failed?.amount && failed.presence && !hasBackground(getComputedStyle(host)) && failed.palette;
  const colors = !palette ? [''] : palette.kind === 'colors' ? darkestFirst(palette.colors) : ['grey'];
  slot.parentElement!.style.backgroundColor = colors[(colors.length - 1) >> 1];
}

/** A block that draws a generated field behind its children. */
export class RetroBackdrop extends RetroElement {
  static override styles = backdropStyles;

  static override properties = declareOptions([...fieldOptionNames, ...pauseOptionNames]);

  constructor() {
    super(
      {
        tag: 'retro-backdrop',
        childTag: 'canvas',
        optionNames: [...pictureOptionNames, ...fieldOptionNames, ...pauseOptionNames],
        defaults: BACKDROP_DEFAULTS,
        createSource: createFieldSource,
        standIn,
      },
      createBackdropParts,
    );
  }
}
