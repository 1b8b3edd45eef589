import { MAX_SOURCE_PIXELS } from '../core/limits.js';
import { intersect, sampledArea } from '../core/picture/geometry.js';
import type { Picture, Raster, Subject } from '../core/picture/picture.js';
import type { Size } from '../core/util/size.js';
import { createContext2d, reset, scaleToFitCanvas } from './canvas.js';
import { imageOf, isImage, type Drawable } from './drawable.js';
import { hasQuirk } from './quirks.js';

/** A shrunk video frame keeps this many pixels for each cell, each way. */
const PIXELS_PER_CELL = 2;

/** @param isForWebGl as some pictures cannot go there directly */
export function planRaster(
  { picture, geometry, settings }: Subject,
  maxSide: number,
  isForWebGl: boolean,
): Raster {
  const whole = geometry.picture;
  const scaleX = whole.width / picture.width;
  const scaleY = whole.height / picture.height;
  const shown = intersect(whole, sampledArea(geometry, settings));
  const limited = (width: number, height: number): Size => {
    const scale = Math.min(Math.sqrt(MAX_SOURCE_PIXELS / (width * height)), scaleToFitCanvas(width * height));
    const side = (length: number): number => Math.max(1, Math.min(maxSide, Math.round(length * scale)));
    return { width: side(width), height: side(height) };
  };
  if (shown.width <= 0 || shown.height <= 0) return { width: 1, height: 1, crop: whole, place: whole };

  const crop = {
    x: (shown.x - whole.x) / scaleX,
    y: (shown.y - whole.y) / scaleY,
    width: shown.width / scaleX,
    height: shown.height / scaleY,
  };
  if (picture.vector) return { ...limited(shown.width, shown.height), crop, place: shown };

  const wanted = limited(
    Math.min(crop.width, (shown.width / geometry.cell.width) * PIXELS_PER_CELL),
    Math.min(crop.height, (shown.height / geometry.cell.height) * PIXELS_PER_CELL),
  );
  const worthShrinking =
    wanted.width * wanted.height * 2 < picture.width * picture.height && !hasQuirk('uploadsCanvasByCpu');
  const mayBeRough = picture.mayShrink && settings.sample === 'area';
  if (mayBeRough && worthShrinking) return { ...wanted, crop, place: shown, fourTaps: true };
  // In a smaller cell the taps would reach into its neighbours.
  const pixelsPerCell = Math.min(geometry.cell.width / scaleX, geometry.cell.height / scaleY);
  const fourTaps = mayBeRough && pixelsPerCell >= PIXELS_PER_CELL;

  const fits =
    Math.max(picture.width, picture.height) <= maxSide && picture.width * picture.height <= MAX_SOURCE_PIXELS;
  // The CPU reads through a canvas, and some browsers give none that large.
  if (
    fits &&
    (isForWebGl ? !picture.needsCanvas?.() : scaleToFitCanvas(picture.width * picture.height) === 1)
  )
    return { width: picture.width, height: picture.height, place: whole, fourTaps };

  // Cut on whole pixels, the part that shows needs no scaling unless it too is larger than a texture.
  const x = Math.floor(crop.x);
  const y = Math.floor(crop.y);
  const width = Math.min(picture.width, Math.ceil(crop.x + crop.width)) - x;
  const height = Math.min(picture.height, Math.ceil(crop.y + crop.height)) - y;
  return {
    ...limited(width, height),
    fourTaps,
    crop: { x, y, width, height },
    place: {
      x: whole.x + x * scaleX,
      y: whole.y + y * scaleY,
      width: width * scaleX,
      height: height * scaleY,
    },
  };
}

/** Draws cropped or scaled rasters. One for each renderer, as a cross-origin picture spoils a canvas for good. */
export class Rasterizer {
  #context?: CanvasRenderingContext2D;

  draw(picture: Picture, raster: Raster): Drawable {
    if (!raster.crop) return imageOf(picture);
    // A video's frame is on the GPU already.
    const context = isImage(picture) ? undefined : (this.#context ?? createContext2d());
    // Only moving pictures need it again soon.
    this.#context = picture.moving ? context : undefined;
    return drawRaster(picture, raster, context).canvas;
  }
}

/** By default on a canvas without the GPU, so that a still has the same pixels for both surfaces. */
export function drawRaster(
  picture: Picture,
  raster: Raster,
  context = createContext2d({ willReadFrequently: true }),
): CanvasRenderingContext2D {
  const { crop = { ...raster, x: 0, y: 0 } } = raster;
  const scaleX = raster.width / crop.width;
  const scaleY = raster.height / crop.height;
  reset(context, raster).imageSmoothingQuality = picture.mayShrink ? 'low' : 'high';
  // Placing the whole picture avoids source rectangles, whose units differ among browsers for srcset and SVG.
  context.drawImage(
    imageOf(picture),
    -crop.x * scaleX,
    -crop.y * scaleY,
    picture.width * scaleX,
    picture.height * scaleY,
  );
  return context;
}
