// A halftone's shapes with hard edges, for plates and SVG. `shaders/marks/sizes.frag` is its twin.
import type { Hex } from '../color/hex.js';
import { refuseValue, RetroError } from '../errors.js';
import type { Geometry } from '../picture/geometry.js';
import { LARGEST, sizeTable } from '../stages/shapes/coverage.js';
import { Screen } from '../stages/shapes/screen.js';
import type { Halftone, Plan } from '../stages/stage.js';
import type { Bitmap } from '../util/bitmap.js';
import { clamp } from '../util/math.js';

/** The width of an edge, where centres are 1 apart. */
export const HARD_EDGE = 0.002;

/** One screen of shapes. Its centres have whole numbers across and down, from 0 to `side`. */
export interface Lattice {
  /** Without one, each shape has the colour of its cell. */
  ink?: Hex;
  screen: Screen;
  side: number;
  /** Row by row. 0 where a shape would lie outside the picture. */
  sizes: Float32Array;
  /** Where a centre lies, in cells. */
  placeOf(across: number, down: number): number[];
}

/** One channel at a place in cells, blended between the four around it. */
export function sampleAt({ width, height, data }: Bitmap, [x, y]: number[], channel: number): number {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const at = (column: number, row: number): number =>
    data[(clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)) * 4 + channel];
  const along = (row: number): number =>
    at(left, row) + (at(left + 1, row) - at(left, row)) * (x - 0.5 - left);
  return along(top) + (along(top + 1) - along(top)) * (y - 0.5 - top);
}

export function latticeOf({ shape, amounts, screens }: Halftone, index: number, geometry: Geometry): Lattice {
  const { ink, angle, channel } = screens[index];
  const { columns, rows, cell } = geometry;
  const screen = new Screen(geometry, angle);
  const side = screen.uniforms.sizesSide;
  const table = sizeTable(shape, HARD_EDGE).data;
  const placeOf = (across: number, down: number): number[] =>
    screen.toGrid.map(([x, y, start], axis) => (x * across + y * down + start) * (axis ? rows : columns));
  const reach = 1.5 * Math.max(screen.pitch.width, screen.pitch.height);
  const sizes = new Float32Array(side * side).map((_, at) => {
    const place = placeOf(at % side, Math.floor(at / side));
    const outside = Math.max(
      Math.max(-place[0], place[0] - columns) * cell.width,
      Math.max(-place[1], place[1] - rows) * cell.height,
    );
    return outside > reach ? 0 : (LARGEST * table[Math.round(sampleAt(amounts, place, channel)) * 4]) / 255;
  });
  return { ink, screen, side, sizes, placeOf };
}

/** The halftone, if it has a plate of this number. */
export async function halftoneWithPlate(plan: Plan, plate: number): Promise<Halftone> {
  const { length } = plan.settings.inks;
  if (!length) throw new RetroError('option', 'Plates need inks, as in inks="cmyk", or a panel.');
  if (!Number.isInteger(plate) || plate < 1 || plate > length)
    refuseValue('plate', plate, `a whole number from 1 to ${length}`);
  return plan.readHalftone!(plan.grid!);
}
