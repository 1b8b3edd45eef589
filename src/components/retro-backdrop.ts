import { backdropDefaults } from '../core/options/defaults.js';
import {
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
import { ImageSource } from '../hosts/browser/sources/image.js';
import { onDemand } from '../hosts/browser/sources/on-demand.js';
import type { CreateSource } from '../hosts/browser/sources/source.js';
import { createBlockParts } from './parts.js';
import { declareOptions, RetroElement, type RetroPauseOptions } from './retro-element.js';
import { backdropStyles } from './styles.js';

export type RetroFieldOptions = { [Name in FieldOptionName]?: OptionValue };

// Merging gives the class the properties that Lit makes from the table.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging */
export interface RetroBackdrop extends RetroFieldOptions, RetroPauseOptions {}

/**
 * A picture shows as it is. A generated field has no original: its text was made to be read on the palette, so a middle
 * colour of that stands in, as it does for a picture that is missing.
 */
function standIn(host: HTMLElement, { slot }: Parts, failed: Settings | undefined): void {
  const palette =
    failed?.amount && failed.presence && !hasBackground(getComputedStyle(host)) && failed.palette;
  const colors = !palette ? [''] : palette.kind === 'colors' ? darkestFirst(palette.colors) : ['grey'];
  const picture = failed?.presence && failed.field.name === 'url' && failed.field.url;
  Object.assign(slot.parentElement!.style, {
    backgroundColor: colors[(colors.length - 1) >> 1],
    backgroundImage: picture ? `url("${CSS.escape(picture)}")` : '',
  });
}

const createSource: CreateSource<HTMLCanvasElement> = (child, listener, clock) =>
  onDemand(
    'A backdrop',
    () => import('../hosts/browser/sources/backdrop-source.js'),
    ({ BackdropSource }) => new BackdropSource(child, listener, clock, ImageSource),
    listener,
  );

/** A block that draws a generated field, or a picture, behind its children. */
export class RetroBackdrop extends RetroElement {
  static override styles = backdropStyles;

  static override properties = declareOptions([...fieldOptionNames, ...pauseOptionNames]);

  constructor() {
    super(
      {
        tag: 'retro-backdrop',
        childTag: 'canvas',
        optionNames: [...pictureOptionNames, ...fieldOptionNames, ...pauseOptionNames],
        defaults: backdropDefaults,
        createSource,
        standIn,
      },
      createBlockParts,
    );
  }
}
