import type { PanelName } from '../../../core/panel/panels.js';

export interface FileOptions {
  /** The picture as it shows: in its true shape, with its screen and `amount`. By default it has the size it has on screen. */
  shown?: boolean;
  /** A CSS colour under transparent cells. */
  background?: string;
  /** Turns the picture clockwise. */
  rotate?: 0 | 90 | 180 | 270;
  /** The CSS colours that the file holds in place of the palette's, entry by entry. */
  recolor?: string | readonly string[];
  /** Matches the picture against this device's real inks, and writes the colours that it expects. */
  panel?: PanelName;
  /** Your own measurements of the panel's inks. */
  panelInks?: string | readonly string[];
  /** Writes the panel's picture in its real inks, to look at. */
  preview?: boolean;
  /** Is told what the file lacks or leaves out, in place of the console. */
  onWarning?: (message: string) => void;
  /** @internal */
  endsWithBox?: boolean;
}

export interface ExportOptions extends FileOptions {
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each frame with the share that is done, up to 1. */
  onProgress?: (progress: number) => void;
  /** Pixels for each cell. */
  scale?: number;
  /** Frames a second. The default is the element's `fps`, or else the source's own. */
  fps?: number;
  /** Where to begin, in seconds. */
  start?: number;
  /** Seconds to write. The default is the rest of a file, or 3 for a canvas or a live stream. */
  duration?: number;
  /** How often an animated picture plays, where 0 is for ever. The default is as its source does. */
  loop?: number;
  /** Draws a canvas as it is at this time, in seconds. Without it, a canvas is recorded as it runs. */
  draw?: (time: number) => unknown;
}

export interface BlobOptions extends FileOptions {
  /** `image/png`, the default, `image/bmp`, `image/svg+xml`, `text/x-ansi`, `text/plain`, or another type that the browser's canvas can write. */
  type?: string;
  /** Pixels for each cell, each way. */
  scale?: number;
  /** Gives wide or tall cells more pixels along their longer side, so that the picture keeps its shape. */
  keepShape?: boolean;
  /** Writes only this one of `inks`, or of a panel's, in black on white. They count from 1. */
  plate?: number;
}
