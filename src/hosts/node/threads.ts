import { on, setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { RetroError, type RetroErrorCode } from '../../core/errors.js';
import { range } from '../../core/util/math.js';
import { SharedTasks } from '../../core/util/task.js';
import { loadSharp } from './decode.js';
import type { BakeOrder, Batch } from './bake/draw-set.js';
import { fileDrawer, type Drawn, type FileOrder } from './draw-file.js';

export type Order = FileOrder | BakeOrder;
type ResultOf<Given> = Given extends BakeOrder ? Batch : Drawn;

/** Carries out one order at a time. */
export type Work = <Given extends Order>(
  order: Given,
  progress: (share: number) => void,
) => Promise<ResultOf<Given>>;

export type ThreadMessage =
  { share: number } | { result: unknown } | { error: { code: RetroErrorCode; message: string } };

/** Works on this thread. */
export function workerHere(signal?: AbortSignal): Work {
  const tasks = new SharedTasks();
  const drawFile = fileDrawer(tasks, signal);
  const work = async (order: Order, progress: (share: number) => void): Promise<unknown> =>
    'layout' in order
      ? (await import('./bake/draw-set.js')).drawSet(order, tasks, signal)
      : drawFile(order, progress);
  return work as Work;
}

/** Works on a thread that starts with its first file, and ends when the signal aborts. */
function onThread(signal: AbortSignal): Work {
  let worker: Worker | undefined;
  signal.addEventListener('abort', () => void worker?.terminate());
  return async (order, progress) => {
    // On Linux, sharp's libraries must be held by the main thread, or they are unloaded when a thread ends.
    await loadSharp().catch(() => {});
    signal.throwIfAborted();
    // The flags of this process, such as --input-type, may not suit a thread.
    (worker ??= new Worker(new URL('node-thread.js', import.meta.url), { execArgv: [] })).postMessage(order);
    try {
      for await (const [message] of on(worker, 'message', { signal }) as AsyncIterable<[ThreadMessage]>) {
        if ('result' in message) return message.result as never;
        if ('error' in message)
          return Promise.reject(new RetroError(message.error.code, message.error.message));
        progress(message.share);
      }
    } catch (error) {
      // It has died, so the next file gets another.
      void worker.terminate();
      worker = undefined;
      throw error;
    }
    throw new Error('The thread stopped.');
  };
}

/** As many workers as there are cores to keep busy. The first is this thread, which is ready at once. */
export function workersFor(count: number, signal: AbortSignal): Work[] {
  // Each thread listens, and Node would warn of a leak past ten.
  setMaxListeners(0, signal);
  const threads = range(Math.min(count, availableParallelism()) - 1).map(() => onThread(signal));
  return [workerHere(signal), ...threads];
}
