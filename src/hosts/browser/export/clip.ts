import type { InputAudioTrack } from 'mediabunny';
import type { Picture } from '../../../core/picture/picture.js';
import type { Drawable } from '../../../dom/drawable.js';

/** Times are in seconds from the start of the export. The picture is good until the next frame is asked for. */
export interface Frame {
  picture: Picture;
  time: number;
  duration: number;
}

export interface Clip {
  duration: number;
  /** Frames a second, while the picture moves. */
  frameRate: number;
  frames: AsyncIterable<Frame> | Iterable<Frame>;
  /** The sound, and the time in it where the export begins. */
  audio?: { track: InputAudioTrack; start: number };
  dispose?(): void;
}

export function pictureOf(
  image: Drawable,
  time: number,
  natural = { width: image.width, height: image.height },
): Picture {
  return {
    image,
    width: image.width,
    height: image.height,
    natural,
    mediaId: 0,
    shot: 0,
    moving: true,
    exportedAt: time,
  };
}

/** Even steps through a duration. */
export function* stepsThrough(duration: number, fps: number): Generator<Omit<Frame, 'picture'>> {
  for (let frame = 0; frame < countSteps(duration, fps); frame++)
    yield { time: frame / fps, duration: 1 / fps };
}

export const countSteps = (duration: number, fps: number): number => Math.ceil(duration * fps - 1e-3);
