import type { Bitmap } from '../util/bitmap.js';
import { range } from '../util/math.js';
import type { Size } from '../util/size.js';

/** Repeats each pixel, as a browser enlarges a canvas of cells. `size` may crop the last of them. */
export function enlargeCells({ width, height, data }: Bitmap, cell: Size, size: Size): Bitmap {
  const cells = new Uint32Array(data.buffer);
  const pixels = new Uint32Array(size.width * size.height);
  const columns = Int32Array.from(range(size.width), (x) => Math.min((x + 0.5) / cell.width, width - 1));
  for (let y = 0, to = 0; y < size.height; y++) {
    const row = Math.min(Math.floor((y + 0.5) / cell.height), height - 1) * width;
    for (let x = 0; x < size.width; x++) pixels[to++] = cells[row + columns[x]];
  }
  return { width: size.width, height: size.height, data: new Uint8Array(pixels.buffer) };
}
