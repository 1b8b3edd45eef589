import type { Cancel, Clock } from '../util/clock.js';
import type { Reply, Request, RunInWorker } from '../worker/protocol.js';

const IDLE_MS = 5000;
/** A job goes to this many workers before it fails. The first may have met a passing fault of the network. */
const ATTEMPTS = 2;

interface Pending {
  request: Request;
  attempts: number;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** Starts the worker when there is a job, and stops it when there has been none for a while. */
export class WorkerClient {
  readonly #pending = new Map<number, Pending>();
  #worker?: Worker;
  #cancelStop?: Cancel;
  #lastId = 0;

  constructor(
    private readonly clock: Clock,
    private readonly createWorker: () => Worker,
  ) {}

  readonly run: RunInWorker = (name, input) =>
    new Promise((resolve, reject) =>
      this.#send({ request: { id: ++this.#lastId, name, input }, attempts: 0, resolve, reject }),
    );

  #send(job: Pending): void {
    this.#cancelStop?.();
    job.attempts++;
    try {
      (this.#worker ??= this.#start()).postMessage(job.request);
      this.#pending.set(job.request.id, job);
    } catch (error) {
      this.#failed(job, error);
    }
  }

  #failed(job: Pending, error: unknown): void {
    if (job.attempts < ATTEMPTS) this.#send(job);
    else job.reject(error);
  }

  #start(): Worker {
    const worker = this.createWorker();
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const job = this.#pending.get(reply.id)!;
      this.#pending.delete(reply.id);
      if ('error' in reply) job.reject(reply.error);
      else job.resolve(reply.result as never);
      if (!this.#pending.size) this.#cancelStop = this.clock.after(IDLE_MS, () => this.#stop());
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const error = new Error(
        event.message ||
          'retro-media-worker.js did not load. Serve it beside the main script, and allow it in worker-src',
      );
      const jobs = [...this.#pending.values()];
      this.#pending.clear();
      this.#stop();
      for (const job of jobs) this.#failed(job, error);
    };
    return worker;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
