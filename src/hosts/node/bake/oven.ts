// Gets the files of an original into the site: from the cache where it can, and else by drawing them.
import { createHash } from 'node:crypto';
import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { lstat, readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { workersFor, type Work } from '../threads.js';
import { writeWhole } from '../whole-file.js';
import type { BakeOrder, Batch, DrawnFile } from './draw-set.js';

export type StoredFile = DrawnFile & { hash: string; length: number };
export type Stored = Batch<StoredFile>;

/** Twelve digits keep the files of thousands of pictures named `cover` apart. */
export const hashOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 12);

async function hashOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** Another release may draw otherwise, so the package's own code is part of every key. */
function hashOfCode(): string {
  const folder = new URL('.', import.meta.url);
  const names = readdirSync(folder).filter((name) => /^node.*\.js$/.test(name));
  return hashOf(Buffer.concat(names.sort().map((name) => readFileSync(new URL(name, folder)))));
}

export class Oven {
  /** Why the cache could not be written, if so. */
  cacheError?: Error;
  readonly #code = hashOfCode();
  readonly #idle: Work[];
  readonly #waiting: ((work: Work) => void)[] = [];
  /** By order, so that a picture on many pages is read once. */
  readonly #results = new Map<string, Promise<Stored>>();

  /** @param signal ends the threads */
  constructor(
    private readonly output: string,
    private readonly cache: string,
    private readonly signal: AbortSignal,
  ) {
    this.#idle = workersFor(availableParallelism(), signal).reverse();
  }

  /** @param lookFiles those that the settings name */
  bake(order: BakeOrder, stem: string, lookFiles: string[]): Promise<Stored> {
    const id = hashOf(Buffer.from(JSON.stringify([order, stem])));
    if (!this.#results.has(id))
      this.#results.set(
        id,
        this.#inTurn((work) => this.#bake(order, stem, lookFiles, work)),
      );
    return this.#results.get(id)!;
  }

  /** Writes a file whose name tells its content, unless it is there. */
  async put(name: string, bytes: Uint8Array): Promise<void> {
    const path = join(this.output, name);
    const present = await lstat(path).catch(() => undefined);
    if (!present?.isFile() || present.size !== bytes.length) await writeWhole(path, bytes);
  }

  /** One picture for each core is in memory at a time. */
  async #inTurn<T>(use: (work: Work) => Promise<T>): Promise<T> {
    const work = this.#idle.pop() ?? (await new Promise<Work>((resolve) => this.#waiting.push(resolve)));
    try {
      this.signal.throwIfAborted();
      return await use(work);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(work);
      else this.#idle.push(work);
    }
  }

  async #bake(order: BakeOrder, stem: string, lookFiles: string[], work: Work): Promise<Stored> {
    const contents = await Promise.all([order.input, ...lookFiles].map(hashOfFile));
    // Files count by their content, so the cache holds when the site is built in another place.
    const look = JSON.stringify(order.settings, (_, value: unknown) =>
      lookFiles.includes(value as string) ? 'file' : value,
    );
    const key = createHash('sha256')
      .update(JSON.stringify([this.#code, contents, order.layout, look]))
      .digest('hex');
    const entry = join(this.cache, key.slice(0, 32));
    const putAll = async ({ files }: Stored, bytes: Buffer): Promise<void> => {
      let end = 0;
      for (const { hash, length } of files) {
        const own = bytes.subarray(end, (end += length));
        if (hashOf(own) !== hash) throw new Error('The cache is damaged.');
        await this.put(`${stem}.${hash}.png`, own);
      }
    };

    try {
      // An entry is a line of JSON, and then the bytes of each file.
      const cached = await readFile(entry);
      const lineEnd = cached.indexOf('\n');
      const stored = JSON.parse(cached.toString('utf8', 0, lineEnd)) as Stored;
      await putAll(stored, cached.subarray(lineEnd + 1));
      return stored;
    } catch {
      // It is new or damaged, and so is drawn.
    }
    const batch = await work(order, () => {});
    this.signal.throwIfAborted();
    const stored = {
      ...batch,
      files: batch.files.map(({ bytes, ...file }) => ({
        ...file,
        hash: hashOf(bytes),
        length: bytes.length,
      })),
    };
    const bytes = Buffer.concat(batch.files.map((file) => file.bytes));
    await putAll(stored, bytes);
    await writeWhole(entry, Buffer.concat([Buffer.from(`${JSON.stringify(stored)}\n`), bytes])).catch(
      (error: Error) => (this.cacheError = error),
    );
    return stored;
  }
}
