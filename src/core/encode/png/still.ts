import { pngChunk } from '../../files/apng.js';
import type { Bitmap } from '../../util/bitmap.js';
import type { Size } from '../../util/size.js';
import { runSliced } from '../../util/slices.js';
import type { FilePicture } from '../file-picture.js';
import { joinBytes, perMetre } from '../packed.js';
import { compressRows, type Rows } from './compress.js';
import { ColorSurvey, leastFormat, type PixelFormat } from './pixel-format.js';

const SIGNATURE = Uint8Array.from('\x89PNG\r\n\x1a\n', (letter) => letter.charCodeAt(0));

export const bigEndian = (...values: number[]): number[] =>
  values.flatMap((value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255));

export const chunk = (type: string, bytes: number[] = []): Uint8Array =>
  pngChunk(type, Uint8Array.from(bytes));

/** All that comes before the pixels. */
export function headOf(
  { width, height }: Size,
  { depth, colorType, palette }: PixelFormat,
  dpi?: number,
): Uint8Array[] {
  const alphas = palette?.map(([, , , alpha]) => alpha) ?? [];
  const translucent = alphas.slice(0, alphas.findLastIndex((alpha) => alpha < 255) + 1);
  return [
    SIGNATURE,
    chunk('IHDR', [...bigEndian(width, height), depth, colorType, 0, 0, 0]),
    dpi && chunk('pHYs', [...bigEndian(perMetre(dpi), perMetre(dpi)), 1]),
    palette &&
      chunk(
        'PLTE',
        palette.flatMap((entry) => entry.slice(0, 3)),
      ),
    translucent.length && chunk('tRNS', translucent),
  ].filter((part) => part instanceof Uint8Array);
}

export const rowsIn = (format: PixelFormat, bitmap: Bitmap): Rows => ({
  bytes: format.rowsOf(bitmap),
  height: bitmap.height,
  pixelLength: format.pixelLength,
});

export type Compress = (rows: Rows) => Uint8Array | Promise<Uint8Array>;

export const smallest =
  (signal?: AbortSignal): Compress =>
  (rows) =>
    runSliced(compressRows(rows), signal);

export async function encodePng(
  { bitmap, colors, isForDevice, dpi }: FilePicture,
  compress = smallest(),
): Promise<Uint8Array<ArrayBuffer>> {
  const format = leastFormat(new ColorSurvey().add(bitmap), colors, isForDevice);
  const pixels = await compress(rowsIn(format, bitmap));
  return joinBytes([...headOf(bitmap, format, dpi), pngChunk('IDAT', pixels), chunk('IEND')]);
}
