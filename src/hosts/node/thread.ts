// Runs in a thread of its own, and carries out one order after another.
import { parentPort } from 'node:worker_threads';
import { RetroError } from '../../core/errors.js';
import { workerHere, type Order, type ThreadMessage } from './threads.js';

const work = workerHere();
const post = (message: ThreadMessage): void => parentPort!.postMessage(message);

parentPort!.on('message', (order: Order) => {
  work(order, (share) => post({ share })).then(
    (result) => post({ result }),
    (error: Error) =>
      post({ error: { code: error instanceof RetroError ? error.code : 'media', message: error.message } }),
  );
});
