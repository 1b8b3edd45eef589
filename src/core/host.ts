// All that the core asks of the place where it runs. src/hosts has a page, Node, and one that needs neither.
// Options are resolved before there is a renderer, so the host gives those its `ResolveColors` apart from this.
import type { RunJob } from './jobs.js';
import type { Surface } from './surface.js';
import type { Bitmap } from './util/bitmap.js';
import type { Rect, Size } from './util/size.js';
import type { SharedTasks } from './util/task.js';

/** A picture that an option names, such as a strip of tiles. */
export interface DecodedPicture extends Size {
  /** A part of it at any size. Without `smooth`, each pixel is the nearest. */
  cut(part: Rect, size: Size, smooth: boolean): Bitmap;
}

/** `Place` is whatever the host's own stages need: on a page, the element whose fonts and pointer they follow. */
export interface Host<Place = unknown> {
  place: Place;
  /** Results that renderers share. */
  tasks: SharedTasks;
  /** The surface that the plan in hand will be drawn on, for reading cells back. */
  surface(): Surface;
  /** Does long work where it holds nothing up. */
  runJob: RunJob;
  /** In milliseconds. */
  now(): number;
  /** Something that a plan waited for has arrived. */
  onArrival(): void;
  /** Has the plan made again in the next frame. */
  askAgain(): void;
  /** Resolves a relative address. */
  absolute(url: string): string;
  fetch(url: string): Promise<Response>;
  /** Nothing if the file does not load as a picture. */
  decode(url: string): Promise<DecodedPicture | undefined>;
}
