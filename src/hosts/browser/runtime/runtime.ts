import type { Gpu } from '../../../surfaces/gpu/gpu.js';
import type { Clock } from '../../../dom/clock.js';
import { SharedTasks } from '../../../core/util/task.js';
import type { RunInWorker } from '../worker/protocol.js';
import { ContextPool } from './context-pool.js';
import { drawAll } from './draw.js';
import { Scheduler } from './scheduler.js';

/** What a runtime takes from the browser. Tests give it stand-ins, and step its clock by hand. */
export interface Platform {
  /** Without a document, that of the window which loaded the script. */
  clockFor(document?: Document): Clock;
  createGpu(onLost: (gpu: Gpu) => void): Gpu;
  /** How many contexts the package may hold. */
  mostContexts: number;
  runInWorker: RunInWorker;
}

/** All that elements share: time, the scheduler, contexts, the worker, and the results of slow work. */
export class Runtime {
  readonly clock: Clock;
  readonly pool: ContextPool;
  readonly scheduler: Scheduler;
  readonly runInWorker: RunInWorker;
  readonly tasks = new SharedTasks();
  readonly #documents = new WeakMap<Document, Map<unknown, unknown>>();

  constructor(private readonly platform: Platform) {
    this.clock = platform.clockFor();
    this.pool = new ContextPool(this.clock, platform.mostContexts, (onLost) => platform.createGpu(onLost));
    this.scheduler = new Scheduler(this.clock, (draws) => drawAll(draws, this.clock));
    this.runInWorker = platform.runInWorker;
  }

  clockFor(document: Document): Clock {
    return this.#once(document, 'clock', () => this.platform.clockFor(document));
  }

  /** The one instance of a class that the elements of a document share. */
  sharedIn<T>(document: Document, Shared: new (document: Document, runtime: Runtime) => T): T {
    return this.#once(document, Shared, () => new Shared(document, this));
  }

  #once<T>(document: Document, key: unknown, make: () => T): T {
    const made = this.#documents.get(document) ?? new Map<unknown, unknown>();
    this.#documents.set(document, made);
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as T;
  }
}
