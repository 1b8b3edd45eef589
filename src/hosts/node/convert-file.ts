// One input to one output: with no browser where that can be done, and with one where it cannot.
import { accessSync, constants } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { RetroError, toRetroError } from '../../core/errors.js';
import type { Destination, Pair } from './batch.js';
import type { DrawFile, Drawn } from './draw-file.js';
import { statOf } from './inputs.js';
import { isVideo, type Order } from './protocol.js';
import type { Preparation } from './recipe.js';
import { replaceFile, type Bytes } from './whole-file.js';

export interface Conversion extends Preparation {
  to: Destination;
  signal: AbortSignal;
}

/** Resolves to the file, if it is kept in memory. */
async function deliver(bytes: Bytes, path: string, { kind }: Destination): Promise<Buffer | void> {
  if (kind === 'file' || kind === 'folder') return replaceFile(path, bytes);
  const data = bytes instanceof Uint8Array ? Buffer.from(bytes) : await buffer(bytes);
  return kind === 'memory' ? data : promisify<Buffer>(process.stdout.write.bind(process.stdout))(data);
}

export async function convertFile(
  { input: { content }, output, format, plate }: Pair,
  conversion: Conversion,
  drawFile: DrawFile,
  progress: (share: number) => void,
): Promise<{ warnings: string[]; data?: Buffer }> {
  const { recipe, attributes, error, to, signal } = conversion;
  if (typeof content === 'string') {
    if (!statOf(content)?.isFile()) throw new RetroError('media', 'There is no such file.');
    accessSync(content, constants.R_OK);
  } else if (content?.length === 0) throw new RetroError('media', 'It is empty.');
  const order: Order = { ...recipe, look: { ...recipe.look, plate }, format, isUsualFormat: !to.format };
  let data: Buffer | void;
  const write = async (bytes: Bytes): Promise<void> => {
    data = await deliver(bytes, output, to).catch((cause: unknown) => {
      throw toRetroError(cause, 'media', `"${output}" cannot be written`);
    });
  };

  async function withoutBrowser(isLastResort: boolean): Promise<string[]> {
    const drawn = await drawFile({ ...order, content, isLastResort }, progress);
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
        write(bytes).catch((failure: RetroError) => void (unwritten = failure)),
    };
    const warnings = await drawInBrowser({ order, content, attributes }, listener, signal).catch(
      (cause: unknown) => {
        if (!(cause instanceof NoBrowser)) throw cause;
        if (reason.canDoWithout) return withoutBrowser(true);
        throw error ?? new RetroError('webgl', `${reason.needsBrowser} ${cause.message}`, { cause });
      },
    );
    if (unwritten) throw unwritten;
    return warnings;
  }

  const { needsBrowser = isVideo(format) && 'Video is written by a browser.' } = conversion;
  const warnings = await (needsBrowser ? inBrowser({ needsBrowser }) : withoutBrowser(false));
  return { warnings: [...conversion.warnings, ...warnings], ...(data! && { data }) };
}
