import type { Bitmap } from '../util/bitmap.js';
import type { Rect, Size } from '../util/size.js';

/** The part of an animated picture that one frame changes. */
export interface Patch extends Rect {
  /** In milliseconds. */
  duration: number;
  /** It lies over what is there, and does not replace it. */
  blends: boolean;
  /** What becomes of its area before the next frame. */
  afterwards: 'keep' | 'clear' | 'restore';
  /** As pixels, or as a still for the host to decode. */
  read(): Blob | Bitmap;
}

export interface Patches extends Size {
  patches: Patch[];
  /** How often it plays after the first time. */
  repetitionCount: number;
}

/** For a format that counts the first play too, and in which 0 is for ever. */
export const repetitionsOf = (plays: number): number => (plays || Infinity) - 1;

export const playsOf = (repetitions: number): number => (repetitions < 0xffff ? repetitions + 1 : 0);

/** Browsers show a frame that asks for 10 ms or less for 100 ms. */
export const shownFor = (ms: number): number => (ms > 10 ? ms : 100);
