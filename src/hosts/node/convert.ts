import { accessSync, constants } from 'node:fs';
import { RetroError, toRetroError } from '../../core/errors.js';
import type { OptionValue, PictureOptionName } from '../../core/options/table.js';
import { pairUp, refuse, statOf, type Pair } from './batch.js';
import { attributesOf, type Attribute } from './look.js';
import type { FileSettings, Format } from './protocol.js';
import { Session } from './browser/session.js';
import { writeWhole } from './whole-file.js';

/** A build script that awaits one call after another keeps its browser. */
const LINGER_MS = 500;

export interface Converted {
  input: string;
  output: string;
  warnings: string[];
}

export interface ConvertProgress {
  input: string;
  /** Of this input, from 0. */
  index: number;
  /** How much of this input is done, up to 1. */
  share: number;
}

type Look = { [Name in PictureOptionName]?: OptionValue };

export interface ConvertOptions extends FileSettings, Look {
  /** For a folder. By default a clip stays a clip, a GIF a GIF, and all else becomes PNG. */
  format?: Format;
  /** Cancels. The promise rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: ConvertProgress) => void;
  /** Called for each file as soon as it is written. */
  onFile?: (file: Converted) => void;
}

let session: Session | undefined;
let queue: Promise<unknown> = Promise.resolve();
let calls = 0;
let closing: NodeJS.Timeout | undefined;

function checkNumbers({ width, scale, start, duration }: FileSettings): void {
  const check = (name: string, value: unknown, least: number, most: number, isWhole = false): void => {
    if (
      value === undefined ||
      (typeof value === 'number' && value >= least && value <= most && !(isWhole && value % 1))
    )
      return;
    refuse(
      `${name}: ${value as string} is not valid. It takes a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}.`,
    );
  };
  check('width', width, 1, 16384);
  check('scale', scale, 1, 16384, true);
  check('start', start, 0, 86400);
  check('duration', duration, 0.001, 86400);
}

async function convertOne(
  open: Session,
  pair: Pair,
  look: Attribute[],
  settings: FileSettings,
  progress: (share: number) => void,
): Promise<Converted> {
  const { input, output, format } = pair;
  if (!statOf(input)?.isFile()) throw new RetroError('media', 'There is no such file.');
  accessSync(input, constants.R_OK);
  const offered: string[] = [];
  const offer = (path: string): string => offered[offered.push(open.site.offer(path)) - 1];
  const attributes = look.map(({ name, value, file }): [string, string] => [
    name,
    file ? `url(${offer(file)})` : value,
  ]);
  let unwritten: RetroError | undefined;
  const file = (bytes: NodeJS.ReadableStream): Promise<void> =>
    writeWhole(output, bytes).catch(
      (error: unknown) => void (unwritten = toRetroError(error, 'media', `"${output}" cannot be written`)),
    );
  try {
    const { warnings, error } = await open.fulfil(
      { ...settings, source: offer(input), format, attributes },
      { progress, file },
    );
    // The page knows files only by the addresses that they were offered at.
    if (unwritten ?? error)
      throw (
        unwritten ?? new RetroError(error!.code, error!.message.replace(/http:\/\/127\.0\.0\.1[^"]*\//g, ''))
      );
    return { input, output, warnings };
  } finally {
    for (const name of offered) open.site.withdraw(name);
  }
}

/**
 * Writes each input with the look. `output` is a file, whose extension chooses the format, or a folder.
 * If some inputs fail the rest are still written, and it then rejects with an `AggregateError` that names each.
 */
export async function convert(
  inputs: string | readonly string[],
  output: string,
  options: ConvertOptions = {},
): Promise<Converted[]> {
  const { width, scale, background, start, duration, audio, format, signal, onProgress, onFile, ...values } =
    options;
  const settings = { width, scale, background, start, duration, audio };
  checkNumbers(settings);
  const look = attributesOf(values);
  const pairs = pairUp(
    [inputs].flat(),
    output,
    format,
    look.flatMap(({ file }) => file ?? []),
  );

  async function convertAll(): Promise<Converted[]> {
    const [written, failures]: [Converted[], RetroError[]] = [[], []];
    for (const [index, pair] of pairs.entries()) {
      signal?.throwIfAborted();
      const progress = (share: number): void => onProgress?.({ input: pair.input, index, share });
      progress(0);
      const open = (session = session?.isClosed === false ? session : new Session());
      const cancel = (): void => open.close(signal!.reason);
      signal?.addEventListener('abort', cancel);
      try {
        await open.ready;
        const file = await convertOne(open, pair, look, settings, progress).catch((error: unknown) => {
          signal?.throwIfAborted();
          // A mistake in the look would be the same for every file.
          if (
            error instanceof RetroError &&
            /^(option|palette)$/.test(error.code) &&
            !error.message.startsWith('start:')
          )
            throw error;
          const code = error instanceof RetroError ? error.code : 'media';
          failures.push(new RetroError(code, `${pair.input}: ${(error as Error).message}`, { cause: error }));
        });
        if (file) written.push(file);
        if (file) onFile?.(file);
      } finally {
        signal?.removeEventListener('abort', cancel);
      }
    }
    if (failures.length)
      throw new AggregateError(failures, failures.map(({ message }) => message).join('\n'));
    return written;
  }

  clearTimeout(closing);
  calls++;
  const result = queue.then(convertAll);
  queue = result.catch(() => {});
  return result.finally(() => {
    if (!--calls) closing = setTimeout(() => session?.close(), LINGER_MS);
  });
}
