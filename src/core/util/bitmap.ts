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
