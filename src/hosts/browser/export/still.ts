import { onBackground, paperFor } from '../../../core/encode/background.js';
import { fileColors, filePicture, type PictureReader } from '../../../core/encode/file-picture.js';
import { encodePng } from '../../../core/encode/png.js';
import { RetroError } from '../../../core/errors.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { toImageData } from '../../../dom/canvas.js';
import type { Handle } from '../element/handle.js';
import { resolveBackground } from './background.js';
import { OffscreenRenderer } from './offscreen-renderer.js';
import type { BlobOptions } from './options.js';

/** The plan has its grid, so plain cells need no renderer. */
const readerFor = (handle: Handle): PictureReader => ({
  readGrid: ({ grid }) => grid!,
  async readShown(plan) {
    const renderer = new OffscreenRenderer(handle);
    return renderer.readShown(plan).finally(() => renderer.dispose());
  },
});

export async function encodeStill(
  handle: Handle,
  plan: Plan & { grid: Bitmap },
  { type = 'image/png', ...options }: BlobOptions,
): Promise<Blob> {
  const look = { ...options, background: resolveBackground(handle.controller.host, options.background) };
  const picture = await filePicture(readerFor(handle), plan, look);
  const bitmap = onBackground(picture, /jpeg/i.test(type) ? paperFor(plan.colors) : undefined);
  if (type.toLowerCase() === 'image/png')
    return new Blob([encodePng(bitmap, fileColors(plan, look)) as BlobPart], { type });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d')!.putImageData(toImageData(bitmap), 0, 0);
  const blob = await canvas.convertToBlob({ type, quality: 1 });
  if (blob.type === type.toLowerCase()) return blob;
  throw new RetroError(
    'option',
    `This browser cannot write the type "${type}". Use image/png or image/jpeg.`,
  );
}
