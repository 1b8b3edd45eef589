import type { Cancel, Clock } from '../../../dom/clock.js';
import type { Reply, Request } from './protocol.js';

const IDLE_MS = 5000;
/** This many workers may fail before the page takes over. The first may have met a passing fault of the network. */
const ATTEMPTS = 2;

interface Pending {
  request: Request;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** Starts the worker when there is a job, and stops it when there has been none for a while. */
export class WorkerClient {
  readonly #pending = new Map<number, Pending>();
  #worker?: Worker;
  #cancelStop?: Cancel;
  #lastId = 0;
  /** Workers that failed since the last pause. */
  #failures = 0;

  constructor(
    private readonly clock: Clock,
    private readonly createWorker: () => Worker,
    private readonly runOnPage: (request: Request) => Promise<unknown>,
  ) {}

  readonly run = <Result>(name: string, input: unknown): Promise<Result> =>
    new Promise((resolve, reject) =>
      this.#send({ request: { id: ++this.#lastId, name, input }, resolve, reject }),
    );

  #send(job: Pending): void {
    const { id } = job.request;
    this.#cancelStop?.();
    this.#pending.set(id, job);
    if (this.#failures >= ATTEMPTS) {
      this.runOnPage(job.request).then(
        (result) => this.#answer({ id, result }),
        (error: unknown) => this.#answer({ id, error }),
      );
      return;
    }
    try {
      (this.#worker ??= this.#start()).postMessage(job.request);
    } catch {
      this.#replaceWorker();
    }
  }

  #answer(reply: Reply): void {
    const job = this.#pending.get(reply.id)!;
    this.#pending.delete(reply.id);
    if ('error' in reply) job.reject(reply.error);
    else job.resolve(reply.result as never);
    if (this.#pending.size) return;
    this.#cancelStop = this.clock.after(IDLE_MS, () => {
      this.#stop();
      this.#failures = 0;
    });
  }

  #start(): Worker {
    const worker = this.createWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#answer(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#replaceWorker();
    };
    return worker;
  }

  #replaceWorker(): void {
    const jobs = [...this.#pending.values()];
    this.#pending.clear();
    this.#stop();
    this.#failures++;
    for (const job of jobs) this.#send(job);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
