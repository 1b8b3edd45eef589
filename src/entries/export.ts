import { refuseValue, RetroError } from '../core/errors.js';
import type { ExportOptions } from '../hosts/browser/export/options.js';
import { runExport } from '../hosts/browser/export/run.js';

export type { ExportOptions };

export interface VideoExportOptions extends ExportOptions {
  /** The default is WebM, or MP4 where only that can keep the sound. */
  type?: 'video/webm' | 'video/mp4';
  /** `false` leaves the sound out. */
  audio?: boolean;
}

export interface AnimationExportOptions extends ExportOptions {
  /** The default is APNG. */
  type?: 'image/apng' | 'image/webp';
}

/** Writes the element's media as a GIF in its exact palette. */
export function exportGif(element: HTMLElement, options: ExportOptions = {}): Promise<Blob> {
  return runExport(element, options, async ({ renderer, look, plays }) =>
    (await import('../core/encode/gif/encoder.js')).createGifEncoder(renderer, look, plays),
  );
}

/** Writes the element's media as an APNG or an animated WebP, which keep every colour and soft alpha. */
export async function exportAnimation(
  element: HTMLElement,
  options: AnimationExportOptions = {},
): Promise<Blob> {
  const { type = 'image/apng' } = options;
  if (!/^(image\/)?(a?png|webp)$/i.test(type)) refuseValue('type', type, 'image/apng or image/webp');
  return runExport(element, options, async (job) =>
    (await import('../hosts/browser/export/animation-encoder.js')).encoderFor(job, /webp/i.test(type)),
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
