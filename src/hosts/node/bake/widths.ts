// Which files a picture needs. The baker cannot lay a page out, so it goes by what the markup says.
import { CELL_TOLERANCE } from '../../../core/baked/fit.js';
import type { Settings } from '../../../core/options/table.js';
import { range } from '../../../core/util/math.js';
import type { Size } from '../../../core/util/size.js';
import { widthBySizes } from './sizes.js';

/** What the markup says of a picture's size. */
export interface Layout {
  /** From the attributes, in CSS pixels. */
  width?: number;
  height?: number;
  sizes?: string;
  /** The original's pixels for each CSS pixel. Nothing where `sizes` decides that. */
  density?: number;
  /** A poster has no `srcset`. */
  isPoster?: boolean;
}

/** The picture as one screen shows it. */
export interface View {
  /** In CSS pixels. */
  width: number;
  pixelRatio: number;
}

/** The first gets the file for `src`, and where two would take the same width in `srcset`, the earlier one decides. */
const SCREENS = [
  { width: 1280, height: 720, pixelRatio: 1 },
  { width: 393, height: 852, pixelRatio: 3 },
  { width: 412, height: 915, pixelRatio: 2.625 },
  { width: 1920, height: 1080, pixelRatio: 1 },
  { width: 1512, height: 982, pixelRatio: 2 },
  { width: 440, height: 956, pixelRatio: 3 },
  { width: 915, height: 412, pixelRatio: 2.625 },
  { width: 820, height: 1180, pixelRatio: 2 },
];
export const [LAPTOP] = SCREENS;

/** A browser takes long to decode more. */
const MOST_PIXELS_ACROSS = 3200;
/** From the narrowest card to the widest window, in CSS pixels. */
const [NARROWEST, WIDEST] = [150, 1920];
/** A grid has whole columns and rows, so its cells are this much off their plan. */
const ROUNDING = 0.03;
/** Every width between two files that are this far apart suits one of them. */
const STEP = (1 + CELL_TOLERANCE) / (1 - CELL_TOLERANCE) - ROUNDING;

export interface Widths {
  /** The browser chooses among these, before any script. */
  views: View[];
  /** For `srcset`. It leaves the picture the room that its original had. */
  sizes: string;
  /** The least and most CSS pixels that the whole picture may be drawn across. */
  span: [number, number];
  /** The least and most times that it may be as wide as its box, by `object-fit`. */
  zoom: [number, number];
  /** In CSS pixels, where the original has a size of its own. */
  natural?: Size;
}

/** A square box that a 16:9 picture covers. */
const USUAL_CROP = 1.8;

/** @param pixels the original's size */
export function widthsFor(layout: Layout, pixels: Size): Widths {
  const { width, height, sizes = '', density, isPoster } = layout;
  const natural = density ? { width: pixels.width / density, height: pixels.height / density } : undefined;
  const byHeight = height && (height * pixels.width) / pixels.height;
  const stated = width ?? (byHeight && Math.round(byHeight));
  // A box of another shape is taken to be covered by a picture, and to contain a poster.
  const reshaped = width && byHeight && Math.abs(byHeight / width - 1) > 0.02 ? byHeight / width : 1;
  const [contained, covered] = [Math.min(1, reshaped), Math.max(1, reshaped)];
  // Without `width`, a picture may well be as wide as its file says.
  const fixed = isPoster || !(width || /^\s*auto/i.test(sizes)) ? natural?.width : undefined;
  const zoom = isPoster ? contained : sizes ? 1 : covered;

  const views = (isPoster ? [LAPTOP] : SCREENS).map((screen) => {
    const box = widthBySizes(sizes, screen) ?? Math.min(screen.width, stated || natural?.width || Infinity);
    const shown = Math.max(1, box * zoom);
    const across = isPoster
      ? pixels.width
      : Math.min((fixed ?? shown) * screen.pixelRatio, MOST_PIXELS_ACROSS);
    return { width: shown, pixelRatio: across / shown };
  });
  const [least, most] = [Math.min, Math.max].map((end) => end(...views.map((view) => view.width / zoom)));
  const byWindow = stated
    ? `(max-width: ${stated}px) ${Math.round(100 * zoom)}vw, ${Math.round(stated * zoom)}px`
    : '100vw';
  return {
    views,
    natural,
    sizes: fixed ? `${fixed}px` : sizes || byWindow,
    span: [
      contained * Math.min(NARROWEST, least / 2),
      Math.max(most * covered, Math.min(Math.max(most * USUAL_CROP, fixed ?? 0), WIDEST)),
    ],
    zoom: [contained, Math.max(covered, USUAL_CROP)],
  };
}

/**
 * More grids, which only the element fetches, so that one suits any box.
 * @param known the columns of those that there are already
 */
export function spareColumns(
  { span, zoom }: Widths,
  { resolution, pixelSize }: Settings,
  known: number[],
): number[] {
  if (resolution === 'source' || (resolution !== 'none' && resolution.rows)) return [];
  // A look's own columns lie across the box, whatever part of the picture that shows.
  const [least, most] =
    resolution === 'none'
      ? span.map((width) => width / Math.max(pixelSize, 1))
      : zoom.map((times) => times * resolution.columns);
  // The two ends get no file. They lie so far out that the files next to them still suit the span's own ends.
  const reach = 1 + CELL_TOLERANCE - ROUNDING;
  const [lowest, highest] = [Math.min(...known), Math.max(...known)];
  const stops = [
    least * reach < lowest ? least / (STEP / reach) : lowest,
    ...known,
    most / reach > highest ? most * (STEP / reach) : highest,
  ].sort((a, b) => a - b);
  return stops.slice(1).flatMap((to, at) => {
    const steps = Math.ceil(Math.log(to / stops[at]) / Math.log(STEP) - 1e-9);
    return range(Math.max(0, steps - 1)).map((step) =>
      Math.round(stops[at] * (to / stops[at]) ** ((step + 1) / steps)),
    );
  });
}
