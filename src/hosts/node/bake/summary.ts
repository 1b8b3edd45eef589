// What the command says when it has baked.
import { shorten } from '../../../core/errors.js';
import type { BakeNote, BakeResult } from './options.js';

/** A reason that many elements share lists this many of them. */
const MOST_PLACES = 20;

const count = (number: number, thing: string): string =>
  `${number.toLocaleString('en')} ${thing}${number === 1 ? '' : 's'}`;

const size = (bytes: number): string =>
  bytes < 10_000 ? count(bytes, 'byte') : `${Math.round(bytes / 1000).toLocaleString('en')} KB`;

/** Each message once, with its places. */
function describe(notes: BakeNote[], prefix: string): string[] {
  const places = new Map<string, string[]>();
  for (const { page, line, picture, message } of notes) {
    if (!places.has(message)) places.set(message, []);
    places.get(message)!.push(`${page}${line ? `:${line}` : ''}${picture ? ` (${shorten(picture)})` : ''}`);
  }
  return Array.from(places, ([message, all]) => {
    const more = all.length > MOST_PLACES ? ` and ${all.length - MOST_PLACES} more` : '';
    return `${all.slice(0, MOST_PLACES).join(', ')}${more}: ${prefix}${message}`;
  });
}

export const notesOf = ({ live, warnings }: BakeResult): string[] => [
  ...describe(warnings, ''),
  ...describe(live, 'Not baked. '),
];

export function summaryOf({ baked, changedPages, originalBytes, bakedBytes, live }: BakeResult): string {
  if (!baked && !live.length)
    return 'Nothing to bake: no page has a <retro-image>, a <retro-video> with a poster, or an <img> that --select matches.';
  const work = `Baked ${count(baked, 'picture')}${live.length ? `, left ${live.length}` : ''}, and changed ${count(changedPages, 'page')}.`;
  const gain = `${size(Math.abs(originalBytes - bakedBytes))} ${bakedBytes > originalBytes ? 'more' : 'saved'}`;
  return `${work} ${size(originalBytes)} became ${size(bakedBytes)}: ${gain}.`;
}
