import { range, seededRandom } from '../util/math.js';
import { patternOf, type Pattern } from './patterns.js';

const SIDE = 64;
const CELLS = SIDE * SIDE;
const SIGMA = 1.5;
const REACH = 12;

/** Ulichney's void-and-cluster method on a torus. Energies are whole numbers, so every browser gets one tile. */
export function* blueNoise(): Generator<void, Pattern> {
  const bell = range(2 * REACH ** 2 + 1).map((squared) =>
    // The faint wide skirt spaces the first dots, which lie beyond the bell's reach of each other.
    Math.round(1e7 * Math.exp(-squared / (2 * SIGMA ** 2)) + 1e4 * Math.exp(-squared / 50)),
  );
  const dots = new Uint8Array(CELLS);
  const energy = new Int32Array(CELLS);

  const toggle = (at: number): number => {
    dots[at] ^= 1;
    const sign = dots[at] ? 1 : -1;
    for (let dy = -REACH; dy <= REACH; dy++) {
      const row = ((Math.floor(at / SIDE) + dy + SIDE) % SIDE) * SIDE;
      for (let dx = -REACH; dx <= REACH; dx++) {
        energy[row + ((at + dx + SIDE) % SIDE)] += sign * bell[dx * dx + dy * dy];
      }
    }
    return at;
  };
  const extreme = (dot: number, sign: number): number => {
    let best = -1;
    for (let at = 0; at < CELLS; at++) {
      if (dots[at] === dot && (best < 0 || sign * energy[at] > sign * energy[best])) best = at;
    }
    return best;
  };
  const thinTightestCluster = (): number => toggle(extreme(1, 1));
  const fillLargestVoid = (): number => toggle(extreme(0, -1));

  const random = seededRandom(7);
  for (let at = 0; at < CELLS; at++) if (random() < 0.1) toggle(at);
  while (thinTightestCluster() !== fillLargestVoid()) yield;

  const seeds = range(CELLS).filter((at) => dots[at]);
  const entries = new Uint16Array(CELLS);
  for (let rank = seeds.length - 1; rank >= 0; rank--) {
    entries[thinTightestCluster()] = rank;
    yield;
  }
  seeds.forEach(toggle);
  for (let rank = seeds.length; rank < CELLS; rank++) {
    entries[fillLargestVoid()] = rank;
    yield;
  }
  return patternOf(SIDE, entries);
}
