import { RetroError } from '../core/errors.js';
import type { ExportOptions } from '../hosts/browser/export/options.js';
import { runExport } from '../hosts/browser/export/run.js';

export type { ExportOptions };

export interface VideoExportOptions extends ExportOptions {
  /** The default is WebM, or MP4 where only that can keep the sound. */
  type?: 'video/webm' | 'video/mp4';
  /** `false` leaves the sound out. */
  audio?: boolean;
}

/** Writes the element's media as a looping GIF in its exact palette. */
export function exportGif(element: HTMLElement, options: ExportOptions = {}): Promise<Blob> {
  return runExport(element, options, async ({ renderer, background }) =>
    (await import('../core/encode/gif/encoder.js')).createGifEncoder(renderer, { ...options, background }),
  );
}

/** Writes the element's media as WebM or MP4, with its upscale, its screen and its sound. */
export async function exportVideo(element: HTMLElement, options: VideoExportOptions = {}): Promise<Blob> {
  const { type, audio = true } = options;
  if (type !== undefined && !/^(video\/)?(webm|mp4)$/i.test(type)) {
    throw new RetroError('option', `type: "${type}" is not valid. It takes video/webm or video/mp4.`);
  }
  return runExport(element, options, async (job) =>
    (await import('../hosts/browser/export/video-encoder.js')).createVideoEncoder(job, type, audio),
  );
}
