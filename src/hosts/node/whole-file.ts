import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

/** The file appears whole or not at all, and an older one stays until then. */
export async function writeWhole(path: string, bytes: NodeJS.ReadableStream): Promise<void> {
  const partial = join(dirname(path), `.retro-media-${randomUUID()}`);
  const remove = (): void => rmSync(partial, { force: true });
  await mkdir(dirname(path), { recursive: true });
  process.on('exit', remove);
  try {
    await pipeline(bytes, createWriteStream(partial));
    await rename(partial, path);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
