import { STILL_TYPES } from '../../../core/encode/still-types.js';
import { RetroError } from '../../../core/errors.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { toImageData } from '../../../dom/canvas.js';

/** A type that the browser writes, at its best quality. */
export async function canvasFile(bitmap: Bitmap, type: string): Promise<Blob> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d')!.putImageData(toImageData(bitmap), 0, 0);
  const blob = await canvas.convertToBlob({ type, quality: 1 });
  if (blob.type === type.toLowerCase()) return blob;
  throw new RetroError(
    'option',
    `This browser cannot write the type "${type}". Use image/jpeg, ${Object.values(STILL_TYPES).join(', ')}.`,
  );
}
