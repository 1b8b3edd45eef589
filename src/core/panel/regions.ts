// Tells a dashboard's flat areas, and the text and lines on them, from photographs.
import { wordsOf, type Bitmap } from '../util/bitmap.js';
import type { Size } from '../util/size.js';

export const [STROKE, FLAT, PHOTO] = [0, 1, 2];

export interface Regions {
  kinds: Uint8Array;
  /** The colour of a flat area, and for a stroke that of the nearest. */
  grounds: Int32Array;
}

/** A flat area holds a square of one colour with this side. */
const LEAST_SIDE = 6;
/** Shadows and the noise of JPEG are this near to an area's colour, and belong to it. */
const TOLERANCE = 8;
/** More of such pixels, for each exact one, show the area to be a band in a gradient. */
const MOST_NEAR = 0.6;
/** Paper and solid black stay flat whatever fades into them, once they fill this share of the picture. */
const LEAST_PAPER = 0.01;
/** What lies further than this from any flat area is a photograph. */
const REACH = 5;

/** The largest difference in any channel. */
export const gapOf = (a: number, b: number): number =>
  Math.max(
    Math.abs((a & 255) - (b & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
  );

/** A list of pixels that grows outward. */
class Front {
  readonly pixels: Int32Array;
  length = 0;

  constructor(private readonly size: Size) {
    this.pixels = new Int32Array(size.width * size.height);
  }

  add(at: number): void {
    this.pixels[this.length++] = at;
  }

  /** Adds the neighbours that `takes` accepts, ring by ring from `first` on. It must accept each only once. */
  grow(first: number, takes: (at: number, from: number) => boolean, rings = Infinity, most = Infinity): void {
    const { width, height } = this.size;
    for (let next = first; rings > 0 && next < this.length && this.length <= most; rings--) {
      for (const end = this.length; next < end; next++) {
        const from = this.pixels[next];
        const x = from % width;
        if (x > 0 && takes(from - 1, from)) this.add(from - 1);
        if (x < width - 1 && takes(from + 1, from)) this.add(from + 1);
        if (from >= width && takes(from - width, from)) this.add(from - width);
        if (from < width * (height - 1) && takes(from + width, from)) this.add(from + width);
      }
    }
  }
}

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

function* markFlats(bitmap: Bitmap, { kinds, grounds }: Regions, front: Front): Generator<void> {
  const pixels = wordsOf(bitmap.data);
  const sides = squaresOf(pixels, bitmap.width);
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
    front.length = 0;
    front.add((seeds[seed] = seed));
    front.grow(0, within(0));
    const exact = front.length;
    for (const at of front.pixels.subarray(0, exact)) sides[at] = 0;
    const isPaper = exact >= LEAST_PAPER * pixels.length && Math.min(gapOf(color, 0), gapOf(color, -1)) <= 16;
    const most = isPaper ? Infinity : exact * (1 + MOST_NEAR);
    front.grow(0, within(TOLERANCE), Infinity, most);
    if (front.length <= most)
      for (const at of front.pixels.subarray(0, front.length)) [kinds[at], grounds[at]] = [FLAT, color];
    yield;
  }
}

export function* findRegions(bitmap: Bitmap): Generator<void, Regions> {
  const count = bitmap.width * bitmap.height;
  const regions = { kinds: new Uint8Array(count).fill(PHOTO), grounds: new Int32Array(count) };
  const { kinds, grounds } = regions;
  const front = new Front(bitmap);
  yield* markFlats(bitmap, regions, front);

  function spread(source: number, over: number, becomes: number, rings: number): void {
    front.length = 0;
    kinds.forEach((kind, at) => kind === source && front.add(at));
    const takes = (at: number, from: number): boolean => {
      if (kinds[at] !== over) return false;
      [kinds[at], grounds[at]] = [becomes, grounds[from]];
      return true;
    };
    front.grow(0, takes, rings);
  }
  yield spread(FLAT, PHOTO, STROKE, REACH);
  // The photograph takes back its own edge and corners.
  spread(PHOTO, STROKE, PHOTO, 2 * REACH);
  return regions;
}
