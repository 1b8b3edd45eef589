import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { compile } from 'css-select';
import { toRetroError } from '../../../core/errors.js';
import { range } from '../../../core/util/math.js';
import { resolveLook } from '../../portable/look.js';
import { refuse } from '../refuse.js';
import { loadSharp } from '../decode.js';
import { attributesOf, toUrlText, type Attribute } from '../attributes.js';
import { bakePage, type Outcome } from './bake-page.js';
import type { BakeNote, BakeOptions, BakeResult } from './options.js';
import { Oven } from './oven.js';
import { Site } from './site.js';

/** Build hosts keep this folder from one build to the next. */
const CACHE = 'node_modules/.cache/retro-media';

/** A mistake in these would be the same for every picture. */
async function checkOptions(flags: Attribute[], selector: string | undefined): Promise<void> {
  const remote = flags.find(({ value }) => /^url\(\s*["']?https?:/i.test(value));
  if (remote) refuse(`${remote.name}: baking fetches nothing. Name a file on this machine.`);
  const { errors } = await resolveLook([
    flags.map(({ name, value, file }) => [name, file ? toUrlText(file) : value]),
  ]);
  if (errors.length) throw errors[0];
  try {
    if (selector !== undefined) compile(selector || '(');
  } catch {
    refuse(`select takes a CSS selector, and "${selector}" is not one.`);
  }
  await loadSharp().catch(() =>
    refuse('Baking reads pictures with the package sharp. Run "npm install sharp".'),
  );
}

const inOrder = (notes: BakeNote[]): BakeNote[] =>
  notes.sort((a, b) => (a.page === b.page ? a.line - b.line : a.page < b.page ? -1 : 1));

export async function bakeFolder(folder: string, options: BakeOptions): Promise<BakeResult> {
  const { select: selector, base, cache = CACHE, signal, onProgress, ...values } = options;
  const flags = attributesOf(values);
  const site = new Site(folder, base);
  await checkOptions(flags, selector);
  const pages = site.pages();
  if (!pages.length) refuse(`"${folder}" holds no HTML file. Name the folder that the build wrote.`);

  const ending = new AbortController();
  const cancel = (): void => ending.abort(signal!.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  const oven = new Oven(site.output, resolve(cache), ending.signal);
  const result: BakeResult = {
    baked: 0,
    changedPages: 0,
    originalBytes: 0,
    bakedBytes: 0,
    live: [],
    warnings: [],
  };
  const counted = new Set<string>();
  const once = ([name, bytes]: [string, number]): number =>
    counted.has(name) ? 0 : (counted.add(name), bytes);
  let pagesDone = 0;

  function report({ place, ...outcome }: Outcome): void {
    if ('reason' in outcome) result.live.push({ ...place, message: outcome.reason });
    else {
      result.baked++;
      result.originalBytes += once(outcome.original);
      result.bakedBytes += once(outcome.baked);
      result.warnings.push(...outcome.warnings.map((message) => ({ ...place, message })));
    }
    onProgress?.({ page: place.page, pagesDone, pages: pages.length, baked: result.baked });
  }

  const waiting = pages.values();
  async function work(): Promise<void> {
    for (const path of waiting) {
      ending.signal.throwIfAborted();
      const isChanged = await bakePage(path, {
        site,
        oven,
        flags,
        selector,
        signal: ending.signal,
        report,
      }).catch((error: NodeJS.ErrnoException) => {
        throw error.syscall ? toRetroError(error, 'media', `${site.nameOf(path)} could not be baked`) : error;
      });
      result.changedPages += Number(isChanged);
      pagesDone++;
    }
  }

  // The first to throw ends the others. One more page than there are cores keeps each of them busy.
  await Promise.all(
    range(availableParallelism() + 1).map(() => work().catch((error: unknown) => ending.abort(error))),
  );
  signal?.removeEventListener('abort', cancel);
  ending.signal.throwIfAborted();
  ending.abort();
  if (oven.cacheError)
    result.warnings.push({
      page: cache,
      line: 0,
      message: `The cache could not be written: ${oven.cacheError.message}`,
    });
  return { ...result, live: inOrder(result.live), warnings: inOrder(result.warnings) };
}
