// What is to be converted: files, the pictures of a folder, what a pattern matches, and bytes.
import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { refuse } from './refuse.js';

export interface Input {
  /** For messages, and to name the output after. */
  name: string;
  /** A path, or the file itself. A backdrop has neither. */
  content?: string | Uint8Array;
}

/** Standard input or output. */
export const STREAM = '-';

const MEDIA = /\.(jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|bmp|ico|hei[cf]|mp4|m4v|mov|webm|mkv|ogv)$/i;

export function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    // A path that cannot be followed is named when it is read or written.
    return undefined;
  }
}

/** Hidden files, such as the `._` twins that macOS leaves, are passed over. */
const entriesOf = (folder: string, pattern: RegExp): string[] =>
  statOf(folder)?.isDirectory()
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.') && pattern.test(name))
        .sort(new Intl.Collator('en', { numeric: true }).compare)
        .map((name) => join(folder, name))
    : [];

/** Windows' shells leave `*` and `?` to the program, and ignore letter case. */
function matching(path: string): string[] {
  if (!/[*?]/.test(path) || statOf(path)) return [path];
  const source = basename(path).replace(/[^\w\s]/gu, (sign) =>
    sign === '*' ? '.*' : sign === '?' ? '.' : `\\u{${sign.codePointAt(0)!.toString(16)}}`,
  );
  return matching(dirname(path)).flatMap((folder) => entriesOf(folder, new RegExp(`^${source}$`, 'iu')));
}

async function inputsAt(path: string): Promise<Input[]> {
  if (path === STREAM) {
    if (process.stdin.isTTY) refuse('"-" reads a picture from a pipe, and there is none.');
    return [{ name: 'stdin', content: await buffer(process.stdin) }];
  }
  const stats = statOf(path);
  // A pipe can be read only once.
  if (stats?.isFIFO()) return [{ name: path, content: await readFile(path) }];
  const found = stats?.isDirectory() ? entriesOf(path, MEDIA) : matching(path);
  const files = found.filter((file) => !statOf(file)?.isDirectory());
  if (stats && !files.length) refuse(`The folder "${path}" has no picture or clip.`);
  return (files.length ? files : [path]).map((name) => ({ name, content: name }));
}

export async function listInputs(given: readonly unknown[]): Promise<Input[]> {
  const lists = given.map(async (input, index): Promise<Input[]> => {
    if (typeof input === 'string') return inputsAt(input);
    const content = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
    if (!(content instanceof Uint8Array)) refuse('An input is a path, or the bytes of a file in a Buffer.');
    return [{ name: given.length > 1 ? `picture-${index + 1}` : 'picture', content }];
  });
  return (await Promise.all(lists)).flat();
}
