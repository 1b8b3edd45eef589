/** Keeps the most recently used results of a pure function. */
export class Cache<T> {
  readonly #entries = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  peek(key: string): T | undefined {
    return this.#entries.get(key);
  }

  get(key: string, make: () => T): T {
    const entries = this.#entries;
    const entry = entries.get(key) ?? make();
    entries.delete(key);
    entries.set(key, entry);
    if (entries.size > this.capacity) entries.delete(entries.keys().next().value!);
    return entry;
  }
}
