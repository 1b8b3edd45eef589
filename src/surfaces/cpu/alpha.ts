import { wordsOf, type Bitmap } from '../../core/util/bitmap.js';

function isOpaque({ data }: Bitmap): boolean {
  const pixels = wordsOf(data);
  let inAll = -1;
  for (let at = 0; at < pixels.length; at++) inAll &= pixels[at];
  return inAll >>> 24 === 255;
}

/** An opaque picture comes back as it is, and any other as a copy. */
function withScaledColors(bitmap: Bitmap, scale: (color: number, alpha: number) => number): Bitmap {
  if (isOpaque(bitmap)) return bitmap;
  const data = new Uint8Array(bitmap.data);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    for (let channel = at; alpha < 255 && channel < at + 3; channel++)
      data[channel] = alpha && scale(data[channel], alpha);
  }
  return { ...bitmap, data };
}

export const premultiplied = (bitmap: Bitmap, round = Math.round): Bitmap =>
  withScaledColors(bitmap, (color, alpha) => round((color * alpha) / 255));

export const unpremultiplied = (bitmap: Bitmap): Bitmap =>
  withScaledColors(bitmap, (color, alpha) => Math.min(255, Math.round((color * 255) / alpha)));
