import { countSteps, stepsThrough } from '../../../core/encode/timeline.js';
import type { Picture } from '../../../core/picture/picture.js';
import { clamp } from '../../../core/util/math.js';
import { createContext2d, discard, reset } from '../../../dom/canvas.js';
import { imageOf } from '../../../dom/drawable.js';
import type { Handle } from '../element/handle.js';
import { pictureOf, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';

/** A canvas or a stream, which has no file to decode: `draw` steps it, or else the clock does. */
export function openLive(
  handle: Handle,
  { draw, fps = 25, start = 0, duration = 3 }: ExportOptions,
  beforeFrame?: () => void,
): Clip {
  // A live picture is held while the next is taken, as only that tells how long it lasted.
  const contexts = [createContext2d(), createContext2d()];

  function take(time: number): Picture {
    beforeFrame?.();
    const picture = handle.takePicture(Boolean(draw));
    if (picture)
      reset(contexts.reverse()[0], picture).drawImage(imageOf(picture), 0, 0, picture.width, picture.height);
    return pictureOf(contexts[0].canvas, time);
  }

  async function* stepped(): AsyncGenerator<Frame> {
    for (const step of stepsThrough(duration, fps)) {
      await draw!(start + step.time);
      yield { ...step, picture: take(step.time) };
    }
  }

  /** On a slow machine a picture lasts for several steps, so the clip stays true to the clock. */
  async function* recorded(): AsyncGenerator<Frame> {
    const count = countSteps(duration, fps);
    const began = performance.now();
    const stepsSoFar = (): number => ((performance.now() - began) / 1000) * fps;
    for (let step = 0, picture = take(0); step < count;) {
      const wait = ((step + 1 - stepsSoFar()) / fps) * 1000;
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      const next = clamp(Math.floor(stepsSoFar()), step + 1, count);
      const frame = { time: step / fps, duration: (next - step) / fps, picture };
      [step, picture] = [next, take(next / fps)];
      yield frame;
    }
  }

  const release = handle.controller.keepAwake();
  return {
    duration,
    frameRate: fps,
    frames: draw ? stepped() : recorded(),
    dispose() {
      release();
      for (const { canvas } of contexts) discard(canvas);
    },
  };
}
