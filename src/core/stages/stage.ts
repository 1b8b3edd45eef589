// What a stage is given, and what it gives back. docs/architecture.md shows how to add one.
import type { Hex } from '../color/hex.js';
import type { Settings } from '../options/table.js';
import type { Box, Geometry } from '../picture/geometry.js';
import type { Picture } from '../picture/picture.js';
import type { Bitmap } from '../util/bitmap.js';
import type { Size } from '../util/size.js';
import type { Task, Work } from '../util/task.js';
import type { RunInWorker } from '../../hosts/browser/worker/protocol.js';
import type { Layer, Surface, Target, Uniforms } from '../surface.js';

/** A colour for each cell, before the palette. */
export type Cells = {
  /** sRGB. Its alpha means nothing. */
  cells: Layer;
  /** Its alpha is the cells' own. */
  coverage: Layer;
};

/** What is to be drawn. */
export interface Subject {
  picture: Picture;
  box: Box;
  geometry: Geometry;
  settings: Settings;
}

/** The size of a canvas that shows the output. It starts at the box's top left, and the box crops it. */
export interface CanvasLayout extends Size {
  cssWidth: number;
  cssHeight: number;
  /** One canvas pixel a cell, enlarged by the browser: no work at device resolution. */
  perCell: boolean;
}

/** The element's font, and the characters to draw in it. */
export interface Font {
  glyphs: string[];
  /** As a canvas takes it, at this many pixels. */
  at(size: number): string;
  /** The width of a cell, in ems. */
  advance: number;
  /** A cell's width over its height. */
  aspect: number;
}

/** Work on the finished picture, on a 2D canvas, where the original can be drawn as the browser draws it. */
export interface Finish {
  /** It still has the picture from an earlier draw, so the GPU is left out. */
  keeps(plan: Plan): boolean;
  /**
   * @param drawn where the GPU has drawn, unless it was left out
   * @param open gives the output's context, empty and at that size, or at device resolution
   */
  paint(
    plan: Plan,
    drawn: { canvas: HTMLCanvasElement; top: number; layout: CanvasLayout },
    open: (layout?: CanvasLayout) => CanvasRenderingContext2D,
  ): void;
}

/**
 * How to draw one picture, on any context. Each stage hands the next a copy with its own part added, often by
 * wrapping one of the functions. A stage that has done an option's work also resets it in `settings`.
 */
export interface Plan extends Subject {
  /** The same for frames that follow on from each other, which may then lean on earlier ones. A still has none. */
  scene?: number;
  /** False if something better for these settings is on its way. */
  final: boolean;
  /** Something in it is a stand-in. It is not shown, but drawing it has the GPU compile its shaders meanwhile. */
  isRehearsal?: boolean;
  /** Something in it leans on earlier frames, so it is drawn once more when the picture comes to rest. */
  hasHistory?: boolean;
  /** The palette, as the page is told it. Empty without one. */
  colors: readonly Hex[];
  /** The palette, in the order that `ramp` and `threshold` walk. */
  entries: readonly Hex[];
  /** The options that stages have worked into `cells`, for whoever keeps a result made from those. */
  cellInputs: unknown[];
  /** `mix` should give up some truth of colour for calmer areas. */
  calm?: boolean;
  /** What the quantizing pass looks things up in. */
  lookups: Uniforms;
  /** What `show` and `finish` depend on beside the settings, such as a font or the pointer. */
  showInputs: unknown[];
  /** `show` draws within cells, so the browser cannot enlarge them. */
  needsDevicePixels?: boolean;
  finish?: Finish;
  /** Where marks are characters. It is a new object whenever they may look different. */
  font?: Font;
  /** The characters, where marks are those. */
  readText?(): string;
  /** The finished grid, where the CPU made it. */
  grid?: Bitmap;
  cells(surface: Surface): Cells;
  /** Draws the grid, one pixel a cell. */
  quantize(surface: Surface, target: Target): void;
  /** Where blocks limit the colours: each block's entries, and the cells as near as those can make them. */
  readBlocks?(surface: Surface): { cells: Bitmap; choices: Bitmap };
  /** Enlarges a grid as `plan` lays it out, premultiplied. With `perCell` the target has one pixel a cell, so it only copies. */
  show(surface: Surface, target: Target, plan: Plan, grid: Layer | Bitmap, perCell: boolean): void;
}

/** Where the picture is shown, for a stage that follows the page's fonts or its pointer. */
export interface Place {
  host: HTMLElement;
  child: HTMLElement;
}

export interface Tools extends Place {
  /** Is aborted when the renderer is done with. */
  signal: AbortSignal;
  /**
   * The result of work that all renderers share by its key, such as a file or a table. Nothing while it is pending:
   * the stage is called again when it ends. A failure is thrown until the key or the attempt changes.
   */
  load<T>(key: string, work: Work<T>): T | undefined;
  isLoaded(key: string): boolean;
  /** Begins work for this renderer alone. The stage is called again when it ends. */
  start<T>(work: Work<T>): Task<T>;
  /** Has the stage called again in the next frame. */
  askAgain(): void;
  /** Counts the times that new media arrived, or that the page asked for the very latest picture. */
  readonly attempt: number;
  /** For reading cells back. Passes that only draw get their surface from the plan's functions. */
  surface(): Surface;
  runInWorker: RunInWorker;
  /** In milliseconds. */
  now(): number;
  pause(ms: number): Promise<void>;
  /** Resolves a relative address as the element's page does. */
  absolute(url: string): string;
}

/** Is called once for each renderer. The function that it returns gives nothing while it waits for something. */
export type Stage = (tools: Tools) => (plan: Plan) => Plan | undefined;

export type Registration = {
  /** While this is false the stage is neither loaded nor run. */
  when?: (settings: Settings, picture: Picture) => unknown;
} & ({ stage: Stage } | { name: string; load: () => Promise<{ stage: Stage }> });
