// One input to one output: with no browser where that can be done, and with one where it cannot.
import { accessSync, constants } from 'node:fs';
import { RetroError, toRetroError } from '../../core/errors.js';
import { statOf, type Pair } from './batch.js';
import type { DrawFile, Drawn } from './draw-file.js';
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
  const write = (bytes: NodeJS.ReadableStream | Uint8Array): Promise<void> =>
    writeWhole(output, bytes).catch((error: unknown) => {
      throw toRetroError(error, 'media', `"${output}" cannot be written`);
    });

  const {
    settings,
    background,
    needsBrowser = /webm|mp4/.test(format) && 'Video is written by a browser.',
  } = look;
  const order = { ...file, input, format };

  async function withoutBrowser(isLastResort: boolean): Promise<string[]> {
    const drawn = await drawFile({ ...order, settings, background, isLastResort }, progress);
    signal.throwIfAborted();
    if (!('bytes' in drawn)) return inBrowser(drawn);
    await write(drawn.bytes);
    return drawn.warnings;
  }

  async function inBrowser(reason: Exclude<Drawn, { bytes: unknown }>): Promise<string[]> {
    const { drawInBrowser, NoBrowser } = await import('./browser/draw.js');
    let unwritten: RetroError | undefined;
    const listener = {
      progress,
      file: (bytes: NodeJS.ReadableStream) =>
        write(bytes).catch((error: RetroError) => void (unwritten = error)),
    };
    const warnings = await drawInBrowser({ ...order, look: look.attributes }, listener, signal).catch(
      (cause: unknown) => {
        if (!(cause instanceof NoBrowser)) throw cause;
        if (reason.canDoWithout) return withoutBrowser(true);
        throw look.error ?? new RetroError('webgl', `${reason.needsBrowser} ${cause.message}`, { cause });
      },
    );
    if (unwritten) throw unwritten;
    return warnings;
  }

  return needsBrowser ? inBrowser({ needsBrowser }) : withoutBrowser(false);
}
