// One page: bakes each of its elements, and rewrites it.
import { readFile, stat } from 'node:fs/promises';
import { writeWhole } from '../whole-file.js';
import { bakeElement, type Bakery, type Done } from './bake-element.js';
import type { BakeNote } from './options.js';
import { lineOf, Page, select } from './page.js';
import { addressIn, targetsIn } from './subject.js';

export type Outcome = { place: Omit<BakeNote, 'message'> } & ({ reason: string } | Done);

export interface Run extends Bakery {
  selector?: string;
  signal: AbortSignal;
  /** Is told of each element as soon as it is done. */
  report(outcome: Outcome): void;
}

/** A full disk or a locked folder would be the same for every picture. */
const isOfWriting = ({ syscall, path }: NodeJS.ErrnoException, output: string): boolean =>
  syscall === 'write' || Boolean(path?.startsWith(output));

/** Resolves to whether the file was changed. */
export async function bakePage(path: string, run: Run): Promise<boolean> {
  const { site, selector, signal } = run;
  const page = new Page(await readFile(path), site.addressOf(path));
  const targets = targetsIn(page, selector);
  const done = await Promise.all(
    targets.map(async (target) => {
      const outcome = await bakeElement(target, page, run).catch((error: Error) => {
        if (signal.aborted || isOfWriting(error, site.output)) throw error;
        return { reason: `${error.message}${'baked' in target.attribs ? ' Its earlier bake stays.' : ''}` };
      });
      const place = { page: site.nameOf(path), line: lineOf(target), picture: addressIn(target) };
      run.report({ place, ...outcome });
      return 'reason' in outcome ? undefined : outcome;
    }),
  );
  const hasSheet = select('retro-image[data-retrofy] > link', page.document).length > 0;
  const firstWrapper = targets.findIndex((target, at) => done[at] && !target.name.startsWith('retro-'));
  done.forEach((element, at) => element?.edit(!hasSheet && at === firstWrapper));
  const bytes = page.edited();
  signal.throwIfAborted();
  if (bytes) await writeWhole(path, bytes, (await stat(path)).mode);
  return Boolean(bytes);
}
