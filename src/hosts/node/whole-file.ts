import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { chmod, mkdir, readlink, realpath, rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { statOf } from './inputs.js';

export type Bytes = NodeJS.ReadableStream | Uint8Array;

/** On Windows a viewer or a virus scanner that has a file open keeps it from being replaced, mostly for a moment. */
const WAITS_MS = process.platform === 'win32' ? [50, 100, 200, 400, 800, 1600, 3200] : [];

async function moveOver(from: string, to: string): Promise<void> {
  for (const wait of WAITS_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!/^E(PERM|BUSY|ACCES)$/.test((error as NodeJS.ErrnoException).code!)) throw error;
      await setTimeout(wait);
    }
  }
  await rename(from, to);
}

/** The file appears whole or not at all, and an older one stays until then. */
export async function writeWhole(path: string, bytes: Bytes, mode?: number): Promise<void> {
  const partial = join(dirname(path), `.retro-media-${randomUUID()}`);
  const remove = (): void => rmSync(partial, { force: true });
  await mkdir(dirname(path), { recursive: true });
  process.on('exit', remove);
  try {
    await writeFile(partial, bytes, { mode });
    // The umask may have taken something away.
    if (mode !== undefined) await chmod(partial, mode);
    await moveOver(partial, path);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Where a path leads, though there may be no file there yet. */
const targetOf = (path: string): Promise<string> =>
  realpath(path).catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? path : targetOf(resolve(await realpath(dirname(path)), link));
  });

/** As a shell's `>` would: a link is followed, a file keeps its mode, and a device or a pipe is written to. */
export async function replaceFile(path: string, bytes: Bytes): Promise<void> {
  const present = statOf(path);
  if (present && !present.isFile()) return writeFile(path, bytes);
  return writeWhole(await targetOf(path), bytes, present && Number(present.mode));
}
