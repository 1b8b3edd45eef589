import { fieldTimeline } from '../../../core/encode/timeline.js';
import { fieldAt, type Subject } from '../../../core/picture/picture.js';
import type { Clip, Frame } from './clip.js';
import type { ExportOptions } from './options.js';

/** A backdrop's field from its beginning, so that one seed gives one file. */
export function openGenerated({ picture, settings }: Subject, options: ExportOptions): Clip {
  const { steps, ...timing } = fieldTimeline(settings.loop, options);
  function* frames(): Generator<Frame> {
    for (const step of steps)
      yield { ...step, picture: fieldAt(picture, (options.start ?? 0) + step.time, settings) };
  }
  return { ...timing, frames: frames() };
}
