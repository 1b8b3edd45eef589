// The fewest bits in which a PNG can hold some pictures exactly.
import { toBytes, type Hex } from '../../color/hex.js';
import { MAX_COLORS } from '../../limits.js';
import { bytesOfWord, wordOf, wordsOf, type Bitmap } from '../../util/bitmap.js';
import { packRows } from '../packed.js';

const [GREY, RGB, INDEXED, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const DEPTHS = [1, 2, 4, 8];

export interface PixelFormat {
  colorType: number;
  depth: number;
  /** In bytes, and at least one. */
  pixelLength: number;
  /** Red, green, blue and alpha for each entry. */
  palette?: number[][];
  rowsOf(bitmap: Bitmap): Uint8Array;
}

/** Notes the colours of all the pictures that one file will hold. */
export class ColorSurvey {
  /** It stops growing once there are too many for a palette. */
  readonly words = new Set<number>();
  isGrey = true;
  isOpaque = true;

  add({ data }: Bitmap): this {
    const pixels = wordsOf(data);
    for (let at = 0, last = ~pixels[0]; at < pixels.length; at++) {
      if (pixels[at] === last) continue;
      last = pixels[at];
      if (this.words.size <= MAX_COLORS) this.words.add(last);
      if ((last ^ (last >> 8)) & 0xffff) this.isGrey = false;
      if (last >>> 24 < 255) this.isOpaque = false;
    }
    return this;
  }
}

function ofChannels(colorType: number, channels: number[]): PixelFormat {
  const pixelLength = channels.length;
  function rowsOf({ data }: Bitmap): Uint8Array {
    const rows = new Uint8Array((data.length / 4) * pixelLength);
    channels.forEach((channel, place) => {
      for (let from = channel, to = place; from < data.length; from += 4, to += pixelLength)
        rows[to] = data[from];
    });
    return rows;
  }
  return { colorType, depth: 8, pixelLength, rowsOf };
}

/** Each pixel is one number, which stands for one of these colours. */
function ofEntries(colorType: number, depth: number, entries: Map<number, number>): PixelFormat {
  function rowsOf(bitmap: Bitmap): Uint8Array {
    const pixels = wordsOf(bitmap.data);
    const values = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++)
      values[at] = at && pixels[at] === pixels[at - 1] ? values[at - 1] : entries.get(pixels[at])!;
    return packRows(values, bitmap, depth);
  }
  return { colorType, depth, pixelLength: 1, rowsOf };
}

const depthFor = (count: number): number => DEPTHS.find((depth) => 2 ** depth >= count)!;

/** The palette's entries keep their numbers, unless leaving out the unused ones saves bits. */
function entriesFor(used: Set<number>, colors: readonly Hex[], isFixed: boolean): number[] {
  const all = [...new Set([...colors.map((color) => wordOf(toBytes(color))), ...used])];
  if (isFixed) return all;
  const numbered = all.slice(0, all.findLastIndex((word) => used.has(word)) + 1);
  const savesBits = depthFor(numbered.length) !== depthFor(used.size);
  return savesBits || used.size > 16 ? all.filter((word) => used.has(word)) : numbered;
}

/**
 * @param colors the look's palette, with which the file is indexed if it can be
 * @param isFixed a device expects these colours, so the depth is theirs whichever of them are used
 */
export function leastFormat(
  { words, isGrey, isOpaque }: ColorSurvey,
  colors: readonly Hex[],
  isFixed = false,
  leastDepth = 1,
): PixelFormat {
  if (words.size > MAX_COLORS)
    return isGrey
      ? ofChannels(GREY_ALPHA, [0, 3])
      : ofChannels(isOpaque ? RGB : RGBA, isOpaque ? [0, 1, 2] : [0, 1, 2, 3]);
  const entries = entriesFor(words, colors, isFixed);
  const palette = entries.map(bytesOfWord);
  const depth = Math.max(depthFor(entries.length), leastDepth);
  const step = 255 / (2 ** depth - 1);
  const isRamp = palette.every(
    ([red, green, blue, alpha]) => red === green && red === blue && alpha === 255 && red % step === 0,
  );
  if (isRamp && (isFixed || !colors.length || depth === 8))
    return ofEntries(GREY, depth, new Map(entries.map((word) => [word, (word & 255) / step])));
  return { ...ofEntries(INDEXED, depth, new Map(entries.map((word, index) => [word, index]))), palette };
}
