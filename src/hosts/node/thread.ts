// Runs in a thread of its own, and draws one file after another.
import { parentPort } from 'node:worker_threads';
import { RetroError } from '../../core/errors.js';
import { SharedTasks } from '../../core/util/task.js';
import { fileDrawer, type FileOrder } from './draw-file.js';
import type { ThreadMessage } from './threads.js';

const drawFile = fileDrawer(new SharedTasks());
const post = (message: ThreadMessage): void => parentPort!.postMessage(message);

parentPort!.on('message', (order: FileOrder) => {
  drawFile(order, (share) => post({ share })).then(
    (drawn) => post({ drawn }),
    (error: Error) =>
      post({ error: { code: error instanceof RetroError ? error.code : 'media', message: error.message } }),
  );
});
