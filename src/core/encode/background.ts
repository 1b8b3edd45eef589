import { toBytes, type Hex } from '../color/hex.js';
import { RetroError, shorten } from '../errors.js';
import type { Bitmap } from '../util/bitmap.js';

/** What lies beneath everything in a format that has no alpha: black, unless the ink would be lost on it. */
export function paperFor(colors: readonly Hex[]): Hex {
  const inks = colors.map(toBytes).filter(([, , , alpha]) => alpha);
  const isDark = ([red, green, blue]: number[]): boolean => 0.299 * red + 0.587 * green + 0.114 * blue < 128;
  return inks.length && inks.every(isDark) ? '#ffffff' : '#000000';
}

/** Lays the picture on a colour, as CSS would. */
export function onBackground(bitmap: Bitmap, background: Hex | undefined): Bitmap {
  if (!background) return bitmap;
  const under = toBytes(background);
  const data = bitmap.data.slice();
  for (let at = 0; at < data.length; at += 4) {
    const own = data[at + 3];
    const through = (under[3] * (255 - own)) / 255;
    if (!through) continue;
    for (let channel = 0; channel < 3; channel++)
      data[at + channel] = Math.round(
        (data[at + channel] * own + under[channel] * through) / (own + through),
      );
    data[at + 3] = Math.round(own + through);
  }
  return { width: bitmap.width, height: bitmap.height, data };
}

export const badBackground = (text: string): RetroError =>
  new RetroError('option', `background: "${shorten(String(text))}" is not valid. It takes a CSS colour.`);
