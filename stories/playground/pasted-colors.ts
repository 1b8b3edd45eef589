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
  if (!/^[\s\d,;|()[\]]*\d[\s,;|()[\]]*$/.test(numbers) || /\d{5}|\b0\d/.test(numbers)) return undefined;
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

const isName = (word: string): boolean =>
  /^(?!inherit|initial|unset|revert)[a-z]+$/i.test(word) && isColor(word);

/** As CSS, for a name or three digits. Among other words, "red" and "bad" are more likely just words. */
const perhapsMeant = (word: string): string | undefined =>
  isName(word) ? word : /^(?!\d+$)[\da-f]{3}$/i.test(word) ? `#${word}` : undefined;

const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** What a part of the text gave, and the words of it that gave nothing. */
interface Reading {
  found: string[];
  skipped: string[];
}

/** One side of `--brand-500: navy` or `#0b3d91: navy` is the colour, and the other is its name. */
function fromLabelled(entry: string): Reading {
  const [, label, value] = /^(.*?)[:=](.*)$/s.exec(entry)!;
  if (/^\W*(name|title|label)\W*$/i.test(label)) return { found: [], skipped: [] };
  const words = wordsIn(value);
  const inLabel = /^\W*?(#\w+|[\da-f]{6})\W*$/i.exec(label)?.[1];
  if (inLabel && !words.some(plainlyMeant)) return { found: [plainlyMeant(inLabel)!], skipped: [] };
  const colorOf = (word: string): string | undefined =>
    plainlyMeant(word) ?? (words.length === 1 || isName(word) ? perhapsMeant(word) : undefined);
  const found =
    (/^(\s+\d+){3}\s*$/.test(value) && fromBytes(value)) || words.flatMap((word) => colorOf(word) ?? []);
  return { found, skipped: found.length ? [] : [entry.trim()] };
}

/** Whether each colour stands beside its own name, as in `Navy Blue #000080, Coral #ff4040`. */
function areNamed(words: string[]): boolean {
  const kinds = words.map((word) => (plainlyMeant(word) ? 'c' : 'w')).join('');
  return /^(w+c){2,}$|^(cw+){2,}$/.test(kinds);
}

function fromWords(text: string): Reading {
  // A selector such as #face is no colour.
  const rules = text.replace(/^[^\n{};]*\{/gm, (start) => (/[:=]\s*#/.test(start) ? start : ''));
  const entries = rules.match(ENTRY) ?? [];
  const isLabelled = (entry: string): boolean => /[:=]/.test(entry);
  const loose = wordsIn(entries.filter((entry) => !isLabelled(entry)).join(' '));
  const hasNames = areNamed(loose);
  const isList =
    loose.filter((word) => plainlyMeant(word) ?? perhapsMeant(word)).length * 3 >= loose.length * 2;
  const colorOf = (word: string): string | undefined =>
    plainlyMeant(word) ?? (isList && !hasNames ? perhapsMeant(word) : undefined);
  const readings = entries.map((entry) => {
    if (isLabelled(entry)) return fromLabelled(entry);
    const words = wordsIn(entry);
    // In `red #f00 blue #00f` the names may be colours too, so those are told of.
    const isMissed = (word: string): boolean =>
      !colorOf(word) && (!hasNames || (entries.length === 1 && isName(word)));
    return { found: words.flatMap((word) => colorOf(word) ?? []), skipped: words.filter(isMissed) };
  });
  return {
    found: readings.flatMap(({ found }) => found),
    skipped: readings.flatMap(({ skipped }) => skipped),
  };
}

/** Palette sites end an address with its colours. Any other digits in one are not colours. */
function fromAddress(address: string): string[] {
  const list = /[/#]((?:[\da-f]{6}-?){2,})\/?(\?.*)?$/i.exec(address)?.[1];
  if (!list)
    throw new Error('That address lists no colours. To use a file from the web, save it and open that.');
  return list.match(/[\da-f]{6}/gi)!.map((digits) => `#${digits}`);
}

function warningFor({ found, skipped }: Reading): string | undefined {
  if (skipped.length) return `This was not taken as a colour: ${shorten(skipped.join(', '))}`;
  const mayBeArgb =
    found.every((color) => /^#ff.{6}$/i.test(color)) && !found.every((color) => /ff$/i.test(color));
  return mayBeArgb
    ? 'These were read as RRGGBBAA. If their alpha comes first, leave out each FF.'
    : undefined;
}

/** Throws an error that names the cause, unless there are colours and none is mistyped. */
export function colorsIn(pasted: string): Colors {
  const text = pasted.replaceAll('\r', '').trim();
  const plain = /^https?:\S+$/.test(text) ? fromAddress(text) : fromBytes(text);
  const reading = plain ? { found: plain, skipped: [] } : fromWords(text);
  if (!reading.found.length) refuse(text, 'a list of colours');
  checkColorCount(reading.found.length, 'The list');
  const warning = warningFor(reading);
  return { colors: reading.found.map(hexOf), ...(warning && { warning }) };
}
