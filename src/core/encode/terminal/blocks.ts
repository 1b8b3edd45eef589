// Chooses the block character and the two colours that are nearest to a part of a picture.
import { toHex, type Hex } from '../../color/hex.js';
import type { Bitmap } from '../../util/bitmap.js';
import { range } from '../../util/math.js';

/** A character, its colour, and the colour behind it. Without a colour, the terminal's own shows. */
export interface Glyph {
  text: string;
  ink?: Hex;
  paper?: Hex;
}

/** The finest blocks divide a character into eighths. */
export const EIGHTHS = 8;

const blockOf = (text: string, covers: (x: number, y: number) => boolean) => ({
  text,
  points: range(EIGHTHS ** 2).filter((at) => covers(at % EIGHTHS, Math.floor(at / EIGHTHS))),
});

/** Each stands for its inverse too, as the colours may be either way round. */
const BLOCKS = [
  ...[...'▁▂▃▄▅▆▇'].map((text, at) => blockOf(text, (_, y) => y >= 7 - at)),
  ...[...'▏▎▍▌▋▊▉'].map((text, at) => blockOf(text, (x) => x <= at)),
  ...[...'▘▝▖▗'].map((text, at) => blockOf(text, (x, y) => x >> 2 === at % 2 && y >> 2 === at >> 1)),
  blockOf('▚', (x, y) => x >> 2 === y >> 2),
];

/** How much the eye makes of red, green and blue. */
const WEIGHTS = [3, 6, 1];

function halves(top: Hex | undefined, bottom: Hex | undefined): Glyph {
  if (top === bottom) return { text: ' ', paper: top };
  return bottom ? { text: '▄', ink: bottom, paper: top } : { text: '▀', ink: top };
}

/** Nothing if they are mostly clear. */
function meanOf(pixels: Uint8Array[]): Hex | undefined {
  const solid = pixels.filter(([, , , alpha]) => alpha >= 128);
  if (solid.length * 2 < pixels.length) return undefined;
  return toHex(
    range(3).map((channel) => solid.reduce((sum, pixel) => sum + pixel[channel], 0) / solid.length),
  );
}

function bestBlock(pixels: Uint8Array[]): Glyph {
  const sumOf = (points: number[]): number[] =>
    range(3).map((channel) => points.reduce((sum, at) => sum + pixels[at][channel], 0));
  const total = sumOf(range(pixels.length));
  let best = { gain: -1, text: ' ', ink: total, paper: total };
  for (const { text, points } of BLOCKS) {
    const sum = sumOf(points);
    const rest = pixels.length - points.length;
    const ink = sum.map((value) => value / points.length);
    const paper = sum.map((value, channel) => (total[channel] - value) / rest);
    // The squared error that this split takes away.
    const gain =
      points.length *
      rest *
      WEIGHTS.reduce((all, weight, at) => all + weight * (ink[at] - paper[at]) ** 2, 0);
    if (gain > best.gain) best = { gain, text, ink, paper };
  }
  const [ink, paper] = [best.ink, best.paper].map(toHex);
  return ink === paper ? { text: ' ', paper } : { text: best.text, ink, paper };
}

/** @param isFine a character has 8 by 8 pixels, and not just an upper and a lower one */
export function blocksOf({ width, height, data }: Bitmap, isFine: boolean): Glyph[][] {
  const [across, down] = isFine ? [EIGHTHS, EIGHTHS] : [1, 2];
  const clear = new Uint8Array(4);
  return range(Math.ceil(height / down)).map((row) =>
    range(width / across).map((column) => {
      const pixels = range(across * down).map((point) => {
        const at =
          ((row * down + Math.floor(point / across)) * width + column * across + (point % across)) * 4;
        return at < data.length ? data.subarray(at, at + 4) : clear;
      });
      if (isFine && pixels.every(([, , , alpha]) => alpha >= 128)) return bestBlock(pixels);
      return halves(meanOf(pixels.slice(0, pixels.length / 2)), meanOf(pixels.slice(pixels.length / 2)));
    }),
  );
}
