import type { Bitmap } from '../../core/util/bitmap.js';

/** An opaque picture comes back as it is, and any other as a copy. */
function withScaledColors(bitmap: Bitmap, scale: (color: number, alpha: number) => number): Bitmap {
  const { width, height } = bitmap;
  let { data } = bitmap;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    if (data === bitmap.data) data = new Uint8Array(data);
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = alpha && Math.round(scale(data[channel], alpha));
  }
  return { width, height, data };
}

export const premultiplied = (bitmap: Bitmap): Bitmap =>
  withScaledColors(bitmap, (color, alpha) => (color * alpha) / 255);

export const unpremultiplied = (bitmap: Bitmap): Bitmap =>
  withScaledColors(bitmap, (color, alpha) => Math.min(255, (color * 255) / alpha));
