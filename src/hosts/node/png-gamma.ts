import { toSrgb } from '../../core/color/space.js';
import { chunksIn } from '../../core/files/apng.js';
import { textAt } from '../../core/files/bytes.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { range } from '../../core/util/math.js';

/** A gamma this near to 1 / 2.2 stands for sRGB. */
const NEAR_SRGB = 0.05;

/** A browser follows a PNG's `gAMA` where the file names no colour space, and sharp does not. This changes the bitmap. */
export function withPngGamma(bitmap: Bitmap, file: Uint8Array): Bitmap {
  const chunks = textAt(file, 1, 3) === 'PNG' ? [...chunksIn(file)] : [];
  const gamma =
    (chunks.find(({ type, data }) => type === 'gAMA' && data.length === 4)?.view.getUint32(0) ?? 0) / 1e5;
  if (
    !gamma ||
    Math.abs(gamma * 2.2 - 1) < NEAR_SRGB ||
    chunks.some(({ type }) => /sRGB|iCCP|cICP/.test(type))
  )
    return bitmap;
  const table = range(256).map((byte) => Math.round(255 * toSrgb((byte / 255) ** (1 / gamma))));
  const { data } = bitmap;
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = table[data[at]];
  return bitmap;
}
