import { RetroError } from '../../core/errors.js';
import { backdropDefaults } from '../../core/options/defaults.js';
import {
  attributeOf,
  fieldOptionNames,
  type FieldOptionName,
  type OptionName,
  type OptionValue,
  type PictureOptionName,
} from '../../core/options/table.js';
import { attributesOf } from './attributes.js';
import { destinationOf, pairUp, type Pair } from './batch.js';
import { convertFile, type Conversion } from './convert-file.js';
import type { DrawFile } from './draw-file.js';
import { splitSettings, type FileSettings } from './file-settings.js';
import { listInputs } from './inputs.js';
import type { Format } from './protocol.js';
import { prepare } from './recipe.js';
import { refuse } from './refuse.js';
import { workersFor } from './threads.js';

export interface Converted {
  input: string;
  output: string;
  warnings: string[];
}

/** `Buffer`, in a way that compiles without Node's types too. */
type NodeBuffer = typeof globalThis extends { Buffer: { alloc(size: number): infer Own } } ? Own : Uint8Array;

/** A file that was not written anywhere. `output` is the name that it would have in a folder. */
export interface ConvertedData extends Converted {
  data: NodeBuffer;
}

export interface ConvertProgress {
  input: string;
  /** Of this file, from 0. */
  index: number;
  /** How many files there are to write. */
  count: number;
  /** How much of this file is done, up to 1. */
  share: number;
}

type LookOptions = { [Name in PictureOptionName | Exclude<FieldOptionName, 'loop'>]?: OptionValue };

export interface ConvertOptions extends FileSettings, LookOptions {
  /** Where no extension says. By default a clip stays a clip, a GIF a GIF, and all else becomes PNG. */
  format?: Format;
  /** Cancels. The promise rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: ConvertProgress) => void;
  /** Called for each file as soon as it is written. */
  onFile?: (file: Converted) => void;
}

/** Paths of files or folders, and the bytes of files. A backdrop has none. */
export type ConvertInputs = string | Uint8Array | readonly (string | Uint8Array)[] | null;

/** Calls take turns, as each keeps every core busy. */
let queue: Promise<unknown> = Promise.resolve();

/** A mistake in the look would be the same for every file, and so would the lack of a browser that the look needs. */
const isSameForAll = (error: Error, { needsBrowser }: Pick<Conversion, 'needsBrowser'>): boolean =>
  error instanceof RetroError &&
  (/^(option|palette)$/.test(error.code)
    ? !error.message.startsWith('start:')
    : Boolean(needsBrowser) && error.cause instanceof Error && error.code === 'webgl');

async function convertAll(
  pairs: Pair[],
  common: Omit<Conversion, 'signal'>,
  { signal, onProgress, onFile }: ConvertOptions,
): Promise<Converted[]> {
  const ending = new AbortController();
  const conversion = { ...common, signal: ending.signal };
  const outcomes: (Converted | RetroError)[] = [];
  const waiting = pairs.entries();

  async function work(drawFile: DrawFile): Promise<void> {
    for (const [index, pair] of waiting) {
      const input = pair.input.name;
      const progress = (share: number): void => {
        try {
          onProgress?.({ input, index, count: pairs.length, share });
        } catch (error) {
          // It is the caller's own fault, and not this file's.
          ending.abort(error);
        }
      };
      ending.signal.throwIfAborted();
      progress(0);
      const outcome = await convertFile(pair, conversion, drawFile, progress).then(
        (result) => ({ input, output: pair.output, ...result }),
        (error: Error) => {
          ending.signal.throwIfAborted();
          if (isSameForAll(error, common)) throw error;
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
  const drawers = workersFor(common.needsBrowser ? 1 : pairs.length, ending.signal);
  // The first to throw ends the others, and nothing is written once this has settled.
  await Promise.all(drawers.map((drawFile) => work(drawFile).catch((error: unknown) => ending.abort(error))));
  signal?.removeEventListener('abort', cancel);
  ending.signal.throwIfAborted();
  ending.abort();
  const failures = outcomes.filter((outcome) => outcome instanceof Error);
  // All the plates of a bad file fail alike.
  if (failures.length)
    throw new AggregateError(failures, [...new Set(failures.map(({ message }) => message))].join('\n'));
  return outcomes as Converted[];
}

/** With no output, nothing is written, and each result has its file as `data`. */
export function convert(inputs: ConvertInputs, options?: ConvertOptions): Promise<ConvertedData[]>;
export function convert(
  inputs: ConvertInputs,
  output: null,
  options?: ConvertOptions,
): Promise<ConvertedData[]>;
/**
 * Writes each input with the look. `output` is a file, whose extension chooses the format, or a folder.
 * If some inputs fail the rest are still written, and it then rejects with an `AggregateError` that names each.
 */
export function convert(
  inputs: ConvertInputs,
  output: string,
  options?: ConvertOptions,
): Promise<Converted[]>;
export async function convert(
  inputs: ConvertInputs,
  output?: string | null | ConvertOptions,
  options: ConvertOptions = {},
): Promise<Converted[]> {
  if (output && typeof output === 'object') return convert(inputs, null, output);
  const [file, { format, signal, onProgress, onFile, ...values }] = splitSettings(options);
  const given = [inputs ?? []].flat();
  if ('height' in values) refuse('There is no height. Give it with the width, as in size: "800x480".');
  const stated = attributesOf(values);
  const ofField = stated.find(({ name }) => (fieldOptionNames as OptionName[]).includes(name));
  if (given.length && ofField)
    refuse(
      `${attributeOf(ofField.name)} is for a backdrop, which is made with no input. Leave out one of the two.`,
    );
  if (!given.length && !ofField)
    refuse('Name at least one picture or clip, - for a pipe, or a backdrop, as in --field clouds.');
  const asked = destinationOf(output ?? undefined, format);
  // A panel and a press take stills.
  const to = { ...asked, format: asked.format ?? (file.panel || file.plates ? 'png' : undefined) };
  const result = queue.then(async () => {
    const preparation = await (ofField
      ? prepare(
          [...stated, ...attributesOf({ loop: file.loop })],
          { ...file, loop: undefined },
          to,
          backdropDefaults,
        )
      : prepare(stated, file, to));
    const { recipe, plates, filesRead } = preparation;
    if (recipe.settings.field.name === 'url')
      refuse('A picture is no field here. Name it as the input, and give the box with --size.');
    const sources = ofField ? [{ name: recipe.settings.field.name }] : await listInputs(given);
    const pairs = pairUp(sources, to, plates, filesRead);
    const common = { ...preparation, to };
    return convertAll(pairs, common, { signal, onProgress, onFile });
  });
  queue = result.catch(() => {});
  return result;
}
