import type { Hex } from '../color/hex.js';
import { toCones, type ColorSpace } from '../color/space.js';
import type { Bitmap } from '../util/bitmap.js';
import { mixableColors, toPoints } from './mix-table.js';

/**
 * A palette as `shaders/lib/blockBlend.glsl` reads it. Row 0 holds the colours, dark to light. Rows 1 and 2 hold
 * the high and low bytes of their cone responses. Row 1's alpha is 0 for dim, 255 for bright, and 128 for black,
 * which goes with either.
 */
export function toBlockPalette(palette: readonly Hex[], space: ColorSpace): Bitmap {
  const colors = mixableColors(palette);
  const peaks = colors.map((color) => Math.max(...color.slice(0, 3)));
  const middle = (Math.min(...peaks.filter(Boolean)) + Math.max(...peaks)) / 2;
  const cones = colors.map((color) =>
    toCones(toPoints([color], space)).map((cone) => Math.round(cone * 65535)),
  );
  const high = cones.map((words, entry) => [
    ...words.map((word) => word >> 8),
    !peaks[entry] ? 128 : peaks[entry] > middle ? 255 : 0,
  ]);
  const low = cones.map((words) => [...words.map((word) => word & 255), 255]);
  return { width: colors.length, height: 3, data: Uint8Array.from([...colors, ...high, ...low].flat()) };
}
