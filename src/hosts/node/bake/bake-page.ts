// One page: bakes each of its elements, and rewrites it.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Element } from 'domhandler';
import { filesOf, RECORD_VERSION, type BakedRecord, type BakedSet } from '../../../core/baked/record.js';
import type { Attribute } from '../look.js';
import { writeWhole } from '../whole-file.js';
import { lookOf } from './look.js';
import { hashOf, type Oven, type Stored } from './oven.js';
import { attributeText, lineOf, Page, select } from './page.js';
import type { Site } from './site.js';
import { subjectOf, targetsIn } from './subject.js';

/** A wrapper has no box, so the picture stays the item of a flex or grid container, and inherits as it did. */
const INHERITED =
  'width height min-width min-height max-width max-height aspect-ratio object-fit object-position border-radius';
const WRAPPER_STYLES = Buffer.from(
  `retro-image[data-retrofy]{display:contents;${INHERITED.replaceAll(' ', ':inherit;')}:inherit}\n`,
);
const WRAPPER_SHEET = `wrappers.${hashOf(WRAPPER_STYLES)}.css`;

export interface Bakery {
  site: Site;
  oven: Oven;
  flags: Attribute[];
  selector?: string;
  signal: AbortSignal;
  /** Is told of each element as soon as it is done. */
  report(outcome: Outcome): void;
}

export type Outcome = { page: string; line: number } & ({ reason: string } | Done);

interface Done {
  warnings: string[];
  /** What a laptop fetches, before and after: each file's name and its bytes. */
  original: [string, number];
  baked: [string, number];
}

/** Plain letters, so that the address needs no encoding anywhere. */
const stemOf = (path: string): string =>
  basename(path)
    .split('.')[0]
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/\w+/g)
    ?.join('-')
    .slice(0, 32) ?? 'picture';

const toSet = (stem: string, { colors, files }: Stored): BakedSet => ({
  stem,
  colors,
  files: files.map(({ hash, width, height, cell }) => [
    hash,
    width,
    height,
    ...([cell.width, cell.height].map((side) => Number(side.toFixed(4))) as [number, number]),
  ]),
});

/** Resolves to the function that changes the markup, which is called in the page's order. */
async function bakeElement(
  target: Element,
  page: Page,
  { site, oven, flags }: Bakery,
): Promise<Done & { edit: (isFirstWrapper: boolean) => void }> {
  const { tags, was, artworks } = subjectOf(target);
  const fileAt = (address: string): string => site.fileAt(address, page.base);
  const inputs = artworks.map(({ best }) => fileAt(best));
  const { best, usual } = artworks.at(-1)!;
  const folder = site.outputAddress(best, page.base);
  const isPlain = !target.name.startsWith('retro-');

  /** A wrapper has no CSS of the site's to name the file. */
  async function publish(file: string): Promise<string> {
    const bytes = await readFile(file);
    await oven.put(`${hashOf(bytes)}/${basename(file)}`, bytes);
    return `${folder}${hashOf(bytes)}/${encodeURIComponent(basename(file))}`;
  }
  const look = await lookOf(
    target,
    flags,
    fileAt,
    isPlain || 'data-retrofy' in target.attribs ? publish : undefined,
  );
  const results = await Promise.all(
    artworks.map(({ layout }, at) =>
      oven.bake({ input: inputs[at], layout, settings: look.settings }, stemOf(inputs[at]), look.files),
    ),
  );
  const sets = results.map((result, at) => toSet(stemOf(inputs[at]), result));
  const record: BakedRecord = { v: RECORD_VERSION, ...look.recorded, was, sets };

  function edit(isFirstWrapper: boolean): void {
    artworks.forEach(({ places }, at) => {
      const { files, sizes } = results[at];
      const named = filesOf(sets[at]).filter((_, index) => !files[index].isSpare);
      const first = folder + named[0].name;
      const srcset = named
        .toSorted((a, b) => a.width - b.width)
        .map(({ name, width }) => `${folder}${name} ${width}w`)
        .join(', ');
      for (const place of places) {
        const tag = tags[place];
        const own = tag.name === 'img' ? { src: first } : { type: was[place].type && 'image/png' };
        page.setAttributes(tag, tag.name === 'video' ? { poster: first } : { ...own, srcset, sizes });
      }
    });
    const original = target.name === 'retro-video' ? undefined : was.at(-1)!.src || best;
    const attributes = { original, baked: JSON.stringify(record) };
    if (!isPlain) return page.setAttributes(target, attributes);
    const link = `<link rel="stylesheet" ${attributeText('href', folder + WRAPPER_SHEET)}>`;
    page.wrap(target, 'retro-image', { 'data-retrofy': '', ...attributes }, isFirstWrapper ? link : '');
  }

  if (isPlain || 'data-retrofy' in target.attribs) await oven.put(WRAPPER_SHEET, WRAPPER_STYLES);
  const usualFile = await Promise.resolve(usual)
    .then(fileAt)
    .catch(() => inputs.at(-1)!);
  const originalBytes = (await stat(usualFile)).size;
  const [{ hash, length }] = results.at(-1)!.files;
  const preloads = select('link[rel~=preload i][as=image i]', page.document).flatMap(({ attribs }) => [
    attribs.href,
    attribs.imagesrcset,
  ]);
  const warnings = [
    ...results.flatMap((result) => result.warnings),
    look.isDefault &&
      'No attribute or flag gives it a look, so it has the default. Say what the CSS says as flags.',
    length > originalBytes && 'Baked, it is larger than its original.',
    preloads.some((addresses) => addresses?.includes(usual)) &&
      'A <link rel="preload"> still fetches its original. Remove that.',
  ];
  return {
    edit,
    warnings: warnings.filter((warning) => warning !== false),
    original: [usualFile, originalBytes],
    baked: [hash, length],
  };
}

/** Resolves to whether the file was changed. */
export async function bakePage(path: string, bakery: Bakery): Promise<boolean> {
  const { site, selector, signal } = bakery;
  const page = new Page(await readFile(path), site.addressOf(path));
  const targets = targetsIn(page, selector);
  const edits = await Promise.all(
    targets.map(async (target) => {
      const place = { page: site.nameOf(path), line: lineOf(target) };
      const { edit, ...outcome } = await bakeElement(target, page, bakery).catch(
        (error: NodeJS.ErrnoException) => {
          // A full disk would be the same for every picture.
          if (
            signal.aborted ||
            /^(write|mkdir|rename)$/.test(error.syscall ?? '') ||
            error.path?.startsWith(site.output)
          )
            throw error;
          return { edit: undefined, reason: error.message };
        },
      );
      bakery.report({ ...place, ...outcome });
      return edit;
    }),
  );
  const firstWrapper = select('retro-image[data-retrofy] > link', page.document).length
    ? -1
    : targets.findIndex((target, at) => edits[at] && !target.name.startsWith('retro-'));
  edits.forEach((edit, at) => edit?.(at === firstWrapper));
  const bytes = page.edited();
  signal.throwIfAborted();
  if (bytes) await writeWhole(path, bytes, (await stat(path)).mode);
  return Boolean(bytes);
}
