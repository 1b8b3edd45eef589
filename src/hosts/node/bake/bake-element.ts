// One element: gets its files, and says how its markup changes.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Element } from 'domhandler';
import { filesOf, RECORD_VERSION, type BakedRecord, type BakedSet } from '../../../core/baked/record.js';
import type { Attribute } from '../attributes.js';
import { lookOf } from './look.js';
import { hashOf, type Oven, type Stored } from './oven.js';
import { attributeText, type Page } from './page.js';
import type { Site } from './site.js';
import { subjectOf } from './subject.js';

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
}

export interface Done {
  /** Changes the markup. The first wrapper of a page links the style sheet of all. */
  edit(isFirstWrapper: boolean): void;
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

const toSet = (stem: string, { colors, files, natural, sizes }: Stored): BakedSet => ({
  stem,
  colors,
  files: files.map(({ hash, width, height, cell }) => [
    hash,
    width,
    height,
    ...([cell.width, cell.height].map((side) => Number(side.toFixed(4))) as [number, number]),
  ]),
  natural: natural && [natural.width, natural.height],
  sizes,
});

/** Rejects with the reason if it must stay as it is. */
export async function bakeElement(target: Element, page: Page, { site, oven, flags }: Bakery): Promise<Done> {
  const { tags, was, artworks } = subjectOf(target);
  const fileAt = (address: string): string => site.fileAt(address, page.base);
  const inputs = artworks.map(({ best }) => fileAt(best));
  const { best, usual } = artworks.at(-1)!;
  const folder = site.outputAddress(best, page.base);
  const isPlain = !target.name.startsWith('retro-');
  const isWrapped = isPlain || 'data-retrofy' in target.attribs;

  /** A wrapper has no CSS of the site's to name the file. */
  async function publish(file: string): Promise<string> {
    const bytes = await readFile(file);
    await oven.put(`${hashOf(bytes)}/${basename(file)}`, bytes);
    return `${folder}${hashOf(bytes)}/${encodeURIComponent(basename(file))}`;
  }
  const look = await lookOf(target, flags, fileAt, isWrapped ? publish : undefined);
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

  if (isWrapped) await oven.put(WRAPPER_SHEET, WRAPPER_STYLES);
  const usualFile = await Promise.resolve(usual)
    .then(fileAt)
    .catch(() => inputs.at(-1)!);
  const [{ size: originalBytes }, { size: bestBytes }] = await Promise.all([
    stat(usualFile),
    stat(inputs.at(-1)!),
  ]);
  const { files } = results.at(-1)!;
  const warnings = [
    ...results.flatMap((result) => result.warnings),
    look.isDefault &&
      'No attribute or flag gives it a look, so it has the default. Say what the CSS says as flags.',
    files.some((file) => !file.isSpare && file.length > bestBytes) &&
      'On some screens it is larger baked than its original.',
    page.preloads.some((addresses) => addresses?.includes(usual)) &&
      'A <link rel="preload"> still fetches its original. Remove that.',
  ];
  return {
    edit,
    warnings: warnings.filter((warning) => warning !== false),
    original: [usualFile, originalBytes],
    baked: [files[0].hash, files[0].length],
  };
}
