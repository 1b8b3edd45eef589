import type { Size } from './size.js';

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
