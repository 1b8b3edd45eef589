// Which files a picture needs. The baker cannot lay a page out, so it goes by what the markup says.
import { CELL_TOLERANCE } from '../../../core/baked/fit.js';
import type { Settings } from '../../../core/options/table.js';
import { range } from '../../../core/util/math.js';
import type { Size } from '../../../core/util/size.js';
import { widthBySizes } from './responsive.js';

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
/** Every width between two files that are this far apart suits one of them. */
const STEP = (1 + CELL_TOLERANCE) / (1 - CELL_TOLERANCE) - 0.03;

export interface Widths {
  /** The browser chooses among these, before any script. */
  views: View[];
  /** For `srcset`. It leaves the picture the room that its original had. */
  sizes: string;
  /** The least and most CSS pixels that the whole picture may be drawn across, after cropping. */
  span: [number, number];
}

/** @param pixels the original's size */
export function widthsFor(layout: Layout, pixels: Size): Widths {
  const { sizes = '', density, isPoster } = layout;
  const stated =
    layout.width ?? (layout.height && Math.round((layout.height * pixels.width) / pixels.height));
  const natural = density && pixels.width / density;
  // With no attribute to size it, a picture is as wide as its file says.
  const fixed = isPoster || !(stated || /^\s*auto/i.test(sizes)) ? natural : undefined;
  const views = (isPoster ? [LAPTOP] : SCREENS).map((screen) => {
    const width = Math.max(
      1,
      widthBySizes(sizes, screen) ?? Math.min(screen.width, stated || natural || Infinity),
    );
    const across = isPoster
      ? pixels.width
      : Math.min((fixed ?? width) * screen.pixelRatio, MOST_PIXELS_ACROSS);
    return { width, pixelRatio: across / width };
  });
  const [least, most] = [Math.min, Math.max].map((end) => end(...views.map(({ width }) => width)));
  const isKnown = widthBySizes(sizes, LAPTOP) !== undefined;
  return {
    views,
    sizes: fixed ? `${fixed}px` : sizes || (stated ? `(max-width: ${stated}px) 100vw, ${stated}px` : '100vw'),
    span: [
      isKnown ? least * 0.85 : Math.min(NARROWEST, least / 2),
      Math.max(most, Math.min(most * (isKnown ? 1.5 : 2), WIDEST)),
    ],
  };
}

/**
 * More grids, which only the element fetches, so that one suits any box.
 * @param known the columns of those that there are already
 */
export function spareColumns(
  { span }: Widths,
  { resolution, pixelSize }: Settings,
  known: number[],
): number[] {
  if (resolution === 'source' || (resolution !== 'none' && resolution.rows)) return [];
  // A box that crops the picture has its columns across a part of it.
  const [least, most] =
    resolution === 'none'
      ? span.map((width) => width / Math.max(pixelSize, 1))
      : [resolution.columns, resolution.columns * 2];
  // A grid at each end, a step past the span, stands for all that need no file.
  const reach = Math.sqrt(STEP);
  const stops = [Math.min(least / reach, ...known), ...known, Math.max(most * reach, ...known)].sort(
    (a, b) => a - b,
  );
  return stops.slice(1).flatMap((to, at) => {
    const steps = Math.ceil(Math.log(to / stops[at]) / Math.log(STEP) - 1e-9);
    return range(Math.max(0, steps - 1)).map((step) =>
      Math.round(stops[at] * (to / stops[at]) ** ((step + 1) / steps)),
    );
  });
}
