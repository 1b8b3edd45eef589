import { Gpu } from '../render/gpu.js';
import { clockOf } from '../util/clock.js';
import { Runtime } from './runtime.js';

let stub: string | undefined;
let runtime: Runtime | undefined;

function createWorker(): Worker {
  const url = new URL('./retro-media-worker.js', import.meta.url);
  // A worker must come from the page's own origin, so one on a CDN is started through a stub.
  if (url.origin !== location.origin)
    stub ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' }));
  return new Worker(stub ?? url, { type: 'module' });
}

/** The runtime of real elements. It is made on first use, as a server imports this too. */
export const browserRuntime = (): Runtime =>
  (runtime ??= new Runtime({
    clockFor: (document) => clockOf(document?.defaultView ?? window),
    createGpu: (onLost) => new Gpu(clockOf(window), onLost),
    createWorker,
  }));
