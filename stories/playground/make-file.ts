import type { RetroImage } from 'retro-media';
import { exportAnimation, exportGif, exportVideo, type ExportOptions } from 'retro-media/export';
import { STILL_TYPES } from '../../src/core/encode/still-types.js';
import { handleOf } from '../../src/hosts/browser/element/access.js';
import type { Offer } from './offer.js';

type Options = Pick<ExportOptions, 'signal' | 'onProgress' | 'onWarning' | 'panel'>;

async function platesOf(element: RetroImage, stem: string, options: ExportOptions): Promise<Blob> {
  const { zipSync } = await import('fflate');
  const { inks } = handleOf(element)!.settings!;
  const files: Record<string, Uint8Array> = {};
  for (const [at, ink] of inks.entries()) {
    options.signal?.throwIfAborted();
    const plate = await element.toBlob({ ...options, plate: at + 1 });
    files[`${stem}-${at + 1}-${ink.slice(1)}.png`] = new Uint8Array(await plate.arrayBuffer());
    options.onProgress?.((at + 1) / inks.length);
  }
  return new Blob([zipSync(files, { level: 0 })], { type: 'application/zip' });
}

export function makeFile(
  element: RetroImage,
  { format, size, hasSound, name }: Offer,
  more: Options,
): Promise<Blob> {
  const options = { ...more, shown: true, scale: size.scale };
  switch (format) {
    case 'gif':
      return exportGif(element, options);
    case 'apng':
      return exportAnimation(element, options);
    case 'mp4':
    case 'webm':
      return exportVideo(element, { ...options, type: `video/${format}`, audio: hasSound });
    case 'plates':
      return platesOf(element, name.replace('-plates.zip', ''), options);
    case 'preview':
      return element.toBlob({ ...options, preview: true });
    default:
      return element.toBlob({ ...options, type: STILL_TYPES[format] });
  }
}
