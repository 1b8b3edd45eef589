// Colours in text as people copy it: a list with or without `#`, CSS, JSON, bytes, or a palette's address.
import { toHex, type Hex } from '../../src/core/color/hex.js';
import { shorten } from '../../src/core/errors.js';
import { checkColorCount } from '../../src/core/limits.js';
import { isColor } from '../../src/dom/css-colors.js';
import { hexOf } from '../look/look.js';

export interface Colors {
  colors: Hex[];
  /** What the visitor should know of how they were read. */
  warning?: string;
}

const EXAMPLES = 'Give colours as 1b1035 e8507a, rgb(27 16 53) or 27 16 53.';
const WORD = /\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\((?!0x)[^()]*\)?|#?\w+/gi;
/** Lines, and what lies between semicolons or between commas outside brackets. */
const ENTRY = /(?:\([^()\n]*\)?|[^\n;,{}])+/g;

function refuse(text: string, what = 'a colour'): never {
  throw new Error(`"${shorten(text)}" is not ${what}. ${EXAMPLES}`);
}

/** Red, green and blue as numbers. Nothing if the text holds more than those, or than a name after each three. */
function fromBytes(text: string): Hex[] | undefined {
  const numbers = text.replace(/^(\s*\d+[ \t]+\d+[ \t]+\d+)[ \t]+\p{L}.*$/gmu, '$1');
  if (!/^[\s\d,;|()[\]]*\d[\s,;|()[\]]*$/.test(numbers) || /\d{5}/.test(numbers)) return undefined;
  return numbers
    .split(/[\n;|()[\]]/)
    .flatMap((group) => {
      // Where both commas and spaces stand between numbers, the kind that comes second parts the colours.
      const [first = ''] = /(?<=\d)\D+(?=\d)/.exec(group) ?? [];
      return group.split(first.includes(',') ? /(?<=\d)\s+(?=\d)/ : ',');
    })
    .flatMap((group) => {
      const bytes = Array.from(group.match(/\d+/g) ?? [], Number);
      if (bytes.length % 3 || bytes.some((byte) => byte > 255))
        refuse(group.trim(), 'red, green and blue, each from 0 to 255');
      return bytes.flatMap((_, at) => (at % 3 ? [] : toHex(bytes.slice(at, at + 3))));
    });
}

/** As CSS, for a word that can only be meant as a colour. Flutter and Android put alpha first. */
function plainlyMeant(word: string): string | undefined {
  if (/^0x(ff)?[\da-f]{6}$/i.test(word)) return `#${word.slice(-6)}`;
  if (/^([\da-f]{6}|[\da-f]{8})$/i.test(word)) return `#${word}`;
  const isMistyped = /^[\da-f]{5,9}$/i.test(word) && /\d/.test(word) && /\D/.test(word);
  if (!/^#|^0x|\(/i.test(word) && !isMistyped) return undefined;
  return isColor(word) ? word : refuse(word);
}

/** As CSS, for a name or three digits. Among other words, "red" and "bad" are more likely just words. */
const perhapsMeant = (word: string): string | undefined =>
  [/^(?!\d+$)[\da-f]{3}$/i.test(word) ? `#${word}` : word].find(isColor);

const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** One side of `--brand-500: navy` or `#0b3d91: navy` is the colour, and the other is its name. */
function fromLabelled(label: string, value: string): string[] {
  const stated = wordsIn(value).flatMap((word) => plainlyMeant(word) ?? []);
  const [inLabel] = /^\W*?(#\w+|[\da-f]{6})\W*$/i.exec(label)?.slice(1) ?? [];
  if (stated.length || inLabel) return stated.length ? stated : [plainlyMeant(inLabel)!];
  const named = wordsIn(value).map(perhapsMeant);
  return named.every((color) => color !== undefined) ? named : [];
}

function fromWords(text: string): { found: string[]; skipped: string[] } {
  const entries =
    text.replace(/^[^\n{};]*\{/gm, (start) => (/[:=]\s*#/.test(start) ? start : '')).match(ENTRY) ?? [];
  const isLabelled = (entry: string): boolean => /[:=]/.test(entry);
  const loose = wordsIn(entries.filter((entry) => !isLabelled(entry)).join(' '));
  const lines = text.trim().split('\n').map(wordsIn);
  const isTable =
    lines.length > 1 && lines.every((words) => words.length > 1 && words.filter(plainlyMeant).length === 1);
  const isList =
    !isTable &&
    loose.filter((word) => plainlyMeant(word) ?? perhapsMeant(word)).length * 3 >= loose.length * 2;
  const colorOf = (word: string): string | undefined =>
    plainlyMeant(word) ?? (isList ? perhapsMeant(word) : undefined);
  return {
    found: entries.flatMap((entry) => {
      const [, label, value] = /^(.*?)[:=](.*)$/s.exec(entry) ?? [];
      return isLabelled(entry)
        ? fromLabelled(label, value)
        : wordsIn(entry).flatMap((word) => colorOf(word) ?? []);
    }),
    skipped: isTable ? [] : loose.filter((word) => !colorOf(word)),
  };
}

/** Throws an error that names the cause, unless there are colours and none is mistyped. */
export function colorsIn(pasted: string): Colors {
  const text = pasted.replaceAll('\r', '').trim();
  const bytes = fromBytes(text);
  const { found, skipped } = bytes ? { found: bytes, skipped: [] } : fromWords(text);
  if (!found.length && /^https?:\S+$/.test(text))
    throw new Error('That address lists no colours. To use a file from the web, save it and open that.');
  if (!found.length) refuse(text, 'a list of colours');
  checkColorCount(found.length, 'The list');
  return {
    colors: found.map(hexOf),
    ...(skipped.length > 0 && {
      warning: `This is not a colour, and was left out: ${shorten(skipped.join(' '))}`,
    }),
  };
}
