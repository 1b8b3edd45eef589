import type { RunJob } from '../../../core/jobs.js';
import { SharedTasks, Task } from '../../../core/util/task.js';
import type { Clock } from '../../../dom/clock.js';
import type { Gpu } from '../../../surfaces/gpu/gpu.js';
import { ContextPool } from './context-pool.js';
import type { Cpu } from './cpu.js';
import { drawAll } from './draw.js';
import { Scheduler } from './scheduler.js';

/** What a runtime takes from the browser. Tests give it stand-ins, and step its clock by hand. */
export interface Platform {
  /** Without a document, that of the window which loaded the script. */
  clockFor(document?: Document): Clock;
  /** Fetches the GPU surface, which `createGpu` needs. */
  loadGpu(): Promise<unknown>;
  createGpu(onLost: (gpu: Gpu) => void): Gpu;
  /** How many contexts the package may hold. */
  mostContexts: number;
  cpu: Cpu;
  runJob: RunJob;
}

/** All that elements share: time, the scheduler, both surfaces, the worker, and the results of slow work. */
export class Runtime {
  readonly clock: Clock;
  readonly pool: ContextPool;
  readonly scheduler: Scheduler;
  readonly cpu: Cpu;
  readonly runJob: RunJob;
  readonly tasks = new SharedTasks();
  readonly #documents = new WeakMap<Document, Map<unknown, unknown>>();
  #gpuCode?: Task<unknown>;

  constructor(private readonly platform: Platform) {
    this.clock = platform.clockFor();
    this.pool = new ContextPool(this.clock, platform.mostContexts, (onLost) => platform.createGpu(onLost));
    this.scheduler = new Scheduler(this.clock, (draws) => drawAll(draws, this.clock));
    this.cpu = platform.cpu;
    this.runJob = platform.runJob;
  }

  /** Fetches the GPU's code, unless it is here or on its way. */
  fetchGpuCode(): Task<unknown> {
    if (!this.#gpuCode || this.#gpuCode.status === 'failed')
      this.#gpuCode = new Task(() => this.platform.loadGpu());
    return this.#gpuCode;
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
