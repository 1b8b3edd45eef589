// The command's flags and its help, from the options table.
import { parseArgs } from 'node:util';
import { attributeOf, options, pictureOptionNames, type Option } from '../../core/options/table.js';
import { refuse } from './batch.js';
import type { BakeOptions } from './bake/options.js';
import type { ConvertOptions } from './convert.js';
import { FORMATS } from './protocol.js';

interface Flag {
  short?: string;
  /** What the help calls its value. A switch has none. */
  value?: 'path' | 'number' | 'name' | 'colour' | 'selector' | 'value';
  /** It means something without its value too. */
  mayBeBare?: boolean;
  help: string;
}

const FILE_FLAGS: Record<string, Flag> = {
  output: {
    short: 'o',
    value: 'path',
    help: `A file, whose extension chooses the format (${FORMATS.join(', ')}), or a folder, ending in a slash.`,
  },
  format: {
    value: 'name',
    help: 'The format for a folder. By default a clip stays a clip, a GIF a GIF, and all else becomes PNG.',
  },
  width: {
    value: 'number',
    help: "The width in CSS pixels that the look is laid out at. The default is the source's own.",
  },
  scale: {
    value: 'number',
    help: 'Writes plain cells, with this many pixels for each. By default the file is as the element shows.',
  },
  background: { value: 'colour', help: 'A CSS colour under transparent cells.' },
  start: { value: 'number', help: 'Where to begin in a clip, in seconds.' },
  duration: { value: 'number', help: 'Seconds to write.' },
  'no-audio': { help: 'Leaves the sound out.' },
  help: { short: 'h', help: 'Shows this.' },
};

const BAKE_FLAGS: Record<string, Flag> = {
  select: {
    value: 'selector',
    help: 'Wraps and bakes these plain pictures too, as in --select "article img".',
  },
  base: {
    value: 'path',
    help: 'Where the folder is served, if not at the root: /blog/, or a whole address.',
  },
  cache: {
    value: 'path',
    help: 'Keeps pictures between runs. The default is node_modules/.cache/retro-media.',
  },
  help: FILE_FLAGS.help,
};

const LOOK_FLAGS = Object.fromEntries(
  pictureOptionNames.map((name): [string, Flag] => {
    const { kind, description, on, default: initial }: Option<unknown> = options[name];
    const help = `${description} It takes ${kind.accepts().replace('url(…)', 'a file')}. The default is ${initial}.`;
    return [attributeOf(name), { value: 'value', mayBeBare: on !== undefined, help }];
  }),
);

type Flags = Partial<Record<string, Flag>>;

const describe = (flags: Record<string, Flag>): string =>
  Object.entries(flags)
    .map(([name, { short, value, mayBeBare, help }]) => {
      const usage = `${short ? `-${short}, ` : ''}--${name}${value ? (mayBeBare ? ` [${value}]` : ` <${value}>`) : ''}`;
      return `  ${usage}\n${help.replace(/(.{1,92})(?: |$)/g, '      $1\n')}`;
    })
    .join('');

export const HELP = `Usage: retro-media <files…> [options] -o <output>
       retro-media bake <folder> [options]

  retro-media photo.jpg --preset ink -o photo.png
  retro-media photos/*.jpg --enhance --palette brand.gpl --width 800 -o out/
  retro-media clip.mp4 --preset gameboy -o clip.gif

Pictures need no browser. Video and characters use an installed Chrome, Chromium or Edge.
CHROME_PATH chooses one. For a built site, see retro-media bake --help.

The file:
${describe(FILE_FLAGS)}
The look:
${describe(LOOK_FLAGS)}`;

export const BAKE_HELP = `Usage: retro-media bake <folder> [options]

  retro-media bake dist
  retro-media bake _site --select "article img" --preset ink

Rewrites a built site in place, so that its pictures arrive with their look. It needs no browser.

${describe(BAKE_FLAGS)}
Each flag of the look in retro-media --help stands for what the site's CSS says.
An element's attributes overrule it.
`;

/** Joins each flag to its value, as parseArgs knows neither optional values nor negative numbers. */
function joinValues(words: string[], flags: Flags): string[] {
  const joined: string[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === '--') return [...joined, ...words.slice(at)];
    const flag = words[at].startsWith('--') ? flags[words[at].slice(2)] : undefined;
    const next = words.at(at + 1);
    const isValue =
      next !== undefined && !/^-[a-z-]/i.test(next) && !(flag?.mayBeBare && /[\\/]|\.[a-z]\w*$/i.test(next));
    if (flag?.value && isValue) joined.push(`${words[at]}=${words[++at]}`);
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

/** Nothing if the help is asked for. */
export function parseFlags(
  words: string[],
): { inputs: string[]; output: string; options: ConvertOptions } | undefined {
  const { values, positionals } = readWords(words, FILE_FLAGS);
  const { help, output, 'no-audio': isSilent, ...rest } = values;
  if (help || !words.length) return undefined;
  // Text that is no number is left as it is, for the error to quote.
  const typed = Object.entries(rest).map(([name, text]) => [
    name,
    FILE_FLAGS[name]?.value === 'number' && !Number.isNaN(Number(text)) ? Number(text) : text,
  ]);
  return {
    inputs: positionals,
    output: output || refuse('Say where to write, as in -o photo.png or -o out/.'),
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
