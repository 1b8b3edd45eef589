import { range } from '../util/math.js';

/** A tile of whole numbers from 0 to `levels` − 1, row by row. */
export interface Pattern {
  width: number;
  height: number;
  levels: number;
  entries: ArrayLike<number>;
}

export const patternOf = (width: number, entries: ArrayLike<number>): Pattern => ({
  width,
  height: entries.length / width,
  levels: entries.length,
  entries,
});

function bayer(side: number): Pattern {
  const entry = (x: number, y: number, size: number): number =>
    size === 1 ? 0 : [0, 2, 3, 1][(y % 2) * 2 + (x % 2)] * (size / 2) ** 2 + entry(x >> 1, y >> 1, size / 2);
  return patternOf(
    side,
    range(side * side).map((at) => entry(at % side, Math.floor(at / side), side)),
  );
}

/** Round dots on a 45° screen, which meet as a checkerboard at half tone. */
function halftone(): Pattern {
  const side = 8;
  const height = (at: number): number => {
    const [x, y] = [at % side, Math.floor(at / side)].map((cell) => ((cell + 0.5) * 2 * Math.PI) / side);
    return Math.round(1e6 * (Math.cos(x + y) + Math.cos(x - y)));
  };
  // Among equals the two dots of the tile take turns, so that they stay the same size.
  const turn = (at: number): number => (Math.floor(at / side) % 4) * 4 + (at % 4);
  const order = range(side * side).sort((a, b) => height(b) - height(a) || turn(a) - turn(b));
  return patternOf(
    side,
    range(side * side).map((at) => order.indexOf(at)),
  );
}

/** Horizontal lines four cells apart. Four of them thicken in turn, which gives 17 tones. */
const lines = (): Pattern =>
  patternOf(
    1,
    range(16).map((row) => [2, 0, 1, 3][row % 4] * 4 + [0, 2, 1, 3][row >> 2]),
  );

export const builtInPatterns = {
  bayer2: () => bayer(2),
  bayer4: () => bayer(4),
  bayer8: () => bayer(8),
  bayer16: () => bayer(16),
  halftone,
  lines,
};
