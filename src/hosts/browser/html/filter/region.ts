import { RetroError } from '../../../../core/errors.js';
import type { Rect } from '../../../../core/util/size.js';
import { hasQuirk } from '../../../../dom/quirks.js';

/** So that nothing that overflows is cut off. Chromium and Firefox work only where something is painted. */
const EVERYWHERE = { x: -10_000, y: -10_000, width: 200_000, height: 200_000 };
/** Room for shadows and focus rings. */
const BLEED = 48;
/** WebKit draws a larger filter at a lower resolution. */
const MOST_PIXELS = 4096 ** 2;

/** Where a filter may paint, in CSS pixels from the host's top left. */
export function regionOf(host: HTMLElement, pixelRatio: number): Rect {
  if (!hasQuirk('fillsFilterRegion')) return EVERYWHERE;
  const width = Math.max(host.offsetWidth, host.scrollWidth) + 2 * BLEED;
  const height = Math.max(host.offsetHeight, host.scrollHeight) + 2 * BLEED;
  if (width * height * pixelRatio ** 2 <= MOST_PIXELS) return { x: -BLEED, y: -BLEED, width, height };
  throw new RetroError(
    'limit',
    `This browser filters at most 4096×4096 device pixels, and <${host.localName}> is larger. Wrap smaller parts.`,
  );
}
