import { Gpu } from '../../../surfaces/gpu/gpu.js';
import { clockOf } from '../../../dom/clock.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { Runtime } from './runtime.js';

let runtime: Runtime | undefined;

/** The runtime of real elements. It is made on first use, as a server imports this too. */
export const browserRuntime = (): Runtime =>
  (runtime ??= new Runtime({
    clockFor: (document) => clockOf(document?.defaultView ?? window),
    createGpu: (onLost) => new Gpu(clockOf(window), onLost),
    mostContexts: hasQuirk('hasEightContexts') ? 3 : 8,
    runInWorker: async (name, input) => (await import('../worker/browser-worker.js')).run(name, input),
  }));
