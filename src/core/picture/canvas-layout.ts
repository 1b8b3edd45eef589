import type { Size } from '../util/size.js';
import type { Box } from './geometry.js';
import type { Subject } from './picture.js';

/** The size of a canvas that shows the output. It starts at the box's top left, and the box crops it. */
export interface CanvasLayout extends Size {
  cssWidth: number;
  cssHeight: number;
  /** One canvas pixel a cell, enlarged by the browser: no work at device resolution. */
  perCell: boolean;
}

/** The longest side that a device-resolution canvas gets. Past it, the browser enlarges the cells. */
export const MAX_SIDE = 8192;
const MAX_OVERSCAN = 24;

/**
 * How many canvas pixels, each `step` device pixels long, cover `length` CSS pixels. A few more are taken if that
 * makes a whole number of CSS pixels too: otherwise some browsers round the size, and one cell comes out uneven.
 */
function covering(length: number, step: number, pixelRatio: number): number {
  const least = Math.max(1, Math.ceil((length * pixelRatio) / step - 0.001));
  for (let count = least; count <= least + MAX_OVERSCAN; count++) {
    const css = (count * step) / pixelRatio;
    if (Math.abs(css - Math.round(css)) < 0.005) return count;
  }
  return least;
}

function inSteps(box: Box, step: Size, perCell: boolean): CanvasLayout {
  const width = covering(box.width, step.width, box.pixelRatio);
  const height = covering(box.height, step.height, box.pixelRatio);
  const css = (pixels: number): number => Number((pixels / box.pixelRatio).toFixed(3));
  return { width, height, cssWidth: css(width * step.width), cssHeight: css(height * step.height), perCell };
}

export const atDeviceResolution = (box: Box): CanvasLayout => inSteps(box, { width: 1, height: 1 }, false);

/**
 * @param enlargesSharply whoever shows the canvas can enlarge it with no blur
 * @param longestSide of a canvas at device resolution
 */
export function layOutCanvas(
  { box, geometry, settings, needsDevicePixels }: Subject & { needsDevicePixels?: boolean },
  enlargesSharply = true,
  longestSide = MAX_SIDE,
): CanvasLayout {
  const { cell, columns, rows, picture, width, height } = geometry;
  const fillsBox =
    settings.resolution !== 'source' ||
    (!picture.x && !picture.y && picture.width === width && picture.height === height);
  if (!fillsBox) return atDeviceResolution(box);
  const hardEdged = (settings.upscale === 'sharp' || settings.upscale === 'nearest') && !needsDevicePixels;
  const oversized = Math.max(width, height) > longestSide;
  const browserMayEnlarge = hardEdged && enlargesSharply;
  if (!browserMayEnlarge && !oversized) return atDeviceResolution(box);
  if (Number.isInteger(cell.width) && Number.isInteger(cell.height)) return inSteps(box, cell, true);
  return settings.upscale === 'nearest' || oversized
    ? { width: columns, height: rows, cssWidth: box.width, cssHeight: box.height, perCell: true }
    : atDeviceResolution(box);
}
