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

  /** @param first the centre to the left, in a row that lies `down` away */
  function isInkedFrom(first: number, across: number, down: number): boolean {
    const [left, right] = [sizes[first], sizes[first + 1]];
    if (shape === 'line') return down < left + (right - left) * across;
    return (
      coverageAt(shape, left, HARD_EDGE, across, down) > 0.5 ||
      coverageAt(shape, right, HARD_EDGE, 1 - across, down) > 0.5
    );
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
      if (isInkedFrom(first, across % 1, down % 1) || isInkedFrom(first + side, across % 1, 1 - (down % 1)))
        pixels[(y - 0.5) * width + x - 0.5] = BLACK;
    }
  }

  function* draw(): Generator<void, Bitmap> {
    for (let y = 0.5; y < height; y++) yield drawRow(y);
    return bitmap;
  }
  return runSliced(draw());
}
