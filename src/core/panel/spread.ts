// A thermal head's dot is round and larger than its pixel, so it darkens the paper around it.
// This is Pappas and Neuhoff's model of overlapping dots, for a dot 1.25 times as wide as the pixel's diagonal.
import type { Size } from '../util/size.js';

/** The share of a bare pixel that a dot covers from its side and from its corner, and that two from its sides share. */
const [BY_SIDE, BY_CORNER, OVERLAP] = [0.33, 0.029, 0.098];

/** How much of each pixel is inked, from 0 to 1. */
export function spreadOf({ width, height }: Size, isDot: (at: number) => boolean): Float32Array {
  const dot = (x: number, y: number): number =>
    Number(x >= 0 && x < width && y >= 0 && y < height && isDot(y * width + x));
  return new Float32Array(width * height).map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (isDot(at)) return 1;
    let covered = 0;
    for (let corner = 0; corner < 4; corner++) {
      const [across, down] = [corner % 2 ? 1 : -1, corner < 2 ? 1 : -1];
      const sides = dot(x + across, y) + dot(x, y + down);
      covered += sides
        ? (sides * BY_SIDE) / 2 - (sides - 1) * OVERLAP
        : dot(x + across, y + down) * BY_CORNER;
    }
    return covered;
  });
}
