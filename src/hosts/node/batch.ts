// Which file becomes which. All that can be refused is refused before anything is written.
import { statSync, type BigIntStats } from 'node:fs';
import { extname, join, parse, resolve } from 'node:path';
import { RetroError } from '../../core/errors.js';
import { FORMATS, type Format } from './protocol.js';

export interface Pair {
  input: string;
  output: string;
  format: Format;
}

export const refuse = (message: string): never => {
  throw new RetroError('option', message);
};

export function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    // A path that cannot be followed is named when it is read or written.
    return undefined;
  }
}

/** The same for all the names of one file: links, and other letter cases. */
const identityOf = (path: string): string => {
  const stats = statOf(path);
  return stats ? `${stats.dev} ${stats.ino}` : resolve(path);
};

const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

const asFormat = (name: string, owner: string): Format =>
  FORMATS.find((format) => format === name.toLowerCase()) ??
  refuse(`${owner} is not a format that can be written. Use ${FORMATS.join(', ')}.`);

/** In a folder, a clip stays a clip. */
function usualFormat(input: string): Format {
  const extension = extensionOf(input);
  if (/^(mp4|m4v|mov)$/.test(extension)) return 'mp4';
  return /^(webm|mkv|ogv)$/.test(extension) ? 'webm' : extension === 'gif' ? 'gif' : 'png';
}

/** @param alsoRead palettes and the like, which must not be overwritten either */
export function pairUp(
  inputs: readonly string[],
  output: string,
  format: string | undefined,
  alsoRead: string[],
): Pair[] {
  if (!inputs.length) refuse('Name at least one picture or clip.');
  const chosen = format === undefined ? undefined : asFormat(format, `"${format}"`);
  const isFolder = /[\\/]$/.test(output) || statOf(output)?.isDirectory();
  if (!isFolder && !extname(output))
    refuse(`"${output}" has no extension to choose a format by. End a folder with a slash.`);
  const pairs = inputs.map((input): Pair => {
    if (!isFolder)
      return { input, output, format: asFormat(extensionOf(output), `The extension of "${output}"`) };
    const own = chosen ?? usualFormat(input);
    return { input, output: join(output, `${parse(input).name}.${own}`), format: own };
  });

  const read = new Map([...inputs, ...alsoRead].map((path) => [identityOf(path), path]));
  const written = new Map<string, string>();
  for (const { input, output: path, format: own } of pairs) {
    if (chosen && own !== chosen) refuse(`The format is ${chosen}, but "${path}" says ${own}.`);
    const overwritten = read.get(identityOf(path));
    if (overwritten) refuse(`"${path}" would overwrite the input "${overwritten}". Choose another output.`);
    // macOS and Windows take names that differ only in case for one.
    const name = resolve(path).normalize().toLowerCase();
    if (written.has(name))
      refuse(
        `"${written.get(name)}" and "${input}" would both become "${path}". ${isFolder ? 'Convert them apart.' : 'Give a folder, ending in a slash.'}`,
      );
    written.set(name, input);
  }
  return pairs;
}
