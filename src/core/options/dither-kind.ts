import { builtInPatterns, patternOf, type Pattern } from '../dither/patterns.js';
import type { DiffusionMethod } from '../dither/quantizers.js';
import { checkPatternSize } from '../limits.js';
import type { Kind } from './kinds.js';
import { parseUrl } from './syntax.js';

export type DitherChoice =
  | { kind: 'named'; name: keyof typeof builtInPatterns | 'blue-noise' }
  | { kind: 'matrix'; pattern: Pattern }
  | { kind: 'url'; url: string }
  | { kind: 'diffusion'; method: DiffusionMethod }
  | { kind: 'none' };

const NAMES = [...(Object.keys(builtInPatterns) as (keyof typeof builtInPatterns)[]), 'blue-noise' as const];
const CHOICES = [...NAMES, 'floyd-steinberg', 'atkinson', 'none'];

function parseMatrix(text: string): DitherChoice | undefined {
  const body = /^matrix\s*\(([\d\s,]+)\)$/.exec(text)?.[1];
  const rows = body?.split(',').flatMap((row) => (row.trim() ? [row.trim().split(/\s+/).map(Number)] : []));
  if (!rows?.length) return undefined;
  const width = rows[0].length;
  checkPatternSize(width, rows.length, 'The dither matrix');
  const entries = rows.flat();
  const valid = rows.every((row) => row.length === width) && entries.every((entry) => entry < entries.length);
  return valid ? { kind: 'matrix', pattern: patternOf(width, entries) } : undefined;
}

export const ditherKind: Kind<DitherChoice> = {
  parse(text, { original }) {
    if (text === 'none') return { kind: 'none' };
    if (text === 'floyd-steinberg' || text === 'atkinson') return { kind: 'diffusion', method: text };
    const name = NAMES.find((known) => known === text);
    if (name) return { kind: 'named', name };
    const url = parseUrl(original);
    return url ? { kind: 'url', url } : parseMatrix(text);
  },
  accepts: () =>
    `${CHOICES.join(', ')}, url(…), or matrix(0 2, 3 1): equal rows of whole numbers below the number of entries`,
  choices: () => CHOICES,
};
