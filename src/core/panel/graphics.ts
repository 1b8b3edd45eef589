// Draws flat areas, and the text and lines on them, with no diffusion.
import { bytesOfWord, wordsOf, type Bitmap } from '../util/bitmap.js';
import { clamp, range } from '../util/math.js';
import { fillsFor, inkAt, leastOf, turnsTo, type Fill } from './fills.js';
import type { Inks } from './inks.js';
import { greyOf } from './light.js';
import { FLAT, gapOf, PHOTO, STROKE, type Regions } from './regions.js';

/** A stroke with less contrast than the first is left out, and one with less than the second is dotted. */
const [UNSEEN, FAINT] = [20, 64];
/** A pixel is inked if it has this share of the strongest contrast near it. A thin stroke needs the second in all its width. */
const [SOLID, THIN] = [0.58, 0.42];
/** An ink whose grey is nearer than this to its ground's cannot be read on it. */
const LEGIBLE = 100;
/** In pixels each way. */
const NEARBY = 2;
/** A stroke is in colour if its chroma is this share of its contrast, and then takes an ink within so many degrees. */
const [COLORED, LIKE_HUE] = [0.3, 45];

const lightOf = (word: number): number => greyOf(word & 255, (word >> 8) & 255, (word >> 16) & 255);

/** Whether a colour may be a blend of two others. */
const liesBetween = (color: number, first: number, second: number): boolean =>
  [0, 8, 16].every((shift) => {
    const [own, ...ends] = [color, first, second].map((word) => (word >> shift) & 255);
    return own >= Math.min(...ends) - UNSEEN && own <= Math.max(...ends) + UNSEEN;
  });

/** Writes the number of an ink for each pixel that is not in a photograph. */
export function* drawGraphics(
  { width, height, data }: Bitmap,
  { kinds, grounds }: Regions,
  inks: Inks,
  result: Uint8Array,
): Generator<void> {
  const pixels = wordsOf(data);
  const fillOf = fillsFor(inks);
  const lights = inks.seen.map(([red, green, blue]) => greyOf(red, green, blue));
  const [black, white] = [0, 255].map((end) =>
    inks.pure.findIndex((color) => color.every((byte) => byte === end)),
  );
  const placeAt = (x: number, y: number): number => clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1);
  const around = (x: number, y: number, reach: number): number[] =>
    range((2 * reach + 1) ** 2).map((at) =>
      placeAt(x - reach + (at % (2 * reach + 1)), y - reach + Math.floor(at / (2 * reach + 1))),
    );
  const nearestGrey = (light: number): number =>
    lights.reduce(
      (best, own, ink) => (Math.abs(own - light) < Math.abs(lights[best] - light) ? ink : best),
      0,
    );
  /** Pixels that are inked as strokes, with the ink that must surround them on a pattern. */
  const halos = new Map<number, number>();

  /** The fringes of subpixel text cancel in the sum, so black text stays black. */
  function strokeInk(near: number[], ground: number, strongest: number, fill: Fill): number {
    const under = bytesOfWord(ground);
    const change = range(3).map((channel) =>
      near.reduce((sum, at) => sum + data[at * 4 + channel] - under[channel], 0),
    );
    const scale = gapOf(strongest, ground) / Math.max(...change.map(Math.abs), 1);
    const color = change.map((value, channel) => under[channel] + value * scale);
    const isColored = Math.max(...color) - Math.min(...color) >= COLORED * gapOf(strongest, ground);
    const colored = isColored ? leastOf(turnsTo(inks, color), LIKE_HUE) : undefined;
    const behind = fill.reduce((sum, ink) => sum + lights[ink], 0) / fill.length;
    const gapTo = (ink: number): number => Math.abs(lights[ink] - behind);
    if (colored !== undefined && gapTo(colored) > LEGIBLE) return colored;
    const [own, opposite] = lightOf(strongest) < lightOf(ground) ? [black, white] : [white, black];
    return gapTo(own) > 2 * UNSEEN ? own : opposite;
  }

  function drawStroke(x: number, y: number): number {
    const at = y * width + x;
    const ground = grounds[at];
    const fill = fillOf(ground);
    const step = Math.sign(lightOf(pixels[at]) - lightOf(ground));
    /** What is lighter than the ground is no part of a stroke that is darker, nor the other way round. */
    const contrastAt = (place: number): number => {
      const change = step * (lightOf(pixels[place]) - lightOf(ground));
      return change < -UNSEEN ? 0 : Math.max(change, gapOf(pixels[place], ground) / 2);
    };
    const own = contrastAt(at);
    if (own < UNSEEN / 2) return inkAt(fill, x, y);
    const near = around(x, y, NEARBY).filter((place) => kinds[place] !== PHOTO);
    const peak = near.reduce((best, place) => (contrastAt(place) > contrastAt(best) ? place : best), at);
    const strongest = contrastAt(peak);
    /** All the contrast across a thin stroke, which its soft edges share out. 0 if this pixel is not its middle. */
    const weightAcross = (across: number, down: number): number => {
      const [before, after] = [-1, 1].map((way) => contrastAt(placeAt(x + way * across, y + way * down)));
      return own > before && own >= after && Math.min(before, after) < own / 2 ? before + own + after : 0;
    };
    const weight = Math.max(weightAcross(1, 0), weightAcross(0, 1));
    if (inks.hasGreys) {
      const ink = nearestGrey(lightOf(pixels[at]));
      const isLost = weight > 0 && own >= UNSEEN && ink === nearestGrey(lightOf(ground));
      return isLost ? clamp(ink + step, 0, lights.length - 1) : ink;
    }
    if (strongest < UNSEEN || (own < strongest * SOLID && weight < strongest * THIN))
      return inkAt(fill, x, y);
    // The soft edge between two flat areas.
    const beyond = near.find(
      (place) =>
        kinds[place] === FLAT &&
        contrastAt(place) >= 0.9 * strongest &&
        liesBetween(pixels[at], ground, grounds[place]),
    );
    if (beyond !== undefined) return inkAt(fillOf(grounds[beyond]), x, y);
    const ink = strokeInk(
      near.filter((place) => kinds[place] === STROKE),
      ground,
      pixels[peak],
      fill,
    );
    if (Math.max(strongest, weight) < FAINT) return (x + y) % 2 ? inkAt(fill, x, y) : ink;
    if (fill.some((other) => other !== fill[0]))
      halos.set(
        at,
        fill.reduce((best, other) =>
          Math.abs(lights[other] - lights[ink]) > Math.abs(lights[best] - lights[ink]) ? other : best,
        ),
      );
    return ink;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (kinds[at] === FLAT) result[at] = inkAt(fillOf(grounds[at]), x, y);
      else if (kinds[at] === STROKE) result[at] = drawStroke(x, y);
    }
    yield;
  }
  // A pattern's dots would clog the letters that they touch.
  for (const [at, ink] of halos)
    for (const place of around(at % width, Math.floor(at / width), NEARBY))
      if (!halos.has(place) && kinds[place] !== PHOTO && grounds[place] === grounds[at]) result[place] = ink;
}
