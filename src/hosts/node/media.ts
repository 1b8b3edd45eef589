// A picture or a backdrop, as the frames that an order asks for.
import { fieldTimeline, timelineOf, type Step } from '../../core/encode/timeline.js';
import { RetroError } from '../../core/errors.js';
import { fieldAt, type Picture } from '../../core/picture/picture.js';
import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';
import type { Size } from '../../core/util/size.js';
import type { OpenPicture } from './decode.js';
import { BACKDROP_SIZE, type Order } from './protocol.js';

type Frame = Step & { picture: Picture };

export interface Media {
  natural: Size;
  /** The type of an animated picture. */
  animation?: string;
  /** @param size in pixels, for what can be drawn at any */
  still(size: Size): Promise<Picture>;
  clip(size: Size): { duration: number; plays: number; frames: AsyncIterable<Frame> | Iterable<Frame> };
}

const pictureOf = (image: Bitmap, natural: Size): Picture => ({
  image,
  width: image.width,
  height: image.height,
  natural,
  mediaId: 0,
});

export function pictureMedia(source: OpenPicture, { clip, settings }: Order): Media {
  const { natural, frames } = source;
  if (!frames) {
    const duration = clip.duration ?? 1;
    const still = async (size: Size): Promise<Picture> => pictureOf(await source.still(size), natural);
    const held = async function* (size: Size): AsyncGenerator<Frame> {
      yield { time: 0, duration, picture: await still(size) };
    };
    return { natural, still, clip: (size) => ({ duration, plays: 0, frames: held(size) }) };
  }
  const { duration, steps } = timelineOf(frames.lengths, { ...clip, fps: settings.fps || undefined });
  if (duration <= 0) throw new RetroError('option', `start: ${clip.start} is past the end of the media.`);
  const frameAt = async (index: number): Promise<Picture> => pictureOf(await frames.read(index), natural);
  async function* moving(): AsyncGenerator<Frame> {
    for (const { index, ...step } of steps)
      yield { ...step, picture: { ...(await frameAt(index)), shot: 0, moving: true, exportedAt: step.time } };
  }
  return {
    natural,
    animation: frames.type,
    still: () => frameAt((steps.next().value as { index: number }).index),
    clip: () => ({ duration, plays: frames.plays, frames: moving() }),
  };
}

export function backdropMedia({ clip, settings }: Order): Media {
  const blank = { ...pictureOf(blankBitmap({ width: 1, height: 1 }), BACKDROP_SIZE), shot: 0 };
  const pictureAt = (time: number): Picture => fieldAt(blank, (clip.start ?? 0) + time, settings);
  const { duration, steps } = fieldTimeline(settings.loop, { ...clip, fps: settings.fps || undefined });
  function* frames(): Generator<Frame> {
    for (const step of steps) yield { ...step, picture: pictureAt(step.time) };
  }
  return {
    natural: BACKDROP_SIZE,
    still: () => Promise.resolve({ ...pictureAt(0), moving: false }),
    clip: () => ({ duration, plays: 0, frames: frames() }),
  };
}
