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
  /** How often it plays, where 0 is for ever. */
  plays?: number;
  frames: AsyncIterable<Frame> | Iterable<Frame>;
  /** The sound, the time in it where the export begins, and how long it goes on from there. */
  audio?: { track: InputAudioTrack; start: number; duration: number };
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
