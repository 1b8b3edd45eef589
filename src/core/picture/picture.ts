import type { Size } from '../util/size.js';
import type { OwnFit } from './geometry.js';

export type Drawable = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

/** One frame of some media. Its size is in its own pixels. A new frame is a new object. */
export interface Picture extends Size {
  image: Drawable;
  /** Its size in CSS pixels, which `object-fit` works from. */
  natural: Size;
  /** The same for all frames of one file or stream. A new one raises `retro-load`. */
  mediaId: unknown;
  /** Counts the seeks and pauses: frames belong together only while this stays the same. */
  shot?: number;
  /** More frames are on their way. */
  moving?: boolean;
  /** For a frame that goes into a file, its time there in seconds. No result for an earlier frame may stand in for it. */
  exportedAt?: number;
  /** For a generated field, how far it has moved, in seconds at its usual speed. Its image is blank. */
  fieldTime?: number;
  /** It can be drawn sharp at any size. */
  vector?: boolean;
  ownFit?: OwnFit;
  /** It may go through the browser's scaler, which is quicker than ours but not exact. */
  mayShrink?: boolean;
  /** WebGL would upload it wrongly, so it must be drawn on a 2D canvas first. */
  needsCanvas?: boolean;
  /** It read as blank, though the child may be showing something. The child must then not be hidden. */
  mayBeMisread?: boolean;
}
