// The command's flags and its help, from the options table.
import { parseArgs } from 'node:util';
import { attributeOf, options, pictureOptionNames, type Option } from '../../core/options/table.js';
import { refuse } from './batch.js';
import type { ConvertOptions } from './convert.js';
import { FORMATS } from './protocol.js';

interface Flag {
  short?: string;
  /** What the help calls its value. A switch has none. */
  value?: 'path' | 'number' | 'name' | 'colour' | 'value';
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

const LOOK_FLAGS = Object.fromEntries(
  pictureOptionNames.map((name): [string, Flag] => {
    const { kind, description, on, default: initial }: Option<unknown> = options[name];
    const help = `${description} It takes ${kind.accepts().replace('url(…)', 'a file')}. The default is ${initial}.`;
    return [attributeOf(name), { value: 'value', mayBeBare: on !== undefined, help }];
  }),
);

const FLAGS: Partial<Record<string, Flag>> = { ...FILE_FLAGS, ...LOOK_FLAGS };

const describe = (flags: Record<string, Flag>): string =>
  Object.entries(flags)
    .map(([name, { short, value, mayBeBare, help }]) => {
      const usage = `${short ? `-${short}, ` : ''}--${name}${value ? (mayBeBare ? ` [${value}]` : ` <${value}>`) : ''}`;
      return `  ${usage}\n${help.replace(/(.{1,92})(?: |$)/g, '      $1\n')}`;
    })
    .join('');

export const HELP = `Usage: retro-media <files…> [options] -o <output>

  retro-media photo.jpg --preset ink -o photo.png
  retro-media photos/*.jpg --enhance --palette brand.gpl --width 800 -o out/
  retro-media clip.mp4 --preset gameboy -o clip.gif

Pictures need no browser. Video and characters use an installed Chrome, Chromium or Edge.
CHROME_PATH chooses one.

The file:
${describe(FILE_FLAGS)}
The look:
${describe(LOOK_FLAGS)}`;

/** Joins each flag to its value, as parseArgs knows neither optional values nor negative numbers. */
function joinValues(words: string[]): string[] {
  const joined: string[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === '--') return [...joined, ...words.slice(at)];
    const flag = words[at].startsWith('--') ? FLAGS[words[at].slice(2)] : undefined;
    const next = words.at(at + 1);
    const isValue =
      next !== undefined && !/^-[a-z-]/i.test(next) && !(flag?.mayBeBare && /[\\/]|\.[a-z]\w*$/i.test(next));
    if (flag?.value && isValue) joined.push(`${words[at]}=${words[++at]}`);
    else joined.push(flag?.mayBeBare ? `${words[at]}=true` : words[at]);
  }
  return joined;
}

/** Nothing if the help is asked for. */
export function parseFlags(
  words: string[],
): { inputs: string[]; output: string; options: ConvertOptions } | undefined {
  const types = Object.entries(FLAGS).map(
    ([name, flag]) =>
      [
        name,
        { type: flag!.value ? 'string' : 'boolean', ...(flag!.short && { short: flag!.short }) },
      ] as const,
  );
  const { values, positionals } = parseArgs({
    args: joinValues(words),
    options: Object.fromEntries(types),
    allowPositionals: true,
  });
  const { help, output, 'no-audio': isSilent, ...rest } = values as Record<string, string | undefined>;
  if (help || !words.length) return undefined;
  // Text that is no number is left as it is, for the error to quote.
  const typed = Object.entries(rest).map(([name, text]) => [
    name,
    FLAGS[name]!.value === 'number' && !Number.isNaN(Number(text)) ? Number(text) : text,
  ]);
  return {
    inputs: positionals,
    output: output || refuse('Say where to write, as in -o photo.png or -o out/.'),
    options: { ...(Object.fromEntries(typed) as ConvertOptions), audio: !isSilent },
  };
}
