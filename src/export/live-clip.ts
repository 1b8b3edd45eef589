import type { Handle } from '../element/handle.js';
import { createContext2d, discard, reset } from '../util/canvas.js';
import { pictureOf, stepsThrough, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';

/** A canvas or a stream, which has no file to decode: `draw` steps it, or else the clock does. */
export function openLive(
  handle: Handle,
  { draw, fps = 25, start = 0, duration = 3 }: ExportOptions,
  beforeFrame?: () => void,
): Clip {
  const context = createContext2d();
  async function* frames(): AsyncGenerator<Frame> {
    const began = performance.now();
    const release = handle.controller.keepAwake();
    try {
      for (const step of stepsThrough(duration, fps)) {
        beforeFrame?.();
        const wait = began + step.time * 1000 - performance.now();
        if (draw) await draw(start + step.time);
        else if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
        const picture = handle.takePicture(Boolean(draw));
        if (picture) reset(context, picture).drawImage(picture.image, 0, 0, picture.width, picture.height);
        yield { ...step, picture: pictureOf(context.canvas, step.time) };
      }
    } finally {
      release();
    }
  }
  return { duration, frameRate: fps, frames: frames(), dispose: () => discard(context.canvas) };
}
