import type { Bitmap } from '../../util/bitmap.js';
import type { Size } from '../../util/size.js';
import { readPixels } from '../../../dom/read-back.js';
import { createPen } from '../../../hosts/browser/stages/font/glyphs.js';

/** Characters or tiles: small pictures, of which each cell shows one. */
export interface Stamps {
  count: number;
  /** For each level from 0 to 255, a stamp's number in red, and in green whether it keeps its own colours. */
  table: Bitmap;
  /** It has the lines of `ascii` as its last stamps. */
  hasLines?: boolean;
  /** Draws one into a slot at the context's origin. What is mid-grey takes the cell's ink. */
  draw(pen: CanvasRenderingContext2D, index: number, slot: Size): void;
}

export interface Atlas {
  bitmap: Bitmap;
  slot: Size;
  columns: number;
}

/** Every GPU has textures this large. */
const MAX_SIDE = 4096;

export function tableOf(
  stampFor: (level: number) => number,
  keepsColors: (index: number) => boolean,
): Bitmap {
  const data = new Uint8Array(256 * 4);
  for (let level = 0; level < 256; level++) {
    const index = stampFor(level / 255);
    data.set([index, keepsColors(index) ? 255 : 0], level * 4);
  }
  return { width: 256, height: 1, data };
}

/** Whether any pixel has a hue. */
export function isColored({ data }: ImageData): boolean {
  for (let at = 0; at < data.length; at += 4) {
    const spread =
      Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
    if (spread * data[at + 3] > 16 * 255) return true;
  }
  return false;
}

/** Draws all stamps at the size of a cell, so that they reach the screen pixel for pixel. */
export function drawAtlas(document: Document, stamps: Stamps, cell: Size): Atlas {
  const columns = Math.ceil(Math.sqrt(stamps.count));
  const scale = Math.min(1, Math.floor(MAX_SIDE / columns) / Math.max(cell.width, cell.height));
  const [width, height] = [cell.width, cell.height].map((side) => Math.max(1, Math.round(side * scale)));
  const pen = createPen(document, columns * width, Math.ceil(stamps.count / columns) * height);
  for (let index = 0; index < stamps.count; index++) {
    pen.save();
    pen.translate((index % columns) * width, Math.floor(index / columns) * height);
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    stamps.draw(pen, index, { width, height });
    pen.restore();
  }
  const { canvas } = pen;
  const data = new Uint8Array(readPixels(pen).data.buffer);
  return { bitmap: { width: canvas.width, height: canvas.height, data }, slot: { width, height }, columns };
}
