import type { ResolveColors } from '../color/hex.js';
import { parseNumber } from './syntax.js';

export interface ParseContext {
  /** The value as it was written, for the parts of it where letter case matters. */
  original: string;
  colors: ResolveColors;
}

/** What one option accepts, and how tools present it. */
export interface Kind<T> {
  /** Takes lower-case, trimmed text. Returns nothing for a bad value. */
  parse(text: string, context: ParseContext): T | undefined;
  /** For a kind in which quotes mean something. It takes what is between them, as it was written. */
  parseQuoted?(text: string): T | undefined;
  /** Finishes the sentence "It takes …". */
  accepts(): string;
  /** Values to offer in a menu or as completions. */
  choices?(): string[];
  range?: { min: number; max: number; step: number };
  /** The syntax to register with CSS, if the option can be transitioned. */
  syntax?: string;
}

export const numberKind = (min: number, max: number, step = 0.01): Kind<number> => ({
  parse: (text) => parseNumber(text, min, max),
  accepts: () => `a number from ${min} to ${max}`,
  range: { min, max, step },
  syntax: '<number>',
});

export const switchKind: Kind<boolean> = {
  parse: (text) => (text === 'on' ? true : text === 'off' ? false : undefined),
  accepts: () => 'on, off',
  choices: () => ['on', 'off'],
};

export const keywordKind = <const T extends string>(...keywords: T[]): Kind<T> => ({
  parse: (text) => keywords.find((keyword) => keyword === text),
  accepts: () => keywords.join(', '),
  choices: () => keywords,
});
