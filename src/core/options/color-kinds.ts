import type { Hex } from '../color/hex.js';
import { checkColorCount } from '../limits.js';
import type { Kind } from './kinds.js';
import { registry } from './registry.js';
import { parseNumber, parseUrl, splitList } from './syntax.js';

export type PaletteChoice =
  | { kind: 'colors'; colors: readonly Hex[] }
  /** With `choosesMatch`, the default of `match` waits to see how many colours the file has. */
  | { kind: 'url'; url: string; choosesMatch?: boolean }
  | { kind: 'auto'; count: number }
  | { kind: 'none' };

/** With `enhance`, so few colours show more by their tones than by their hues. */
export const readsBestByTone = ({ length }: readonly Hex[]): boolean => length >= 2 && length <= 4;

export const paletteKind: Kind<PaletteChoice> = {
  parse(text, context) {
    if (text === 'none') return { kind: 'none' };
    const url = parseUrl(context.original);
    if (url) return { kind: 'url', url };
    const auto = /^auto(?:\s*\(\s*(\d+)\s*\))?$/.exec(text);
    if (auto) {
      const count = Number(auto[1] ?? 16);
      checkColorCount(count, `The palette ${text}`);
      return count ? { kind: 'auto', count } : undefined;
    }
    const items = registry().palettes.get(text) ?? splitList(text);
    checkColorCount(items.length, 'The palette');
    const colors = context.colors(items);
    return colors?.length ? { kind: 'colors', colors } : undefined;
  },
  accepts: () =>
    `a list of CSS colours, url(…), auto, auto(n), none, or a name: ${[...registry().palettes.keys()].join(', ')}`,
  choices: () => [...registry().palettes.keys(), 'auto', 'none'],
  syntax: '<color>+ | <color># | <url>',
};

/** Levels for red, green and blue. 0 leaves a channel alone. */
export const posterizeKind: Kind<number[]> = {
  parse(text) {
    const levels = splitList(text).map((item) => parseNumber(item, 0, 256));
    if (![1, 3].includes(levels.length) || !levels.every((level) => level !== undefined)) return undefined;
    // A CSS transition passes through fractions.
    return [0, 1, 2].map((channel) => Math.round(levels[channel] ?? levels[0]));
  },
  accepts: () => '0, a number of levels from 2 to 256 (from 1 with match="offset"), or three of those',
  range: { min: 0, max: 256, step: 1 },
  syntax: '<number>+ | <number>#',
};
