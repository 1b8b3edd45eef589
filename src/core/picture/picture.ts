import type { Hex } from '../color/hex.js';
import type { RetroError } from '../errors.js';
import type { Settings } from '../options/table.js';
import type { Bitmap } from '../util/bitmap.js';
import type { Rect, Size } from '../util/size.js';
import type { Box, Geometry, OwnFit } from './geometry.js';

/** One frame of some media. Its size is in its own pixels. A new frame is a new object. */
export interface Picture extends Size {
  /** Only the host knows what this is: an element on a page, and a bitmap elsewhere. */
  image: object;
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
  /** With `loop`, how far round it the field has come, from 0 to 1. */
  fieldTurn?: number;
  /** It can be drawn sharp at any size. */
  vector?: boolean;
  ownFit?: OwnFit;
  /** It may go through the browser's scaler, which is quicker than ours but not exact. */
  mayShrink?: boolean;
  /** Whether WebGL would upload it wrongly, so that it must be drawn on a 2D canvas first. Finding out may be slow. */
  needsCanvas?(): boolean;
  /** It read as blank, though the child may be showing something. The child must then not be hidden. */
  mayBeMisread?: boolean;
  /** The child shows another picture, so this one is painted even as the original. */
  isApart?: boolean;
  baked?: Baked;
  /** The browser draws the look, with a filter. These settings are only planned, for their colours and pattern. */
  filtered?: Settings;
}

/** For a picture that has the look already. */
export interface Baked {
  /** Its finished cells, cut to the box. Without them the child goes on showing its own file. */
  grid?: Bitmap;
  colors: readonly Hex[];
  /** What lays those cells in the box. They take the place of the settings that were asked for. */
  settings: Settings;
  /** It is not what was asked for, which is on its way or has this failure. */
  isStandIn?: boolean;
  failure?: RetroError;
}

/** What is to be drawn. */
export interface Subject {
  picture: Picture;
  box: Box;
  geometry: Geometry;
  settings: Settings;
}

/** The texture to make of a picture. */
export interface Raster extends Size {
  /** The part of the picture that it holds, in the picture's pixels. Without one it is the picture itself. */
  crop?: Rect;
  /** Where that lies, in device pixels. */
  place: Rect;
  /** Four taps a cell will do: it moves, and has about two pixels for each cell, each way. */
  fourTaps?: boolean;
}

/** A field's frame for a file. In a loop each is drawn afresh, as the first has none before it to lean on. */
export const fieldAt = (picture: Picture, time: number, { speed, loop }: Settings): Picture => ({
  ...picture,
  moving: !loop,
  fieldTime: time * speed,
  fieldTurn: loop && (time / loop) % 1,
  exportedAt: time,
});
