import { refuseValue } from '../../core/errors.js';
import { parseNumber, splitList } from '../../core/options/syntax.js';
import type { Box, Offset } from '../../core/picture/geometry.js';
import type { Size } from '../../core/util/size.js';

const FITS = ['cover', 'contain', 'fill', 'none', 'scale-down'] as const;

/** What CSS would say of an `<img>`. */
export interface BoxOptions {
  /** In CSS pixels. With only one of the two, the box has the picture's shape. With neither, it has its size. */
  width?: number;
  height?: number;
  /** As `object-fit`. The default is `cover`. */
  fit?: (typeof FITS)[number];
  /** As `object-position`, such as `top` or `25% 50%`. The default is `center`. */
  position?: string;
  /** Pixels for each CSS pixel, as on a dense screen. The default is 1. */
  pixelRatio?: number;
}

const SIDES: Partial<Record<string, number>> = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

function parseLength(text: string): Offset | undefined {
  const value = parseNumber(text.replace(/(px|%)$/, ''), -1e6, 1e6);
  if (value === undefined) return undefined;
  return text.endsWith('%') ? { share: value / 100, pixels: 0 } : { share: 0, pixels: value };
}

/** A side, a length, or a side and a length inward from it. */
function parseOffset([first = 'center', inward]: string[]): Offset | undefined {
  const share = SIDES[first];
  if (share === undefined) return inward ? undefined : parseLength(first);
  const length = inward ? parseLength(inward) : { share: 0, pixels: 0 };
  if (!length || (inward && first === 'center')) return undefined;
  return share === 1
    ? { share: 1 - length.share, pixels: 0 - length.pixels }
    : { ...length, share: share + length.share };
}

/** Across, then down. */
export function parsePosition(text: string): Offset[] | undefined {
  const words = splitList(text.toLowerCase());
  const half = words.length === 4 ? 2 : 1;
  const axes = [words.slice(0, half), words.slice(half)];
  const isFor = (sides: RegExp, [word = '']: string[]): boolean => sides.test(word);
  const isSwapped = isFor(/top|bottom/, axes[0]) || isFor(/left|right/, axes[1]);
  const [across, down] = isSwapped ? axes.reverse() : axes;
  if (![1, 2, 4].includes(words.length) || isFor(/top|bottom/, across) || isFor(/left|right/, down))
    return undefined;
  const offsets = [across, down].map(parseOffset);
  return offsets.every((offset) => offset !== undefined) ? offsets : undefined;
}

export function boxFor(natural: Size, options: BoxOptions): Box {
  const { width, height, fit = 'cover', position = 'center', pixelRatio = 1 } = options;
  for (const [name, value, least, most] of [
    ['width', width, 1, 16384],
    ['height', height, 1, 16384],
    ['pixelRatio', pixelRatio, 0.25, 16],
  ] as const) {
    if (value !== undefined && !(typeof value === 'number' && value >= least && value <= most))
      refuseValue(name, value, `a number from ${least} to ${most}`);
  }
  if (!FITS.includes(fit)) refuseValue('fit', fit, FITS.join(', '));
  const scale = width ? width / natural.width : height ? height / natural.height : 1;
  return {
    width: width ?? natural.width * scale,
    height: height ?? natural.height * scale,
    pixelRatio,
    // A box of the picture's own shape is filled, though rounding to whole pixels has changed that shape a little.
    fit: (width && height) || /none|scale-down/.test(fit) ? fit : 'fill',
    position:
      parsePosition(String(position)) ??
      refuseValue('position', position, 'what object-position takes, such as top or 25% 50%'),
  };
}
