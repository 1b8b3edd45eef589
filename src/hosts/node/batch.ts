// Which file becomes which. All that can be refused is refused before anything is written.
import { extname, join, parse, resolve } from 'node:path';
import type { Hex } from '../../core/color/hex.js';
import { clipFormat } from '../../core/files/animated-type.js';
import { statOf, STREAM, type Input } from './inputs.js';
import { FORMATS, isText, type Format } from './protocol.js';
import { refuse } from './refuse.js';

export interface Pair {
  input: Input;
  /** With nowhere to write, it is the name that the file would have in a folder. */
  output: string;
  format: Format;
  plate?: number;
}

/** Where files go. */
export interface Destination {
  kind: 'file' | 'folder' | 'stream' | 'memory';
  path: string;
  /** Nothing if each input is to have its usual one. */
  format?: Format;
}

const INK_NAMES: Partial<Record<Hex, string>> = {
  ...{ '#00aeef': 'cyan', '#ec008c': 'magenta', '#fff200': 'yellow', '#141213': 'black', '#000000': 'black' },
  ...{ '#ff0000': 'red', '#ffff00': 'yellow', '#00ff00': 'green', '#0000ff': 'blue', '#ff8000': 'orange' },
};

/** The same for all the names of one file: links, and other letter cases. */
const identityOf = (path: string): string => {
  const stats = statOf(path);
  return stats ? `${stats.dev} ${stats.ino}` : resolve(path);
};

const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

const asFormat = (name: string, owner: string): Format =>
  FORMATS.find((format) => format === String(name).toLowerCase()) ??
  refuse(`${owner} is not a format that can be written. Use ${FORMATS.join(', ')}.`);

/** In a folder, a clip stays a clip. */
function usualFormat({ name, content }: Input): Format {
  const head = content instanceof Uint8Array ? String.fromCharCode(...content.subarray(0, 12)) : '';
  const extension = extensionOf(name);
  if (/^(mp4|m4v|mov)$/.test(extension)) return 'mp4';
  if (/^(webm|mkv|ogv)$/.test(extension)) return 'webm';
  return extension === 'gif' || head.startsWith('GIF8') ? 'gif' : (clipFormat(head) ?? 'png');
}

export function destinationOf(path: string | undefined, formatName: string | undefined): Destination {
  const format = formatName === undefined ? undefined : asFormat(formatName, `"${formatName}"`);
  if (path === undefined) return { kind: 'memory', path: '', format };
  if (path === STREAM) {
    if (!format)
      refuse('Standard output has no extension to choose a format by. Add one, as in --format png.');
    if (process.stdout.isTTY && !isText(format) && format !== 'svg')
      refuse(`A terminal cannot show ${format}. Send it to a file with >, or use --format ans.`);
    return { kind: 'stream', path, format };
  }
  if (/[\\/]$/.test(path) || statOf(path)?.isDirectory()) return { kind: 'folder', path, format };
  if (!extname(path)) {
    // A device, such as a printer, has no extension.
    if (format && statOf(path)) return { kind: 'file', path, format };
    refuse(`"${path}" has no extension to choose a format by. End a folder with a slash.`);
  }
  const own = asFormat(extensionOf(path), `The extension of "${path}"`);
  if (format && format !== own && `a${own}` !== format)
    refuse(`The format is ${format}, but "${path}" says ${own}.`);
  return { kind: 'file', path, format: format ?? own };
}

/**
 * @param plates the inks, if each is to have a file
 * @param alsoRead palettes and the like, which must not be overwritten either
 */
export function pairUp(inputs: Input[], to: Destination, plates: readonly Hex[], alsoRead: string[]): Pair[] {
  const pairs = inputs.flatMap((input): Pair[] => {
    const format = to.format ?? usualFormat(input);
    const isNamed = to.kind === 'file' || to.kind === 'stream';
    const output = isNamed ? to.path : join(to.path, `${parse(input.name).name}.${format}`);
    if (!plates.length) return [{ input, output, format }];
    const { dir, name, ext } = parse(output);
    return plates.map((ink, index) => ({
      ...{ input, format, plate: index + 1 },
      output: join(dir, `${name}-${index + 1}-${INK_NAMES[ink] ?? ink.slice(1)}${ext}`),
    }));
  });
  if (to.kind === 'stream' && pairs.length > 1)
    refuse(
      `Standard output takes one file, and this makes ${pairs.length}. Give a folder, ending in a slash.`,
    );
  if (to.kind === 'stream' || to.kind === 'memory') return pairs;

  const paths = inputs.flatMap(({ content }) => (typeof content === 'string' ? [content] : []));
  const read = new Map([...paths, ...alsoRead].map((path) => [identityOf(path), path]));
  const written = new Map<string, string>();
  for (const { input, output } of pairs) {
    const overwritten = read.get(identityOf(output));
    if (overwritten) refuse(`"${output}" would overwrite the input "${overwritten}". Choose another output.`);
    // macOS and Windows take names that differ only in case for one.
    const name = resolve(output).normalize().toLowerCase();
    if (written.has(name))
      refuse(
        `"${written.get(name)}" and "${input.name}" would both become "${output}". ${to.kind === 'folder' ? 'Convert them apart.' : 'Give a folder, ending in a slash.'}`,
      );
    written.set(name, input.name);
  }
  return pairs;
}
