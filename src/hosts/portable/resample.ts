import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';
import { clamp, range } from '../../core/util/math.js';
import type { Rect, Size } from '../../core/util/size.js';

/** For each of `count` pixels along one side, the source's pixels that make it, with their weights. */
function tapsAlong(
  start: number,
  length: number,
  count: number,
  side: number,
  smooth: boolean,
): number[][][] {
  const step = length / count;
  // A box as wide as one source pixel gives the same blend as a bilinear filter.
  const reach = Math.max(step, 1) / 2;
  return range(count).map((at) => {
    const centre = start + (at + 0.5) * step;
    if (centre < 0 || centre >= side) return [];
    if (!smooth) return [[Math.floor(centre), 1]];
    const first = Math.floor(centre - reach);
    return range(Math.ceil(centre + reach) - first).map((tap) => {
      const pixel = first + tap;
      const covered = Math.min(pixel + 1, centre + reach) - Math.max(pixel, centre - reach);
      return [
        clamp(pixel, Math.max(Math.floor(start), 0), Math.min(Math.ceil(start + length), side) - 1),
        covered / reach / 2,
      ];
    });
  });
}

/** Scales a part of a bitmap in sRGB, as a browser does. What lies outside the bitmap is clear. */
export function resample({ width, height, data }: Bitmap, part: Rect, size: Size, smooth: boolean): Bitmap {
  const result = blankBitmap(size);
  const out = result.data;
  const columns = tapsAlong(part.x, part.width, size.width, width, smooth);
  let to = 0;
  for (const rows of tapsAlong(part.y, part.height, size.height, height, smooth)) {
    for (const taps of columns) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (const row of rows) {
        for (const tap of taps) {
          const at = (row[0] * width + tap[0]) * 4;
          const weight = row[1] * tap[1] * data[at + 3];
          red += weight * data[at];
          green += weight * data[at + 1];
          blue += weight * data[at + 2];
          alpha += weight;
        }
      }
      out[to++] = Math.round(red / alpha);
      out[to++] = Math.round(green / alpha);
      out[to++] = Math.round(blue / alpha);
      out[to++] = Math.round(alpha);
    }
  }
  return result;
}
