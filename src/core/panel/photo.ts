// Readies a photograph for dim paper and coarse dots.
import { toLinear, toSrgb } from '../color/space.js';
import { blankBitmap, type Bitmap } from '../util/bitmap.js';
import { clamp, range, smoothstep } from '../util/math.js';
import { greyOf } from './light.js';
import { PHOTO } from './regions.js';

/** This share of the pixels may be lost in black, and as many in white. */
const CLIPPED = 0.004;
/** The range is stretched no further, so that fog stays fog and night stays night. */
const [HIGHEST_BLACK, LOWEST_WHITE] = [40, 190];
/** Paper gives no light of its own, so midtones are lifted: always by the first, and a dark picture's up to the second. */
const [LEAST_GAMMA, MOST_GAMMA] = [1.08, 1.3];
/** How light black ink is, in sRGB, where the paper is 1. */
const DARKEST = 0.17;
const WANTED_MEAN = 0.55;
/** Midtones get some of the contrast that the panel's short range takes away. */
const CONTRAST = 0.3;
const VIVIDNESS = 1.15;

const withContrast = (value: number): number => value + CONTRAST * (smoothstep(0, 1, value) - value);

/** For each byte, what it becomes. */
function curveFor(counts: Uint32Array, fitsRange: boolean): number[] {
  const total = counts.reduce((sum, count) => sum + count);
  const greyAt = (share: number): number => {
    let below = 0;
    return counts.findIndex((count) => (below += count) >= share * total);
  };
  const [low, high] = fitsRange
    ? [Math.min(greyAt(CLIPPED), HIGHEST_BLACK), Math.max(greyAt(1 - CLIPPED), LOWEST_WHITE)]
    : [0, 255];
  const stretched = range(256).map((byte) => clamp((byte - low) / (high - low), 0, 1));
  const mean = counts.reduce((sum, count, byte) => sum + count * stretched[byte], 0) / total;
  const lift = fitsRange ? Math.sqrt(Math.log(clamp(mean, 0.01, 0.99)) / Math.log(WANTED_MEAN)) : 1;
  const gamma = clamp(lift || 1, LEAST_GAMMA, MOST_GAMMA);
  // Even steps of the picture become even steps from the darkest ink to the paper, which opens the shadows.
  const floor = toLinear(DARKEST);
  const onPanel = (value: number): number =>
    (toLinear(DARKEST + value * (1 - DARKEST)) - floor) / (1 - floor);
  return stretched.map((value) => 255 * toSrgb(onPanel(withContrast(value ** (1 / gamma)))));
}

/**
 * The photographs alone, with the rest clear.
 * @param sharpness how much of the detail that dots would drown is added again
 */
export function* developed(
  { width, height, data }: Bitmap,
  kinds: Uint8Array,
  fitsRange: boolean,
  sharpness: number,
): Generator<void, Bitmap> {
  const greys = kinds.map((_, at) => greyOf(data[at * 4], data[at * 4 + 1], data[at * 4 + 2]));
  const counts = new Uint32Array(256);
  kinds.forEach((kind, at) => kind === PHOTO && counts[greys[at]]++);
  const curve = curveFor(counts, fitsRange);
  const result = blankBitmap({ width, height });

  /** The mean of a ring around a pixel, within its photograph. */
  function surroundAt(x: number, y: number): number {
    let sum = 0;
    for (let down = -2; down <= 2; down += 2) {
      for (let across = -2; across <= 2; across += 2) {
        const at = clamp(y + down, 0, height - 1) * width + clamp(x + across, 0, width - 1);
        sum += curve[greys[kinds[at] === PHOTO ? at : y * width + x]];
      }
    }
    return sum / 9;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (kinds[at] !== PHOTO) continue;
      const grey = curve[greys[at]];
      const sharp = grey + sharpness * (grey - surroundAt(x, y));
      for (let channel = at * 4; channel < at * 4 + 3; channel++)
        result.data[channel] = clamp(Math.round(sharp + VIVIDNESS * (curve[data[channel]] - grey)), 0, 255);
      result.data[at * 4 + 3] = 255;
    }
    yield;
  }
  return result;
}
