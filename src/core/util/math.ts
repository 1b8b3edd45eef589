export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Repeatable numbers in [0, 1), from a linear congruential generator. */
export function seededRandom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Eases from 0 at `from` to 1 at `to`, which may be the lower. */
export function smoothstep(from: number, to: number, value: number): number {
  const along = clamp((value - from) / (to - from), 0, 1);
  return along * along * (3 - 2 * along);
}
