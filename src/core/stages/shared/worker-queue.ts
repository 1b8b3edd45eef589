import { toRetroError } from '../../errors.js';
import type { Picture } from '../../picture/picture.js';
import { isEqual } from '../../util/equal.js';
import type { Task } from '../../util/task.js';
import type { Tools } from '../stage.js';

interface Order {
  picture: Picture;
  /** All that the result depends on, beside the picture. */
  inputs: unknown;
  attempt: number;
}

/** Gives the worker one picture at a time, always the newest, and keeps the last result meanwhile. */
export class WorkerQueue<Result> {
  #finished?: Order & { result: Result };
  #running?: Order & { task: Task<Result> };

  constructor(
    private readonly tools: Tools,
    private readonly purpose: string,
  ) {}

  /** The last result. A failure is thrown until the inputs or the attempt change. */
  last(inputs: unknown): (Order & { result: Result }) | undefined {
    if (!this.#running || this.#running.task.status === 'pending') return this.#finished;
    const { task, ...order } = this.#running;
    const superseded = order.attempt !== this.tools.attempt || !isEqual(order.inputs, inputs);
    if (task.status === 'done' || !superseded) this.#finished = { ...order, result: task.read()! };
    this.#running = undefined;
    return this.#finished;
  }

  /** Does nothing while the worker is busy with the last one: the stage is called again after that. */
  offer(picture: Picture, inputs: unknown, work: () => Promise<Result>): void {
    const { tools, purpose } = this;
    this.#running ??= {
      picture,
      inputs,
      attempt: tools.attempt,
      task: tools.start(() =>
        work().catch((error: unknown) => {
          throw toRetroError(error, 'palette', `${purpose} needs the files that come with the main script`);
        }),
      ),
    };
  }
}
