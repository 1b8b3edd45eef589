import type { Rect } from '../../util/size.js';
import { compress, type Choices } from './lzw.js';

/** RGBA as one word each, opaque or all zero. */
export type Pixels = Uint32Array;

export const CLEAR = 0;

/** A rectangle of one frame, compressed. */
export interface Patch {
  /** Without one, it uses the file's. */
  palette?: number[];
  transparent?: number;
  depth: number;
  bytes: Uint8Array<ArrayBuffer>;
}

export const depthFor = (entries: number): number => Math.max(2, Math.ceil(Math.log2(entries)));

/** The rectangle's colours, numbered, and which of its pixels and colours have changed. */
function survey(pixels: Pixels, before: Pixels, stride: number, { x, y, width, height }: Rect) {
  const numbers = new Map<number, number>();
  const numbered = new Uint8Array(width * height);
  const isSame = new Uint8Array(width * height);
  const isNeeded = new Uint8Array(256);
  let [color, number] = [-1, 0];
  for (let row = 0, to = 0; row < height; row++) {
    for (let at = (y + row) * stride + x, end = at + width; at < end; at++, to++) {
      if (pixels[at] !== color) {
        number = numbers.get((color = pixels[at])) ?? numbers.size;
        if (number === numbers.size) numbers.set(color, number);
      }
      numbered[to] = number;
      if (color === before[at]) isSame[to] = 1;
      else isNeeded[number] = 1;
    }
  }
  return { colors: [...numbers.keys()], numbered, isSame, isNeeded };
}

/** The file's palette if it has the colours at no more bits than their own would, or else a palette of just these. */
function tableFor(colors: number[], shared: number[], needsSpare: boolean, pixelCount: number) {
  const opaque = colors.filter((color) => color !== CLEAR);
  const count = opaque.length + Number(needsSpare);
  const places = opaque.map((color) => shared.indexOf(color));
  let spare = 0;
  while (places.includes(spare)) spare++;
  const depth = depthFor(Math.max(needsSpare ? spare : 0, ...places) + 1);
  // In a small patch, a palette costs more than wider codes do.
  const isWorthOwn = depth > depthFor(count) && pixelCount > 64 * count;
  if (!places.includes(-1) && depth <= depthFor(shared.length) && !isWorthOwn)
    return { entries: shared, depth, transparent: needsSpare ? spare : undefined };
  return {
    entries: opaque,
    palette: opaque,
    depth: depthFor(count),
    transparent: needsSpare ? opaque.length : undefined,
  };
}

/**
 * Tries writing the rectangle whole, and with its unchanged pixels transparent, and returns the smallest.
 * @param willClear it is cleared afterwards, which some decoders do only for a frame that has a transparent index
 */
export function smallestPatch(
  pixels: Pixels,
  before: Pixels,
  stride: number,
  rect: Rect,
  shared: number[],
  willClear: boolean,
): Patch {
  const { colors, numbered, isSame, isNeeded } = survey(pixels, before, stride, rect);
  const patches: Patch[] = [];

  function tryWith(
    kept: number[],
    needsSpare: boolean,
    ways: (own: Uint8Array, holed: Uint8Array) => Omit<Choices, 'depth'>[],
  ): void {
    const { entries, ...table } = tableFor(kept, shared, needsSpare, numbered.length);
    const spare = table.transparent ?? 0;
    const indices = colors.map((color) =>
      color !== CLEAR && kept.includes(color) ? entries.indexOf(color) : spare,
    );
    const [own, holed] = [new Uint8Array(numbered.length), new Uint8Array(numbered.length)];
    for (let at = 0; at < own.length; at++) {
      own[at] = indices[numbered[at]];
      holed[at] = isSame[at] ? spare : own[at];
    }
    for (const way of ways(own, holed))
      patches.push({ ...table, bytes: compress({ ...way, depth: table.depth }) });
  }

  tryWith(colors, colors.includes(CLEAR) || (willClear && colors.length < 256), (own) => [{ first: own }]);
  const changed = colors.filter((_, number) => isNeeded[number]);
  if (isSame.includes(1) && changed.length < 256)
    tryWith(changed, true, (own, holed) => [
      { first: holed },
      { first: holed, second: own },
      { first: own, second: holed },
    ]);
  const sizeOf = ({ bytes, palette, depth }: Patch): number => bytes.length + (palette ? 3 << depth : 0);
  return patches.reduce((best, patch) => (sizeOf(patch) < sizeOf(best) ? patch : best));
}
