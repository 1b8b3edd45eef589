// What a stage is given, and what it gives back. CONTRIBUTING.md shows how to add one.
import type { Hex } from '../color/hex.js';
import type { Host } from '../host.js';
import type { Shape } from '../options/mark-kinds.js';
import type { Settings } from '../options/table.js';
import type { Picture, Subject } from '../picture/picture.js';
import type { Layer, Surface, Target, Uniforms } from '../surface.js';
import type { Bitmap } from '../util/bitmap.js';
import type { Task, Work } from '../util/task.js';
import type { Fade } from './fade/masks.js';
import type { Stamps } from './stamps/stamps.js';

/** A colour for each cell, before the palette. */
export type Cells = {
  /** sRGB. Its alpha means nothing. */
  cells: Layer;
  /** Its alpha is the cells' own. */
  coverage: Layer;
};

/** What shapes are drawn from. */
export interface Halftone {
  shape: Shape;
  paper: Hex;
  /** How inks that overprint join what is beneath them. */
  blend?: 'multiply' | 'screen';
  /** One for each of `inks`, in their order. Without those there is one, whose shapes have their cells' colours. */
  screens: { ink?: Hex; angle: number; channel: number }[];
  /** For each cell, how much each screen covers. */
  amounts: Bitmap;
  /** Each cell's colour, with the picture's alpha. */
  colors: Bitmap;
}

/** What characters are drawn from. */
export interface Lettering extends Pick<Halftone, 'colors'>, Pick<Stamps, 'typeface'> {
  lines: string[][];
  /** What lies behind the cell whose bytes begin at this place in `colors`. */
  paperAt: (at: number) => Hex;
}

/**
 * How to draw one picture, on any surface. Each stage hands the next a copy with its own part added, often by
 * wrapping one of the functions. A stage that has done an option's work also resets it in `settings`.
 */
export interface Plan extends Subject {
  /** The same for frames that follow on from each other, which may then lean on earlier ones. A still has none. */
  scene?: number;
  /** False if something better for these settings is on its way. */
  final: boolean;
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
  /** What `show` and `fade` depend on beside the settings, such as a font or the pointer. */
  showInputs: unknown[];
  /** `show` draws within cells, so the browser cannot enlarge them. */
  needsDevicePixels?: boolean;
  /** Where the host is to join the result with the original and the page. */
  fade?: Fade;
  /** Where marks are characters. They are a new object whenever they may look different. */
  characters?(isOnDark: boolean): Stamps;
  /** The characters, where marks are those. */
  readText?(): Promise<string>;
  /** For a file that holds marks as shapes or as text. */
  readHalftone?(grid: Bitmap): Promise<Halftone>;
  readLettering?(grid: Bitmap): Promise<Lettering>;
  /** The finished grid, where a job made it. */
  grid?: Bitmap;
  cells(surface: Surface): Cells;
  /** The source before any stage, with each cell cut into this many parts each way. It may have fewer. */
  parts(surface: Surface, count: number): Layer;
  /** How much of the contrast in those the options leave, up to 1. */
  partsContrast: number;
  /** Draws the grid, one pixel a cell. */
  quantize(surface: Surface, target: Target): void;
  /** Where blocks or `paint` limit the colours: each block's entries, and the cells as near as those can make them. */
  blocks?(surface: Surface): { cells: Layer; choices: Layer };
  /** Enlarges a grid as `plan` lays it out, premultiplied. With `perCell` the target has one pixel a cell, so it only copies. */
  show(surface: Surface, target: Target, plan: Plan, grid: Layer | Bitmap, perCell: boolean): void;
}

export interface Tools<Place = unknown> extends Omit<Host<Place>, 'tasks' | 'onArrival'> {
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
  /** Goes up when new media arrives, or when the very latest picture is asked for. What failed is then tried again. */
  readonly attempt: number;
}

/** Is called once for each renderer. The function that it returns gives nothing while it waits for something. */
export type Stage<Place = unknown> = (tools: Tools<Place>) => (plan: Plan) => Plan | undefined;

export type LoadStage<Place = unknown> = () => Promise<{ stage: Stage<Place> }>;

/** The stages that each host brings: one finds the font, and one follows the pointer and paints a fade. */
export type HostStages<Place> = Record<'font' | 'fade', LoadStage<Place>>;

export type Registration = {
  /** While this is false the stage is neither loaded nor run. There is no picture while that loads. */
  when?: (settings: Settings, picture?: Picture) => unknown;
  /** It is run for cells that were baked, too. */
  alsoBaked?: boolean;
} & ({ stage: Stage } | { name: string; load: LoadStage | keyof HostStages<never> });
