import { RetroError } from '../../core/errors.js';
import type { OptionValue, PictureOptionName } from '../../core/options/table.js';
import { pairUp, refuse } from './batch.js';
import { convertFile } from './convert-file.js';
import type { DrawFile } from './draw-file.js';
import { attributesOf, lookOf, type Look } from './look.js';
import type { FileSettings, Format } from './protocol.js';
import { workersFor } from './threads.js';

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

type LookOptions = { [Name in PictureOptionName]?: OptionValue };

export interface ConvertOptions extends FileSettings, LookOptions {
  /** For a folder. By default a clip stays a clip, a GIF a GIF, and all else becomes PNG. */
  format?: Format;
  /** Cancels. The promise rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: ConvertProgress) => void;
  /** Called for each file as soon as it is written. */
  onFile?: (file: Converted) => void;
}

/** Calls take turns, as each keeps every core busy. */
let queue: Promise<unknown> = Promise.resolve();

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

/** A mistake in the look would be the same for every file, and so would the lack of a browser that the look needs. */
const isSameForAll = (error: Error, look: Look): boolean =>
  error instanceof RetroError &&
  (/^(option|palette)$/.test(error.code)
    ? !error.message.startsWith('start:')
    : Boolean(look.needsBrowser) && error.cause instanceof Error && error.code === 'webgl');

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
  const attributes = attributesOf(values);
  const pairs = pairUp(
    [inputs].flat(),
    output,
    format,
    attributes.flatMap(({ file }) => file ?? []),
  );

  async function convertAll(): Promise<Converted[]> {
    const look = await lookOf(attributes, background);
    const ending = new AbortController();
    const conversion = { look, file: settings, signal: ending.signal };
    const outcomes: (Converted | RetroError)[] = [];
    const waiting = pairs.entries();

    async function work(drawFile: DrawFile): Promise<void> {
      for (const [index, pair] of waiting) {
        const { input } = pair;
        const progress = (share: number): void => {
          try {
            onProgress?.({ input, index, share });
          } catch (error) {
            // It is the caller's own fault, and not this file's.
            ending.abort(error);
          }
        };
        ending.signal.throwIfAborted();
        progress(0);
        const outcome = await convertFile(pair, conversion, drawFile, progress).then(
          (warnings) => ({ input, output: pair.output, warnings }),
          (error: Error) => {
            ending.signal.throwIfAborted();
            if (isSameForAll(error, look)) throw error;
            const code = error instanceof RetroError ? error.code : 'media';
            return new RetroError(code, `${input}: ${error.message}`, { cause: error });
          },
        );
        outcomes[index] = outcome;
        if (!(outcome instanceof Error)) onFile?.(outcome);
      }
    }

    const cancel = (): void => ending.abort(signal!.reason);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', cancel);
    const drawers = workersFor(look.needsBrowser ? 1 : pairs.length, ending.signal);
    // The first to throw ends the others, and nothing is written once this has settled.
    await Promise.all(
      drawers.map((drawFile) => work(drawFile).catch((error: unknown) => ending.abort(error))),
    );
    signal?.removeEventListener('abort', cancel);
    ending.signal.throwIfAborted();
    ending.abort();
    const failures = outcomes.filter((outcome) => outcome instanceof Error);
    if (failures.length)
      throw new AggregateError(failures, failures.map(({ message }) => message).join('\n'));
    return outcomes as Converted[];
  }

  const result = queue.then(convertAll);
  queue = result.catch(() => {});
  return result;
}
