// The options that are about the file, and not about the look.
import { checkPlays } from '../../core/encode/file-look.js';
import { refuseValue } from '../../core/errors.js';
import { joinSize } from '../../core/options/syntax.js';
import type { PanelName } from '../../core/panel/panels.js';
import { boxFor, type BoxOptions } from '../portable/box.js';
import { refuse } from './refuse.js';
import type { ClipSettings } from './protocol.js';

export interface FileSettings extends ClipSettings, Pick<BoxOptions, 'fit' | 'position' | 'pixelRatio'> {
  /** The width in CSS pixels that the look is laid out at. The default is the source's own. */
  width?: number;
  /** The box, and so the file, whatever the picture's shape: `800x480`, or `210x297mm` with `mm`, `cm` or `in`. */
  size?: string;
  /** Pixels for each cell. It asks for plain cells, where the default is the picture as it shows. */
  scale?: number;
  /** With `scale`, keeps the marks, the screen and the true shape of the cells. */
  shown?: boolean;
  /** A CSS colour under transparent cells. */
  background?: string;
  /** Turns the picture clockwise within the file. */
  rotate?: 0 | 90 | 180 | 270;
  /** The colours that the file holds in place of the palette's, entry by entry. It takes what `palette` does. */
  recolor?: string | readonly string[];
  /** One cell a pixel, matched against this device's real inks, and written in the colours that it expects. */
  panel?: PanelName;
  /** Writes the panel's picture in its real inks, to look at. */
  preview?: boolean;
  /** With `inks` or a panel, one black-on-white file for each ink. */
  plates?: boolean;
}

const NAMES = Object.keys({
  ...{ width: 0, size: 0, fit: 0, position: 0, pixelRatio: 0, scale: 0, shown: 0, rotate: 0, background: 0 },
  ...{ recolor: 0, panel: 0, preview: 0, plates: 0, start: 0, duration: 0, audio: 0, loop: 0 },
} satisfies Record<keyof FileSettings, 0>);

/** The file's options, and all others. */
export function splitSettings<Rest extends object>(options: FileSettings & Rest): [FileSettings, Rest] {
  const partOf = (isForFile: boolean): object =>
    Object.fromEntries(Object.entries(options).filter(([name]) => NAMES.includes(name) === isForFile));
  return [partOf(true), partOf(false) as Rest];
}

const PIXELS_IN: Record<string, number> = { '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };
const MAX_SIDE = 16384;

/** In CSS pixels. A unit after the height is for the width too. */
export function parseSize(text: string): number[] | undefined {
  const parts = /^([\d.]+) ?(px|in|cm|mm)? ?[x×*] ?([\d.]+) ?(px|in|cm|mm)?$/.exec(
    joinSize(text.trim().toLowerCase()),
  );
  if (!parts) return undefined;
  const [, width, firstUnit, height, lastUnit = firstUnit ?? ''] = parts;
  const sides = [Number(width) * PIXELS_IN[firstUnit ?? lastUnit], Number(height) * PIXELS_IN[lastUnit]];
  return sides.every((side) => side >= 1 && side <= MAX_SIDE) ? sides : undefined;
}

/** Refuses bad numbers, and gives the box of the picture while it is upright. */
export function frameOf(file: FileSettings): BoxOptions {
  const { width, size, fit, position, pixelRatio, rotate = 0, scale, start, duration, loop } = file;
  const check = (name: string, value: unknown, least: number, most: number, isWhole = false): void => {
    const isValid = typeof value === 'number' && value >= least && value <= most && !(isWhole && value % 1);
    if (value !== undefined && !isValid)
      refuseValue(name, value, `a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`);
  };
  check('width', width, 1, MAX_SIDE);
  check('scale', scale, 1, MAX_SIDE, true);
  check('start', start, 0, 86400);
  check('duration', duration, 0.001, 86400);
  checkPlays(loop);
  if (size !== undefined && width !== undefined)
    refuse('size has the width in it. Leave out one of the two.');
  if (file.panel && /in|[cm]m/i.test(String(size ?? '')))
    refuse("A panel's size is its pixels, as in 800x480. At 203 dpi, an inch is 203.");
  const [across, down] =
    size === undefined
      ? [width]
      : (parseSize(String(size)) ??
        refuseValue(
          'size',
          size,
          `a width and a height of up to ${MAX_SIDE} pixels, as in 800x480 or 210x297mm`,
        ));
  const sides = rotate % 180 ? { width: down, height: across } : { width: across, height: down };
  const frame = { ...sides, fit, position, pixelRatio };
  boxFor({ width: 1, height: 1 }, frame);
  return frame;
}
