import { toBytes, type Hex } from '../color/hex.js';
import { RetroError } from '../errors.js';
import { blankBitmap, bytesOfWord, wordOf, wordsOf, type Bitmap } from '../util/bitmap.js';

/** Gives a colour's replacement. One that lies between entries, as on a soft edge, gets that of the nearest. */
export function replacing(colors: readonly Hex[], replacements: readonly Hex[]): (color: number[]) => Hex {
  if (colors.length !== replacements.length) {
    const own = colors.length ? `the palette has ${colors.length}` : 'the look has no palette';
    throw new RetroError(
      'option',
      `recolor lists ${replacements.length} colours, and ${own}. It replaces them entry by entry.`,
    );
  }
  const entries = colors.map(toBytes);
  return (color) => {
    const gaps = entries.map((entry) => Math.hypot(...entry.map((byte, at) => byte - color[at])));
    return replacements[gaps.indexOf(Math.min(...gaps))];
  };
}

/** What is clear stays so, unless the palette has a clear entry. */
export function recolored(bitmap: Bitmap, colors: readonly Hex[], replacements: readonly Hex[]): Bitmap {
  const replace = replacing(colors, replacements);
  const hasClearEntry = colors.some((color) => toBytes(color)[3] < 128);
  const known = new Map<number, number>();
  const result = blankBitmap(bitmap);
  const [from, to] = [bitmap, result].map(({ data }) => wordsOf(data));
  from.forEach((word, at) => {
    if (word >>> 24 < 128 && !hasClearEntry) return;
    if (!known.has(word)) known.set(word, wordOf(toBytes(replace(bytesOfWord(word)))));
    to[at] = known.get(word)!;
  });
  return result;
}
