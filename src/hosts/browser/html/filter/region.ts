import { RetroError } from '../../../../core/errors.js';
import type { Rect, Size } from '../../../../core/util/size.js';
import { hasQuirk } from '../../../../dom/quirks.js';

/** Where a filter may paint. */
export interface Region extends Rect {
  filterUnits: 'userSpaceOnUse' | 'objectBoundingBox';
}

/** So that nothing that overflows is cut off. Chromium and Firefox work only where something is painted. */
const EVERYWHERE: Region = { filterUnits: 'userSpaceOnUse', x: -1e4, y: -1e4, width: 2e5, height: 2e5 };
/** WebKit draws a larger filter at a lower resolution. */
const MOST_PIXELS = 4096 ** 2;

export function checkFilterSize(
  { offsetWidth, offsetHeight, localName }: HTMLElement,
  pixelRatio: number,
): void {
  if (!hasQuirk('fillsFilterRegion') || offsetWidth * offsetHeight * pixelRatio ** 2 <= MOST_PIXELS) return;
  throw new RetroError(
    'limit',
    `This browser filters at most 4096×4096 device pixels, and <${localName}> is larger. Wrap smaller parts.`,
  );
}

/** @param tile the largest pattern, in CSS pixels. All of it must lie in the region. */
export function regionOf(host: HTMLElement, tile: Size): Region {
  if (!hasQuirk('fillsFilterRegion')) return EVERYWHERE;
  const times = (length: number, side: number): number => Math.ceil(length / Math.max(side, 1));
  // WebKit's bounding box takes in all that overflows.
  return {
    filterUnits: 'objectBoundingBox',
    x: 0,
    y: 0,
    width: times(tile.width, host.offsetWidth),
    height: times(tile.height, host.offsetHeight),
  };
}
