import { encode } from 'fast-png';
import type { Hex } from '../color/hex.js';
import type { Bitmap } from '../util/bitmap.js';
import { toIndexed } from './indexed.js';

export function encodePng(bitmap: Bitmap, colors: readonly Hex[]): Uint8Array {
  const indexed = colors.length ? toIndexed(bitmap, colors) : undefined;
  if (!indexed) return encode({ ...bitmap, channels: 4 });
  const isOpaque = (entry: number[]): boolean => entry[3] === 255;
  // fast-png writes the alpha of translucent entries only, so they must come first.
  const palette = indexed.palette.toSorted((a, b) => Number(isOpaque(a)) - Number(isOpaque(b)));
  const places = indexed.palette.map((entry) => palette.indexOf(entry));
  return encode({
    ...bitmap,
    data: indexed.indices.map((index) => places[index]),
    channels: 1,
    palette: isOpaque(palette[0]) ? palette.map((entry) => entry.slice(0, 3)) : palette,
  });
}
