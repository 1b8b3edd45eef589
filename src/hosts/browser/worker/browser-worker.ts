import type { RunJob } from '../../../core/jobs.js';
import { runSliced } from '../../../core/util/slices.js';
import { clockOf } from '../../../dom/clock.js';
import { addressOfCode, fromOwnOrigin } from './address.js';
import { WorkerClient } from './client.js';
import { inlineSource } from './inline-source.js';
import type { Request } from './protocol.js';

let address: string | undefined;

/** The file comes first, as a Content-Security-Policy is likelier to allow it than a `blob:`. */
function findWorker(): string {
  // A bundler that makes no module has no address to offer.
  if (!import.meta.url) return addressOfCode(inlineSource);
  const file = new URL('./retro-media-worker.js', import.meta.url);
  // A bundler that copies the file also renames it.
  const isLeftBehind = inlineSource && /\/retro-media-worker\.js($|\?)/.test(String(file));
  return isLeftBehind ? addressOfCode(inlineSource) : fromOwnOrigin(file);
}

async function runOnPage({ name, input }: Request): Promise<unknown> {
  const { jobs } = await import('../../../core/jobs.js');
  return runSliced<unknown>(jobs[name as keyof typeof jobs](input as never));
}

export const { run }: { run: RunJob } = new WorkerClient(
  clockOf(window),
  () => new Worker((address ??= findWorker()), { type: 'module' }),
  runOnPage,
);
