import type { Bitmap } from '../util/bitmap.js';
import { range, seededRandom } from '../util/math.js';

const SIDE = 128;

/** A perfect hash of a palette, so that a shader knows a palette colour in one fetch, however close they lie. */
export interface ExactColors {
  /** A colour's slot is `(red, green, blue) · factors`, modulo the number of slots. */
  factors: number[];
  /** Each slot holds a colour, with its entry number in place of alpha. */
  slots: Bitmap;
}

const slotOf = (factors: number[], red: number, green: number, blue: number): number =>
  (red * factors[0] + green * factors[1] + blue * factors[2]) & (SIDE * SIDE - 1);

/** @param colors distinct in red, green or blue */
export function exactColors(colors: number[][]): ExactColors {
  const random = seededRandom(1);
  for (;;) {
    const factors = range(3).map(() => Math.floor(random() * SIDE ** 2));
    const slots = colors.map(([red, green, blue]) => slotOf(factors, red, green, blue));
    if (new Set(slots).size < colors.length) continue;
    const data = new Uint8Array(SIDE ** 2 * 4);
    // Unused slots repeat entry 0, which is true wherever it stands.
    data.set(colors[0].slice(0, 3));
    const words = new Uint32Array(data.buffer);
    words.fill(words[0]);
    colors.forEach((color, entry) => data.set([...color.slice(0, 3), entry], slots[entry] * 4));
    return { factors, slots: { width: SIDE, height: SIDE, data } };
  }
}

/** The entry that is exactly this colour, or -1. */
export function findExact(
  { factors, slots: { data } }: ExactColors,
  red: number,
  green: number,
  blue: number,
): number {
  const at = slotOf(factors, red, green, blue) * 4;
  return data[at] === red && data[at + 1] === green && data[at + 2] === blue ? data[at + 3] : -1;
}
