import type { Picture } from '../../../core/picture/picture.js';
import { createContext2d, isSecurityError, reset } from '../../../dom/canvas.js';
import { hasQuirk } from '../../../dom/quirks.js';

const READS = 4;

function isClear(context: CanvasRenderingContext2D): boolean {
  const isClearUpTo = (width: number, height: number): boolean =>
    !new Uint32Array(context.getImageData(0, 0, width, height).data.buffer).some(Boolean);
  // One pixel settles it for an opaque video.
  return isClearUpTo(1, 1) && isClearUpTo(context.canvas.width, context.canvas.height);
}

/** Secures a video frame that no later one may replace, in a browser that may give a clear one instead. */
export class FrameKeeper {
  #context?: CanvasRenderingContext2D;

  constructor(private readonly video: HTMLVideoElement) {}

  keep(): Pick<Picture, 'image' | 'mayBeMisread'> {
    const { video } = this;
    const size = { width: video.videoWidth, height: video.videoHeight };
    if (!hasQuirk('givesClearVideoFrames') || !size.width || !size.height) return { image: video };
    const context = (this.#context ??= createContext2d());
    try {
      for (let read = 0; read < READS; read++) {
        reset(context, size).drawImage(video, 0, 0, size.width, size.height);
        if (!isClear(context)) return { image: context.canvas };
      }
      return { image: context.canvas, mayBeMisread: true };
    } catch (error) {
      if (!isSecurityError(error)) throw error;
      // The copy is spoilt for good. Drawing the video itself reports the cause.
      this.#context = undefined;
      return { image: video };
    }
  }
}
