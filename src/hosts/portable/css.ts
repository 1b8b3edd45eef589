// CSS colours and calc() with no browser. This loads only for a look that has more than hex colours and numbers.
import { calc } from '@csstools/css-calc';
import { color, serializeRGB } from '@csstools/css-color-parser';
import { parseListOfComponentValues } from '@csstools/css-parser-algorithms';
import { tokenize } from '@csstools/css-tokenizer';
import { toHex, type Hex } from '../../core/color/hex.js';

/** One that lies outside sRGB is clipped, as on a page. */
export function parseColor(css: string): Hex | undefined {
  const values = parseListOfComponentValues(tokenize({ css: css.trim() }));
  const parsed = values.length === 1 && color(values[0]);
  if (!parsed || typeof parsed.alpha !== 'number') return undefined;
  const [red, green, blue] = serializeRGB(parsed, false)
    .toString()
    .match(/[\d.]+/g)!
    .map(Number);
  return toHex([red, green, blue, parsed.alpha * 255]);
}

export const compute = (text: string): string => calc(text, { toCanonicalUnits: true });
