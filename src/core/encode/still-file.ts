// One picture in each format that we write ourselves.
import { RetroError, type Warn } from '../errors.js';
import type { Plan } from '../stages/stage.js';
import { encodeBmp } from './bmp.js';
import type { FileLook } from './file-look.js';
import { filePicture, type PictureReader } from './file-picture.js';
import { encodePng, smallest } from './png/still.js';
import { STILL_TYPES, type StillFormat } from './still-types.js';

export interface Writing {
  /** Is told what the file leaves out. */
  warn: Warn;
  signal?: AbortSignal;
}

export async function stillFile(
  format: StillFormat,
  reader: PictureReader,
  plan: Plan,
  look: FileLook,
  { warn, signal }: Writing,
): Promise<Blob> {
  async function contents(): Promise<Uint8Array<ArrayBuffer> | string> {
    if (format === 'png') return encodePng(await filePicture(reader, plan, look), smallest(signal));
    if (format === 'bmp') return encodeBmp(await filePicture(reader, plan, look));
    if (format === 'svg') return (await import('./svg/index.js')).encodeSvg(reader, plan, look, warn);
    if (look.panel || look.plate !== undefined)
      throw new RetroError('option', 'Text is for a terminal, so it takes no panel and has no plates.');
    return (await import('./terminal/index.js')).encodeText(reader, plan, look, format === 'ans');
  }
  return new Blob([await contents()], { type: STILL_TYPES[format] });
}
