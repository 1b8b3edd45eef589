/** zone.js replaces the `Promise` class, so `instanceof` misses what an async function returns. */
export const isPromise = <T>(value: T | Promise<T>): value is Promise<T> =>
  typeof (value as Partial<Promise<T>> | undefined)?.then === 'function';

/** As `then`, but a value that is there already is used at once. */
export const andThen = <T, Next>(value: T | Promise<T>, use: (value: T) => Next): Next | Promise<Next> =>
  isPromise(value) ? value.then(use) : use(value);

export type Work<T> = () => T | Promise<T>;

/** One run of work that may take time and may fail. To try again, make another. */
export class Task<T> {
  status: 'pending' | 'done' | 'failed' = 'pending';
  /** Those who use the result. Each is called when the work ends. */
  readonly users = new Set<() => void>();
  #outcome: unknown;

  constructor(work: Work<T>) {
    const result = work();
    if (!isPromise(result)) this.#end('done', result);
    else {
      result.then(
        (value) => this.#end('done', value),
        (error: unknown) => this.#end('failed', error),
      );
    }
  }

  /** Nothing while it is pending. Throws what the work threw. */
  read(): T | undefined {
    if (this.status === 'failed') throw this.#outcome;
    return this.#outcome as T | undefined;
  }

  #end(status: 'done' | 'failed', outcome: unknown): void {
    this.status = status;
    this.#outcome = outcome;
    for (const user of [...this.users]) user();
  }
}

/** Results that nobody uses are kept up to this number, as a page often returns to a look. */
const SPARE = 32;

/** Lets all who need the same work share one task. A task stays for as long as it has users. */
export class SharedTasks {
  /** Least recently asked for first. */
  readonly #tasks = new Map<string, Task<unknown>>();

  has(key: string): boolean {
    return this.#tasks.has(key);
  }

  /** A task that failed is not handed out again. */
  get<T>(key: string, work: Work<T>): Task<T> {
    const tasks = this.#tasks;
    const known = tasks.get(key) as Task<T> | undefined;
    const task = known && known.status !== 'failed' ? known : new Task(work);
    tasks.delete(key);
    const unused = known ? [] : [...tasks].filter(([, { users }]) => !users.size);
    for (const [old] of unused.slice(0, -SPARE)) tasks.delete(old);
    tasks.set(key, task);
    return task;
  }
}
