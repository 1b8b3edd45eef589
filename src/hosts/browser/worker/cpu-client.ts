import { clockOf } from '../../../dom/clock.js';
import type { Sheet } from '../../../surfaces/cpu/sheet.js';
import { fromOwnOrigin } from './address.js';
import { WorkerClient } from './client.js';

let address: string | undefined;

const client = new WorkerClient(
  clockOf(window),
  () =>
    new Worker((address ??= fromOwnOrigin(new URL('./retro-media-cpu-worker.js', import.meta.url))), {
      type: 'module',
    }),
  () => Promise.resolve(undefined),
);

/** Resolves to the pixels of each sheet, or to nothing where no worker starts. */
export const drawInWorker = (sheets: Sheet[]): Promise<Uint8Array<ArrayBuffer>[] | undefined> =>
  client.run('drawSheets', sheets);
