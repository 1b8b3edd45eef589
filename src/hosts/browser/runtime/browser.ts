import { toRetroError } from '../../../core/errors.js';
import { clockOf } from '../../../dom/clock.js';
import { hasQuirk } from '../../../dom/quirks.js';
import type { Gpu } from '../../../surfaces/gpu/gpu.js';
import { Cpu } from './cpu.js';
import { Runtime } from './runtime.js';

let runtime: Runtime | undefined;
let LoadedGpu: typeof Gpu;

const loadGpu = (): Promise<unknown> =>
  import('../../../surfaces/gpu/gpu.js').then(
    (code) => (LoadedGpu = code.Gpu),
    (error: unknown) => {
      throw toRetroError(error, 'webgl', 'WebGL needs the files that come with the main script');
    },
  );

/** The runtime of real elements. It is made on first use, as a server imports this too. */
export const browserRuntime = (): Runtime =>
  (runtime ??= new Runtime({
    clockFor: (document) => clockOf(document?.defaultView ?? window),
    loadGpu,
    createGpu: (onLost) => new LoadedGpu(clockOf(window), onLost),
    mostContexts: hasQuirk('hasEightContexts') ? 3 : 8,
    cpu: new Cpu(clockOf(window)),
    runJob: async (name, input) => (await import('../worker/browser-worker.js')).run(name, input),
  }));
