import type { Rect, Size } from './size.js';

/** RGBA bytes with straight alpha, top row first. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

export const blankBitmap = ({ width, height }: Size): Bitmap => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

/** One number for each pixel, with red in its lowest byte and alpha in its highest. */
export const wordsOf = (data: Uint8Array): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, data.length / 4);

export const wordOf = ([red, green, blue, alpha]: number[]): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24);

export const bytesOfWord = (word: number): number[] => [0, 8, 16, 24].map((shift) => (word >>> shift) & 255);

export function cutOut(bitmap: Bitmap, { x, y, width, height }: Rect): Bitmap {
  const part = blankBitmap({ width, height });
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * bitmap.width + x) * 4;
    part.data.set(bitmap.data.subarray(start, start + width * 4), row * width * 4);
  }
  return part;
}

/** Clockwise, by a multiple of 90 degrees. */
export function turned(bitmap: Bitmap, degrees = 0): Bitmap {
  if (!degrees) return bitmap;
  const { width, height } = bitmap;
  const result = blankBitmap({ width: height, height: width });
  const [from, to] = [bitmap, result].map(({ data }) => wordsOf(data));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) to[x * height + height - 1 - y] = from[y * width + x];
  return turned(result, degrees - 90);
}
