import type { Source } from '../sources/source.js';
import { openFrames } from '../sources/image-frames.js';
import type { Picture } from '../../../core/picture/picture.js';
import { pictureOf, stepsThrough, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';

/** One turn of an animated picture, or a still one held for a second. */
export async function openImage(
  source: Source,
  still: Picture,
  { fps, start = 0, duration: wanted }: ExportOptions,
): Promise<Clip> {
  const { animation, isRevoked } = await source.inspectFile!();
  if (isRevoked)
    console.warn(
      "retro-media: the picture's blob: address was revoked before its element saw it, so an animation is saved as its first frame.",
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

  const ends: number[] = [];
  while (ends.length < decoder.track.frameCount)
    ends.push((ends.at(-1) ?? 0) + (await decoder.draw(ends.length)) / 1000);
  const turn = ends.at(-1)!;
  const duration = wanted ?? turn - start;

  async function* frames(): AsyncGenerator<Frame> {
    for (let time = 0; time < duration - 1e-6;) {
      const within = (start + time + 1e-6) % turn;
      const frameIndex = ends.findIndex((end) => end > within);
      await decoder!.draw(frameIndex);
      const length = Math.min(fps ? 1 / fps : ends[frameIndex] - within + 1e-6, duration - time);
      yield { time, duration: length, picture: pictureOf(decoder!.canvas, time, still.natural) };
      time += length;
    }
  }
  return { duration, frameRate: fps ?? ends.length / turn, frames: frames(), dispose: () => decoder.close() };
}
