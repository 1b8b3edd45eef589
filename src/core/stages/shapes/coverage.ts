import type { Shape } from '../../options/mark-kinds.js';
import type { Bitmap } from '../../util/bitmap.js';
import { Cache } from '../../util/cache.js';
import { clamp, range } from '../../util/math.js';

/** The largest size in a table. Centres are 1 apart, and every shape is solid by then. */
export const LARGEST = 1;

const SIZES = 64;
const POINTS = 600;

const smooth = (share: number): number => share * share * (3 - 2 * share);

/** The twin of `shapesAt` in `shaders/marks/shape.glsl`, for one shape. */
export function coverageAt(
  shape: Shape,
  wanted: number,
  softness: number,
  across: number,
  down: number,
): number {
  const edge = (inside: number): number => smooth(clamp(inside / softness + 0.5, 0, 1));
  const strength = Math.min((2 * wanted) / softness, 1);
  const size = Math.max(wanted, softness / 2);
  const arm = Math.min(3 * size, 0.5);
  if (shape === 'dot') return strength * edge(size - Math.sqrt(across * across + down * down));
  if (shape === 'square') return strength * edge(size - across) * edge(size - down);
  if (shape === 'diamond') return strength * edge(size - Math.SQRT1_2 * (across + down));
  if (shape === 'line') return strength * edge(size - down) * (1 - across);
  return strength * edge(size - Math.min(across, down)) * edge(arm - across) * edge(arm - down);
}

/** How much of the paper a screen of this size covers, with its overlaps and soft edges. */
function meanCoverage(shape: Shape, size: number, softness: number): number {
  const at = (across: number, down: number): number => coverageAt(shape, size, softness, across, down);
  let sum = 0;
  for (let point = 0.5; point < POINTS; point++) {
    const [x, y] = [point / POINTS / 2, ((point * 0.618034) % 1) / 2];
    sum += Math.min(at(x, y) + at(1 - x, y) + at(x, 1 - y) + at(1 - x, 1 - y), 1);
  }
  return sum / POINTS;
}

const tables = new Cache<Bitmap>(16);

/** For each amount of ink from 0 to 255, the size that covers so much. It is measured, so it holds for any shape. */
export const sizeTable = (shape: Shape, softness: number): Bitmap =>
  tables.get(`${shape} ${softness}`, () => {
    const covered = range(SIZES).map((step) => meanCoverage(shape, (LARGEST * step) / (SIZES - 1), softness));
    const data = new Uint8Array(256 * 4);
    for (let amount = 1; amount < 255; amount++) {
      const above = covered.findIndex((share) => share >= amount / 255);
      const step = above - (covered[above] - amount / 255) / (covered[above] - covered[above - 1]);
      data[amount * 4] = above < 0 ? 255 : Math.round((255 * step) / (SIZES - 1));
    }
    data[255 * 4] = 255;
    return { width: 256, height: 1, data };
  });
