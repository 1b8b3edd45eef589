import { isColor } from '../../src/dom/css-colors.js';
import { toHex, type Hex } from '../../src/core/color/hex.js';
import { hexOf } from '../look/look.js';

const TOKEN = /\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|#?\w+/gi;
/** A name such as `--red-500:`, whose parts would pass for colours. */
const LABEL = /[\w-]+["']?\s*[:=]/g;
const BYTES = /^\s*(\d{1,3})[\s,;]+(\d{1,3})[\s,;]+(\d{1,3})[\s,;]*$/;

/** The colours in text as people copy it: a list with or without `#`, CSS, JSON, lines of bytes, or a palette's address. */
export function colorsIn(text: string): Hex[] {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => BYTES.exec(line)?.slice(1).map(Number));
  if (rows.every((row) => row?.every((byte) => byte < 256))) return rows.map((row) => toHex(row!));

  const tokens = text.replace(LABEL, ' ').match(TOKEN) ?? [];
  const asCss = (token: string): string => token.replace(/^(?:0x)?([\da-f]+)$/i, '#$1');
  // Among other words, "red" and "500" are more likely parts of a name than colours.
  const isList = tokens.every((token) => isColor(asCss(token)));
  return tokens
    .filter((token) => isList || /^(#|0x|[\da-f]{6}$)|\)$/i.test(token))
    .map(asCss)
    .filter(isColor)
    .map(hexOf);
}
