// The addresses that a baked child had before.
import {
  BAKED_ATTRIBUTES,
  namesBakedFile,
  type Addresses,
  type BakedRecord,
} from '../../../../core/baked/record.js';
import { mapSrcset } from '../../../../core/baked/srcset.js';

export const absolute = (url: string, base: string): string =>
  URL.canParse(url, base) ? new URL(url, base).href : url;

/** Each `<source>` of a picture, and then the child. */
const tagsOf = (child: Element): Element[] =>
  child.parentElement?.localName === 'picture'
    ? [...child.parentElement.querySelectorAll(':scope > source'), child]
    : [child];

function setAddresses(tag: Element, addresses: Addresses, names: readonly (keyof Addresses)[]): void {
  for (const name of names) {
    const value = addresses[name];
    if (value === undefined) tag.removeAttribute(name);
    else tag.setAttribute(name, value);
  }
}

/** The picture as it was, off the page. The browser chooses among its files as it would have. */
export function copyOf(child: Element, was: Addresses[], base: string): HTMLImageElement {
  const document = child.ownerDocument;
  const picture = document.createElement('picture');
  const resolve = (url: string): string => absolute(url, base);
  tagsOf(child)
    .slice(-was.length)
    .forEach((tag, at) => {
      const copy = picture.appendChild(document.createElement(tag === child ? 'img' : 'source'));
      for (const name of ['media', 'crossorigin', 'referrerpolicy'])
        if (tag.hasAttribute(name)) copy.setAttribute(name, tag.getAttribute(name)!);
      const { poster, src = poster, srcset, sizes, type } = was.at(tag === child ? -1 : at)!;
      const addresses = {
        type,
        // Only a picture on the page knows its own size.
        sizes: sizes?.replace(/^\s*auto\s*(,|$)/i, `${child.clientWidth}px$1`),
        srcset: srcset && mapSrcset(srcset, resolve),
        src: src && resolve(src),
      };
      // A browser may fetch as each is set, so the one that counts least comes last.
      setAddresses(copy, addresses, BAKED_ATTRIBUTES.toReversed());
    });
  return picture.lastChild as HTMLImageElement;
}

/** A script that sets `src` knows nothing of the baked `srcset`, which would go on showing the old picture. */
export function giveWay(child: Element, record: BakedRecord | undefined): void {
  const tags = tagsOf(child);
  if (record?.was.length !== tags.length) return;
  const isBaked = (tag: Element, name: string): boolean =>
    namesBakedFile(record, tag.getAttribute(name) ?? '');
  const isAnother = (tag: Element, at: number, name: 'src' | 'srcset'): boolean =>
    !isBaked(tag, name) && (tag.getAttribute(name) ?? undefined) !== record.was[at][name];
  if (!tags.some((tag, at) => isAnother(tag, at, 'src') || isAnother(tag, at, 'srcset'))) return;
  tags.forEach((tag, at) => {
    if (isBaked(tag, 'srcset')) setAddresses(tag, record.was[at], ['srcset', 'sizes', 'type']);
    if (isBaked(tag, 'src')) setAddresses(tag, record.was[at], ['src']);
  });
}
