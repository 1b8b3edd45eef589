import { checkPlays, type FileLook } from '../../../core/encode/file-look.js';
import { RetroError, toRetroError, warnOnConsole, type Warn } from '../../../core/errors.js';
import type { Plan } from '../../../core/stages/stage.js';
import { nextTask } from '../../../core/util/slices.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { checkCanRead } from '../../../dom/read-back.js';
import { checkElement, handleOf } from '../element/access.js';
import type { Handle } from '../element/handle.js';
import type { Clip, Frame } from './clip.js';
import { fileLookOf } from './file-look.js';
import { openGenerated } from './generated-clip.js';
import { openImage } from './image-clip.js';
import { openLive } from './live-clip.js';
import { OffscreenRenderer } from './offscreen-renderer.js';
import type { ExportOptions } from './options.js';

/** What an encoder works from. */
export interface Job {
  clip: Clip;
  renderer: OffscreenRenderer;
  look: FileLook;
  /** 0 is for ever. */
  plays: number;
  warn: Warn;
}

export interface Encoder {
  add(plan: Plan, frame: Frame): void | Promise<void>;
  finish(): Blob | Promise<Blob>;
  /** Is called however the export ends. */
  dispose?(): Promise<void>;
}

function checkNumbers({ fps, start, duration, loop }: ExportOptions): void {
  const check = (name: string, value: number | undefined, least: number, most: number): void => {
    if (value === undefined || (typeof value === 'number' && value >= least && value <= most)) return;
    throw new RetroError(
      'option',
      `${name}: ${value} is not valid. It takes a number from ${least} to ${most}.`,
    );
  };
  check('fps', fps, 0, 240);
  check('start', start, 0, 86400);
  check('duration', duration, 0.001, 86400);
  checkPlays(loop);
}

/** A Media Source has a `blob:` address too, but it cannot be fetched. */
const isFile = async ({ currentSrc, srcObject }: HTMLVideoElement): Promise<boolean> =>
  !srcObject &&
  (!currentSrc.startsWith('blob:') ||
    fetch(currentSrc).then(
      (response) => response.body!.cancel().then(() => true),
      () => false,
    ));

/** A file whose address was revoked cannot be fetched either. Where the two cannot be told apart, both are recorded. */
function checkNotRevoked(video: HTMLVideoElement): void {
  if (video.srcObject || video.networkState !== video.NETWORK_IDLE || hasQuirk('idlesMediaSource')) return;
  throw new RetroError(
    'media',
    "The video's blob: address has been revoked, or the page's connect-src forbids it, so its file cannot be read. " +
      'Call URL.revokeObjectURL() only after the export.',
  );
}

async function openClip(handle: Handle, { look }: OffscreenRenderer, options: ExportOptions): Promise<Clip> {
  const { child, source } = handle.controller.attached!;
  if (source.inspectFile) return openImage(source, look.picture, options);
  if (look.picture.fieldTime !== undefined) return openGenerated(look, options);
  if (!('videoWidth' in child)) return openLive(handle, options);
  if (!(await isFile(child))) return openLive(handle, options, () => checkNotRevoked(child));
  return (await (await import('./video-clip.js')).openVideoFile(child, options)) ?? openLive(handle, options);
}

const unlessAborted = <T>(work: Promise<T>, signal?: AbortSignal): Promise<T> =>
  new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason as Error);
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });

/** Takes each frame of the element's media through its present look and an encoder, one at a time. */
export async function runExport(
  element: HTMLElement,
  options: ExportOptions,
  createEncoder: (job: Job) => Promise<Encoder>,
): Promise<Blob> {
  const { signal, onProgress, onWarning: warn = warnOnConsole } = options;
  checkElement(element, 'An export', ['retro-image', 'retro-video', 'retro-canvas', 'retro-backdrop']);
  checkNumbers(options);
  signal?.throwIfAborted();
  checkCanRead();
  const handle = handleOf(element);
  if (!handle || !element.isConnected) {
    throw new RetroError(
      'media',
      `The <${element.localName}> is not drawing. Import retro-media and put the element on the page first.`,
    );
  }
  await unlessAborted(handle.controller.whenRendered(true), signal);
  const look = fileLookOf(element, options);
  const renderer = new OffscreenRenderer(handle);
  let clip: Clip | undefined;
  let encoder: Encoder | undefined;
  try {
    clip = await openClip(handle, renderer, {
      ...options,
      fps: options.fps || renderer.look.settings.fps || undefined,
    });
    if (clip.duration <= 0)
      throw new RetroError('option', `start: ${options.start} is past the end of the media.`);
    encoder = await createEncoder({ clip, renderer, look, plays: options.loop ?? clip.plays ?? 0, warn });
    for await (const frame of clip.frames) {
      signal?.throwIfAborted();
      await encoder.add(await unlessAborted(renderer.plan(frame.picture), signal), frame);
      onProgress?.(Math.min((frame.time + frame.duration / 2) / clip.duration, 0.999));
      // Lets the page paint, and hear a click on its cancel button.
      await nextTask();
    }
    signal?.throwIfAborted();
    const blob = await encoder.finish();
    onProgress?.(1);
    return blob;
  } catch (error) {
    throw signal?.aborted ? signal.reason : toRetroError(error, 'media', 'The export failed');
  } finally {
    renderer.dispose();
    // An encoder that has failed may fail again as it closes, which would hide the cause.
    await encoder?.dispose?.().catch(() => {});
    clip?.dispose?.();
  }
}
