// The `sizes` attribute, as far as it can be worked out with no browser.
import { calc } from '@csstools/css-calc';
import type { Size } from '../../../core/util/size.js';

/** In CSS pixels. Not a number if it is no length. */
function lengthOf(text: string, { width, height }: Size): number {
  const units: Record<string, number> = {
    em: 16,
    rem: 16,
    vw: width / 100,
    vh: height / 100,
    vmin: Math.min(width, height) / 100,
    vmax: Math.max(width, height) / 100,
  };
  const inPixels = text.replace(
    /([\d.]+)(?:[dsl](?=v))?(r?em|vw|vh|vmin|vmax)\b/g,
    (_, number: string, unit: string) => `${Number(number) * units[unit]}px`,
  );
  try {
    return Number(/^(.+)px$/.exec(calc(`calc(${inPixels})`, { toCanonicalUnits: true }))?.[1]);
  } catch {
    // Its brackets do not match.
    return NaN;
  }
}

/** One question about the window's size or shape. Any other is answered with no. */
function holds(feature: string, window: Size): boolean {
  if (feature.includes('orientation')) return feature.includes('portrait') === window.height >= window.width;
  const range = feature.replace(/min-(\w+)\s*:/, '$1 >=').replace(/max-(\w+)\s*:/, '$1 <=');
  const terms = range.split(/([<>]=?)/).map((term) => term.trim());
  const valueOf = (term: string): number =>
    term === 'width' || term === 'height' ? window[term] : lengthOf(term, window);
  const compares = (sign: string, at: number): boolean => {
    const gap = valueOf(terms[at - 1]) - valueOf(terms[at + 1]);
    return (sign[0] === '<' ? gap < 0 : gap > 0) || (sign[1] === '=' && gap === 0);
  };
  return terms.length > 1 && terms.every((term, at) => at % 2 === 0 || compares(term, at));
}

const matches = (condition: string, window: Size): boolean =>
  condition.split(/\bor\b/).some((part) =>
    part.split(/\band\b/).every((term) => {
      const feature = /\(+([^()]*)\)/.exec(term)?.[1];
      return feature === undefined || holds(feature, window) !== /\bnot\b/.test(term);
    }),
  );

/** The width that `sizes` gives in a window, in CSS pixels. Nothing if it gives none, as with `auto` alone. */
export function widthBySizes(sizes: string, window: Size): number | undefined {
  let depth = 0;
  // A comma within brackets does not end an entry.
  const text = sizes.toLowerCase().replace(/[(),]/g, (character) => {
    depth += Number(character === '(') - Number(character === ')');
    return character === ',' && !depth ? ';' : character;
  });
  for (const entry of text.split(';')) {
    const [, condition, length] = /^(.*?)((?:calc|min|max|clamp)\(.*\)|[^\s()]*)$/s.exec(entry.trim()) ?? [];
    const width = length ? lengthOf(length, window) : NaN;
    if (width > 0 && matches(condition, window)) return width;
  }
  return undefined;
}
