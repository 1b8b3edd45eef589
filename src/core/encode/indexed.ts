import { toBytes, type Hex } from '../color/hex.js';
import { RetroError } from '../errors.js';
import { MAX_COLORS } from '../limits.js';
import type { Bitmap } from '../util/bitmap.js';
import type { Size } from '../util/size.js';

const MAX_SIDE = 16384;
/** Room for A3 at 600 dpi. */
const MAX_PIXELS = 75e6;

export function checkScale(scale: number, { width, height }: Size): void {
  if (!Number.isInteger(scale) || scale < 1) {
    throw new RetroError('option', `scale: ${scale} is not valid. It takes a whole number from 1.`);
  }
  if (Math.max(width, height) * scale > MAX_SIDE || width * height * scale ** 2 > MAX_PIXELS) {
    const size = `${Math.round(width * scale)}×${Math.round(height * scale)}`;
    throw new RetroError(
      'limit',
      `The file would be ${size}, and the limit is ${MAX_SIDE} a side and 75 megapixels. Use a smaller size, scale or pixel ratio.`,
    );
  }
}

/** Viewers ignore a file's own pixel aspect, so a cell's longer side takes more pixels: the nearest whole number. */
export function enlargeInShape(cells: Bitmap, scale: number, cell: Size): Bitmap {
  const [across, down] = [cell.width / cell.height, cell.height / cell.width].map((ratio) =>
    Math.round(scale * Math.max(1, ratio)),
  );
  checkScale(scale, { width: (cells.width * across) / scale, height: (cells.height * down) / scale });
  return enlarge(cells, across, down);
}

/** Repeats each pixel. */
function enlarge({ width, height, data }: Bitmap, across: number, down: number): Bitmap {
  const cells = new Uint32Array(data.buffer);
  const wide = width * across;
  const pixels = new Uint32Array(wide * height * down);
  for (let y = 0; y < height; y++) {
    const start = y * down * wide;
    for (let x = 0; x < wide; x++) pixels[start + x] = cells[y * width + Math.floor(x / across)];
    for (let copy = 1; copy < down; copy++) pixels.copyWithin(start + copy * wide, start, start + wide);
  }
  return { width: wide, height: height * down, data: new Uint8Array(pixels.buffer) };
}

export interface Indexed {
  /** Red, green, blue and alpha for each entry. */
  palette: number[][];
  indices: Uint8Array;
}

/** The palette in its own order, then any other colour of the picture. Nothing if there are too many. */
export function toIndexed(bitmap: Bitmap, colors: readonly Hex[]): Indexed | undefined {
  const pixels = new Uint32Array(bitmap.data.buffer);
  const words = [...new Uint32Array(Uint8Array.from(colors.flatMap(toBytes)).buffer)];
  const entries = new Map(words.map((word) => [word, words.indexOf(word)]));
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === pixels[at - 1]) {
      indices[at] = indices[at - 1];
      continue;
    }
    if (!entries.has(pixels[at])) entries.set(pixels[at], words.push(pixels[at]) - 1);
    if (words.length > MAX_COLORS) return colors.length ? toIndexed(bitmap, []) : undefined;
    indices[at] = entries.get(pixels[at])!;
  }
  return { palette: words.map((word) => [...new Uint8Array(Uint32Array.of(word).buffer)]), indices };
}
