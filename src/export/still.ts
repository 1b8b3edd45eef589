import { encode } from 'fast-png';
import type { Hex } from '../color/hex.js';
import { RetroError } from '../errors.js';
import type { Size } from '../util/size.js';
import type { Bitmap } from '../util/bitmap.js';
import { enlargeInShape, toIndexed } from './indexed.js';
import type { BlobOptions } from './options.js';

function encodePng(bitmap: Bitmap, colors: readonly Hex[]): Uint8Array {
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

export async function encodeStill(
  cells: Bitmap,
  colors: readonly Hex[],
  cell: Size,
  { type = 'image/png', scale = 1, keepShape = false }: BlobOptions,
): Promise<Blob> {
  const bitmap = enlargeInShape(cells, scale, keepShape ? cell : { width: 1, height: 1 });
  if (type.toLowerCase() === 'image/png') return new Blob([encodePng(bitmap, colors) as BlobPart], { type });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas
    .getContext('2d')!
    .putImageData(new ImageData(new Uint8ClampedArray(bitmap.data.buffer), bitmap.width), 0, 0);
  const blob = await canvas.convertToBlob({ type, quality: 1 });
  if (blob.type === type.toLowerCase()) return blob;
  throw new RetroError(
    'option',
    `This browser cannot write the type "${type}". Use image/png or image/jpeg.`,
  );
}
