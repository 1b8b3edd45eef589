import { on, setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { RetroError, type RetroErrorCode } from '../../core/errors.js';
import { range } from '../../core/util/math.js';
import { SharedTasks } from '../../core/util/task.js';
import { loadSharp } from './decode.js';
import { fileDrawer, type DrawFile, type Drawn } from './draw-file.js';

export type ThreadMessage =
  { share: number } | { drawn: Drawn } | { error: { code: RetroErrorCode; message: string } };

/** Draws on a thread that starts with its first file, and ends when the signal aborts. */
function onThread(signal: AbortSignal): DrawFile {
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
        if ('drawn' in message) return message.drawn;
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

/** As many drawers as there are cores to keep busy. The first is this thread, which is ready at once. */
export function drawersFor(count: number, signal: AbortSignal): DrawFile[] {
  // Each thread listens, and Node would warn of a leak past ten.
  setMaxListeners(0, signal);
  const threads = range(Math.min(count, availableParallelism()) - 1).map(() => onThread(signal));
  return [fileDrawer(new SharedTasks(), signal), ...threads];
}
