// Tells a dashboard's flat areas, and the text and lines on them, from photographs.
import { wordsOf, type Bitmap } from '../util/bitmap.js';
import { Front } from './front.js';

export const [STROKE, FLAT, PHOTO] = [0, 1, 2];

export interface Regions {
  kinds: Uint8Array;
  /** The colour of a flat area, and for a stroke that of the nearest. */
  grounds: Int32Array;
}

/** A flat area holds a square of one colour with this side. */
const LEAST_SIDE = 6;
const LEAST_HOLE = 3;
/** Shadows and the noise of JPEG are this near to an area's colour, and belong to it. */
const TOLERANCE = 8;
/** More of such pixels, for each exact one, show the area to be a band in a gradient. */
const MOST_NEAR = 0.6;
/** Paper and solid black stay flat whatever fades into them, once they fill this share of the picture. */
const LEAST_PAPER = 0.01;
/** What lies further than this from any flat area is a photograph. */
const REACH = 5;
/** A photograph has at least so many pixels that far from any of their colours. */
const LEAST_PHOTO = 200;
/** Less than this share of the picture, amid a photograph, needs an edge with so much contrast. */
const [LEAST_PAGE, HARD_EDGE] = [0.15, 32];

/** The largest difference in any channel. */
export const gapOf = (a: number, b: number): number =>
  Math.max(
    Math.abs((a & 255) - (b & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
  );

/** For each pixel, the side of the largest square of its colour that has it as the bottom right corner. */
function squaresOf(pixels: Int32Array, width: number): Uint8Array {
  const sides = new Uint8Array(pixels.length).fill(1);
  for (let at = width; at < pixels.length; at++) {
    const [left, up, color] = [at - 1, at - width, pixels[at]];
    if (at % width && pixels[left] === color && pixels[up] === color && pixels[up - 1] === color)
      sides[at] = Math.min(sides[left], sides[up], sides[up - 1], LEAST_SIDE) + 1;
  }
  return sides;
}

/** Returns their colours. It uses up `sides`. */
function* markFlats(
  pixels: Int32Array,
  sides: Uint8Array,
  { kinds, grounds }: Regions,
  front: Front,
): Generator<void, Set<number>> {
  const colors = new Set<number>();
  /** The last seed whose area reached each pixel. */
  const seeds = new Int32Array(pixels.length).fill(-1);
  for (let seed = 0; seed < pixels.length; seed++) {
    if (sides[seed] < LEAST_SIDE || kinds[seed] === FLAT) continue;
    const color = pixels[seed];
    const within = (tolerance: number) => (at: number) => {
      if (seeds[at] === seed || kinds[at] === FLAT || gapOf(pixels[at], color) > tolerance) return false;
      seeds[at] = seed;
      return true;
    };
    seeds[seed] = seed;
    front.startAt([seed]).grow(within(0));
    const exact = front.length;
    for (const at of front.members) sides[at] = 0;
    const isPaper = exact >= LEAST_PAPER * pixels.length && Math.min(gapOf(color, 0), gapOf(color, -1)) <= 16;
    const most = isPaper ? Infinity : exact * (1 + MOST_NEAR);
    front.grow(within(TOLERANCE), Infinity, most);
    if (front.length <= most) {
      colors.add(color);
      for (const at of front.members) [kinds[at], grounds[at]] = [FLAT, color];
    }
    yield;
  }
  return colors;
}

/** A photograph is what lies far from the flat areas, with its own edge, and has enough that is far from their colours too. */
function* markPhotos(
  pixels: Int32Array,
  { kinds, grounds }: Regions,
  flatColors: Set<number>,
  front: Front,
): Generator<void> {
  const isFlat = (at: number): boolean => kinds[at] === FLAT;
  const nearFlat = front.reach(isFlat, REACH);
  yield;
  const areas = front.reach((at) => !nearFlat[at], 2 * REACH, isFlat);
  yield;
  // Ground shows through the hole of a letter, a tangle of lines and a QR code.
  const nearGround = front.reach(
    (at) => flatColors.has(pixels[at]) || gapOf(pixels[at], grounds[at]) <= TOLERANCE,
    REACH,
  );
  const takes = (at: number): boolean => Boolean(areas[at]) && !(areas[at] = 0);
  for (let seed = 0; seed < kinds.length; seed++) {
    if (!takes(seed)) continue;
    front.startAt([seed]).grow(takes);
    if (front.members.reduce((count, at) => count + 1 - nearGround[at], 0) >= LEAST_PHOTO)
      for (const at of front.members) kinds[at] = PHOTO;
    yield;
  }
}

/** A strongly compressed JPEG has flat blocks of its own. Unlike a label on a photograph, they have no hard edge. */
function* dissolveIslands(pixels: Int32Array, kinds: Uint8Array, front: Front): Generator<void> {
  const isLeft = kinds.map((kind) => Number(kind !== PHOTO));
  for (let seed = 0; seed < kinds.length; seed++) {
    if (!isLeft[seed]) continue;
    let hardness = 0;
    isLeft[seed] = 0;
    front.startAt([seed]).grow((at, from) => {
      if (kinds[at] === PHOTO) hardness += gapOf(pixels[at], pixels[from]) >= HARD_EDGE ? 2 : -1;
      return Boolean(isLeft[at]) && !(isLeft[at] = 0);
    });
    if (hardness < 0 && front.length < LEAST_PAGE * kinds.length)
      for (const at of front.members) kinds[at] = PHOTO;
    yield;
  }
}

/** Gives each pixel outside the flat areas the colour of the nearest. */
function spreadGrounds({ kinds, grounds }: Regions, front: Front): void {
  const isDone = kinds.map((kind) => Number(kind === FLAT));
  front.startWhere((at) => isDone[at] > 0);
  front.grow((at, from) => {
    if (isDone[at]) return false;
    [isDone[at], grounds[at]] = [1, grounds[from]];
    return true;
  });
}

export function* findRegions(bitmap: Bitmap): Generator<void, Regions> {
  const pixels = wordsOf(bitmap.data);
  const regions = {
    kinds: new Uint8Array(pixels.length).fill(STROKE),
    grounds: new Int32Array(pixels.length),
  };
  const { kinds, grounds } = regions;
  const front = new Front(bitmap);
  const sides = squaresOf(pixels, bitmap.width);
  const flatColors = yield* markFlats(pixels, sides.slice(), regions, front);
  if (!flatColors.size) return { kinds: kinds.fill(PHOTO), grounds };
  yield spreadGrounds(regions, front);
  yield* markPhotos(pixels, regions, flatColors, front);
  yield* dissolveIslands(pixels, kinds, front);

  // Where a known ground shows through a hole, a smaller square will do.
  function takesHole(at: number, from: number): boolean {
    if (kinds[at] !== STROKE || pixels[at] !== pixels[from]) return false;
    [kinds[at], grounds[at]] = [FLAT, pixels[at]];
    return true;
  }
  front
    .startWhere((at) => sides[at] >= LEAST_HOLE && flatColors.has(pixels[at]) && takesHole(at, at))
    .grow(takesHole);
  spreadGrounds(regions, front);
  return regions;
}
