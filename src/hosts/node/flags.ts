// Reads the command's words.
import { parseArgs } from 'node:util';
import type { BakeOptions } from './bake/options.js';
import { destinationOf } from './batch.js';
import type { ConvertOptions } from './convert.js';
import { BAKE_FLAGS, FIELD_FLAGS, FILE_FLAGS, LOOK_FLAGS, type Flag } from './flag-table.js';
import { statOf, STREAM } from './inputs.js';
import { isText } from './protocol.js';
import { refuse } from './refuse.js';

type Flags = Partial<Record<string, Flag>>;

const isInput = (word: string): boolean =>
  word === STREAM ||
  /[\\/]|\.[a-z]\w*$/i.test(word) ||
  (/^[a-z.]/i.test(word) && Boolean(statOf(word)?.isDirectory()));

/** Joins each flag to its value, as parseArgs knows neither optional values nor negative numbers. */
function joinValues(words: string[], flags: Flags): string[] {
  const joined: string[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === '--') return [...joined, ...words.slice(at)];
    const flag = words[at].startsWith('--') ? flags[words[at].slice(2)] : undefined;
    const next = words.at(at + 1);
    const isValue = next !== undefined && !/^-[a-z-]/i.test(next) && !(flag?.mayBeBare && isInput(next));
    if (flag?.value && isValue) joined.push(`${words[at]}=${words[++at]}`);
    else if (flag?.value && !flag.mayBeBare) refuse(`${words[at]} needs a value. ${flag.help}`);
    else joined.push(flag?.mayBeBare ? `${words[at]}=true` : words[at]);
  }
  return joined;
}

function readWords(
  words: string[],
  own: Flags,
): { values: Record<string, string | undefined>; positionals: string[] } {
  const flags: Flags = { ...own, ...LOOK_FLAGS };
  const types = Object.entries(flags).map(
    ([name, flag]) =>
      [
        name,
        { type: flag!.value ? 'string' : 'boolean', ...(flag!.short && { short: flag!.short }) },
      ] as const,
  );
  const { values, positionals } = parseArgs({
    args: joinValues(words, flags),
    options: Object.fromEntries(types),
    allowPositionals: true,
  });
  return { values: values as Record<string, string | undefined>, positionals };
}

const toCamelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** What to convert, or which help to show. */
export function parseFlags(
  words: string[],
): { inputs: string[]; output: string; options: ConvertOptions } | 'short' | 'all' {
  const { values, positionals } = readWords(words, { ...FIELD_FLAGS, ...FILE_FLAGS });
  const { help, output, 'no-audio': isSilent, ...rest } = values;
  if (help || !words.length) return positionals.includes('all') ? 'all' : 'short';
  // Text that is no number is left as it is, for the error to quote.
  const typed = Object.entries(rest).map(([name, text]) => [
    toCamelCase(name),
    FILE_FLAGS[name]?.value === 'number' && text && !Number.isNaN(Number(text)) ? Number(text) : text,
  ]);
  const { format } = destinationOf(undefined, rest.format);
  return {
    inputs: positionals,
    output:
      output || (isText(format) ? STREAM : refuse('Say where to write, as in -o photo.png or -o out/.')),
    options: { ...(Object.fromEntries(typed) as ConvertOptions), audio: !isSilent },
  };
}

/** For the words after `bake`. Nothing if the help is asked for. */
export function parseBakeFlags(words: string[]): { folder: string; options: BakeOptions } | undefined {
  const { values, positionals } = readWords(words, BAKE_FLAGS);
  const { help, ...options } = values;
  if (help) return undefined;
  if (positionals.length !== 1)
    refuse('Name one folder, as in retro-media bake dist. Quote a value that has spaces.');
  return { folder: positionals[0], options };
}
