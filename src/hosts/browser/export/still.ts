import { onBackground, paperFor } from '../../../core/encode/background.js';
import { filePicture, type PictureReader } from '../../../core/encode/file-picture.js';
import { stillFile } from '../../../core/encode/still-file.js';
import { STILL_TYPES, type StillFormat } from '../../../core/encode/still-types.js';
import { warnOnConsole } from '../../../core/errors.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import type { Handle } from '../element/handle.js';
import { canvasFile } from './canvas-file.js';
import { fileLookOf } from './file-look.js';
import { OffscreenRenderer } from './offscreen-renderer.js';
import type { BlobOptions } from './options.js';

export async function encodeStill(
  handle: Handle,
  plan: Plan & { grid: Bitmap },
  { type = 'image/png', onWarning: warn = warnOnConsole, ...options }: BlobOptions,
): Promise<Blob> {
  const look = fileLookOf(handle.controller.host, options);
  const format = (Object.keys(STILL_TYPES) as StillFormat[]).find(
    (name) => STILL_TYPES[name] === type.toLowerCase(),
  );
  // The plan has its grid, so plain cells need no renderer, and the element may have gone.
  let renderer: OffscreenRenderer | undefined;
  const offscreen = (): OffscreenRenderer => (renderer ??= new OffscreenRenderer(handle));
  const reader: PictureReader = {
    plan: (...wanted) => offscreen().plan(...wanted),
    readGrid: (own) => own.grid ?? offscreen().readGrid(own),
    readShown: (own) => offscreen().readShown(own),
  };
  try {
    if (format) return await stillFile(format, reader, plan, look, { warn });
    const { bitmap, colors } = await filePicture(reader, plan, look);
    return await canvasFile(onBackground(bitmap, /jpeg/i.test(type) ? paperFor(colors) : undefined), type);
  } finally {
    renderer?.dispose();
  }
}
