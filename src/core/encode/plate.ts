import { coverageAt } from '../stages/shapes/coverage.js';
import type { Plan } from '../stages/stage.js';
import { blankBitmap, wordOf, wordsOf, type Bitmap } from '../util/bitmap.js';
import { runSliced } from '../util/slices.js';
import { HARD_EDGE, halftoneWithPlate, latticeOf } from './lattice.js';

const [BLACK, WHITE] = [wordOf([0, 0, 0, 255]), wordOf([255, 255, 255, 255])];

/** Where one ink prints, in pure black on white. A press has no greys, so the edges are hard. */
export async function drawPlate(plan: Plan, plate: number): Promise<Bitmap> {
  const halftone = await halftoneWithPlate(plan, plate);
  const { shape, colors } = halftone;
  const { width, height, cell, columns, rows } = plan.geometry;
  const { screen, side, sizes } = latticeOf(halftone, plate - 1, plan.geometry);
  const [forX, forY] = screen.toScreen;
  const bitmap = blankBitmap(plan.geometry);
  const pixels = wordsOf(bitmap.data).fill(WHITE);

  // An upright screen is in step with the pixels, and would round all its shapes alike, which makes bands.
  // So there each shape lies a little off, by up to half a pixel.
  const spread = halftone.screens[plate - 1].angle % 90 ? 0 : 1 / screen.pitch.height;
  const shiftOf = (centre: number, step: number): number => (((centre * step) % 1) - 0.5) * spread;

  /** @param across and `down` lead from that centre to the pixel */
  function covers(centre: number, across: number, down: number): boolean {
    const size = sizes[centre];
    if (shape !== 'line') {
      const [x, y] = [across + shiftOf(centre, 0.7549), down + shiftOf(centre, 0.5698)];
      return coverageAt(shape, size, HARD_EDGE, Math.abs(x), Math.abs(y)) > 0.5;
    }
    const y = down + shiftOf(Math.floor(centre / side), 0.618);
    return across >= 0 && Math.abs(y) < size + (sizes[centre + 1] - size) * across;
  }

  function drawRow(y: number): void {
    const row = Math.floor((y - cell.y) / cell.height);
    for (let x = 0.5; x < width; x++) {
      const column = Math.floor((x - cell.x) / cell.width);
      const isOnGrid = column >= 0 && column < columns && row >= 0 && row < rows;
      if (!isOnGrid || colors.data[(row * columns + column) * 4 + 3] < 128) continue;
      const across = forX[0] * x + forX[1] * y + forX[2];
      const down = forY[0] * x + forY[1] * y + forY[2];
      const first = Math.floor(down) * side + Math.floor(across);
      const [right, below] = [across % 1, down % 1];
      if (
        covers(first, right, below) ||
        covers(first + 1, right - 1, below) ||
        covers(first + side, right, below - 1) ||
        covers(first + side + 1, right - 1, below - 1)
      )
        pixels[(y - 0.5) * width + x - 0.5] = BLACK;
    }
  }

  function* draw(): Generator<void, Bitmap> {
    for (let y = 0.5; y < height; y++) yield drawRow(y);
    return bitmap;
  }
  return runSliced(draw());
}
