import type { Source } from '../sources/source.js';
import { stepsThrough, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';

/** A backdrop's field from its beginning, so that one seed gives one file. */
export function openGenerated(source: Source, { fps = 25, start = 0, duration = 3 }: ExportOptions): Clip {
  function* frames(): Generator<Frame> {
    for (const step of stepsThrough(duration, fps))
      yield { ...step, picture: source.pictureAt!(start + step.time) };
  }
  return { duration, frameRate: fps, frames: frames() };
}
