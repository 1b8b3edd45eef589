import { clockOf } from '../../../dom/clock.js';
import { runSliced } from '../../../core/util/slices.js';
import { inlineSource } from './inline-source.js';
import type { Request } from './protocol.js';
import { WorkerClient } from './client.js';

let address: string | undefined;

const addressOfCode = (code: string): string =>
  URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

/** The file comes first, as a Content-Security-Policy is likelier to allow it than a `blob:`. */
function findWorker(): string {
  // A bundler that makes no module has no address to offer.
  if (!import.meta.url) return addressOfCode(inlineSource);
  // Next.js makes this a path alone.
  const file = new URL(String(new URL('./retro-media-worker.js', import.meta.url)), location.href);
  // A bundler that copies the file also renames it.
  const isLeftBehind = inlineSource && file.pathname.endsWith('/retro-media-worker.js');
  if (isLeftBehind) return addressOfCode(inlineSource);
  // A worker must come from the page's own origin, so one on a CDN is started through a stub.
  return file.origin === location.origin ? file.href : addressOfCode(`import ${JSON.stringify(file)}`);
}

async function runOnPage({ name, input }: Request): Promise<unknown> {
  const { jobs } = await import('../../../core/jobs.js');
  return runSliced<unknown>(jobs[name](input as never));
}

export const { run } = new WorkerClient(
  clockOf(window),
  () => new Worker((address ??= findWorker()), { type: 'module' }),
  runOnPage,
);
