// One input to one output: with no browser where that can be done, and with one where it cannot.
import { accessSync, constants } from 'node:fs';
import { Readable } from 'node:stream';
import { RetroError, toRetroError } from '../../core/errors.js';
import { statOf, type Pair } from './batch.js';
import type { DrawFile } from './draw-file.js';
import type { Look } from './look.js';
import type { FileSettings } from './protocol.js';
import { writeWhole } from './whole-file.js';

export interface Conversion {
  look: Look;
  file: FileSettings;
  signal: AbortSignal;
}

/** Resolves to the warnings. */
export async function convertFile(
  { input, output, format }: Pair,
  { look, file, signal }: Conversion,
  drawFile: DrawFile,
  progress: (share: number) => void,
): Promise<string[]> {
  if (!statOf(input)?.isFile()) throw new RetroError('media', 'There is no such file.');
  accessSync(input, constants.R_OK);
  const write = (bytes: NodeJS.ReadableStream): Promise<void> =>
    writeWhole(output, bytes).catch((error: unknown) => {
      throw toRetroError(error, 'media', `"${output}" cannot be written`);
    });

  const {
    settings,
    background,
    needsBrowser = /webm|mp4/.test(format) && 'Video is written by a browser.',
  } = look;
  const drawn = needsBrowser
    ? { needsBrowser }
    : await drawFile({ ...file, input, format, settings, background }, progress);
  signal.throwIfAborted();
  if ('bytes' in drawn) return write(Readable.from([drawn.bytes])).then(() => drawn.warnings);

  const { drawInBrowser, NoBrowser } = await import('./browser/draw.js');
  let unwritten: RetroError | undefined;
  const listener = {
    progress,
    file: (bytes: NodeJS.ReadableStream) =>
      write(bytes).catch((error: RetroError) => void (unwritten = error)),
  };
  const warnings = await drawInBrowser(
    { ...file, input, format, look: look.attributes },
    listener,
    signal,
  ).catch((error: unknown) => {
    throw error instanceof NoBrowser
      ? (look.error ?? new RetroError('webgl', `${drawn.needsBrowser} ${error.message}`, { cause: error }))
      : error;
  });
  if (unwritten) throw unwritten;
  return warnings;
}
