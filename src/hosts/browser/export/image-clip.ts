import { stepsThrough, timelineOf } from '../../../core/encode/timeline.js';
import { warnOnConsole } from '../../../core/errors.js';
import { playsOf } from '../../../core/files/patch.js';
import type { Picture } from '../../../core/picture/picture.js';
import { openFrames } from '../sources/image-frames.js';
import type { Source } from '../sources/source.js';
import { pictureOf, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';

/** One turn of an animated picture, or a still one held for a second. */
export async function openImage(
  source: Source,
  still: Picture,
  { fps, start = 0, duration: wanted, onWarning: warn = warnOnConsole }: ExportOptions,
): Promise<Clip> {
  const { animation, isRevoked } = await source.inspectFile!();
  if (isRevoked)
    warn(
      "The picture's blob: address was revoked before its element saw it, so an animation is saved as its first frame.",
    );
  const decoder = animation && (await openFrames(animation));
  if (!decoder) {
    const duration = wanted ?? 1;
    return {
      duration,
      frameRate: fps ?? 1 / duration,
      frames: [...stepsThrough(duration, fps ?? 1 / duration)].map((step) => ({ ...step, picture: still })),
    };
  }

  const lengths: number[] = [];
  while (lengths.length < decoder.track.frameCount) lengths.push(await decoder.draw(lengths.length));
  const { steps, ...timing } = timelineOf(lengths, { fps, start, duration: wanted });

  async function* frames(): AsyncGenerator<Frame> {
    for (const { index, time, duration } of steps) {
      await decoder!.draw(index);
      yield { time, duration, picture: pictureOf(decoder!.canvas, time, still.natural) };
    }
  }
  return {
    ...timing,
    plays: playsOf(decoder.track.repetitionCount),
    frames: frames(),
    dispose: () => decoder.close(),
  };
}
