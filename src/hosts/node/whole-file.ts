import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { chmod, mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** The file appears whole or not at all, and an older one stays until then. */
export async function writeWhole(
  path: string,
  bytes: NodeJS.ReadableStream | Uint8Array,
  mode?: number,
): Promise<void> {
  const partial = join(dirname(path), `.retro-media-${randomUUID()}`);
  const remove = (): void => rmSync(partial, { force: true });
  await mkdir(dirname(path), { recursive: true });
  process.on('exit', remove);
  try {
    await writeFile(partial, bytes);
    if (mode !== undefined) await chmod(partial, mode);
    await rename(partial, path);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
