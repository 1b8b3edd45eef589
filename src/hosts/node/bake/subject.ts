// What there is to bake on a page, and which originals it shows.
import type { Element } from 'domhandler';
import { BAKED_ATTRIBUTES, namesBakedFile, parseRecord, type Addresses } from '../../../core/baked/record.js';
import { parseSrcset, type Candidate } from '../../../core/baked/srcset.js';
import { isClosed, select, type Page } from './page.js';
import { leave } from './site.js';
import { widthBySizes } from './sizes.js';
import { LAPTOP, type Layout } from './widths.js';

const HOSTS = 'retro-image, retro-video, retro-canvas';
/** Where lazy loaders keep the real address, while `src` is a placeholder. */
const LAZY_ADDRESS = /^data-(lazy-)?src(set)?$/;

/** One picture of an `<img>` or a `<picture>`, in all its widths and formats. */
export interface Artwork {
  /** The places among the subject's tags of those that show it. */
  places: number[];
  /** The largest, to draw from. */
  best: string;
  /** The one that a laptop fetches. */
  usual: string;
  layout: Layout;
}

export interface Subject {
  /** Each `<source>` of a picture, and then the `<img>` or `<video>`. */
  tags: Element[];
  /** Their attributes before any baking. */
  was: Addresses[];
  /** The last is that of the child itself. */
  artworks: Artwork[];
}

const pictureAround = (child: Element): Element | undefined =>
  (child.parent as Element | null)?.name === 'picture' ? (child.parent as Element) : undefined;

/** In the page's order: elements of ours, and the plain pictures that the selector takes. */
export function targetsIn({ document }: Page, selector: string | undefined): Element[] {
  const taken = new Set(select(`:is(${HOSTS}, video, canvas) *`, document));
  const plain = (selector ? select(selector, document) : [])
    .filter((element) => /^(img|picture)$/.test(element.name) && !taken.has(element))
    .map((element) => pictureAround(element) ?? element);
  const hosts = select('retro-image, retro-video:has(video[poster])', document);
  return [...new Set([...hosts, ...plain])].sort((a, b) => a.startIndex! - b.startIndex!);
}

/** What names it to its author, as a page may be all one line. */
export function addressIn(target: Element): string | undefined {
  const { poster, src } = (select('img, video', target)[0] ?? target).attribs;
  return target.attribs.original ?? poster ?? src;
}

function layoutOf(tag: Element, child: Element, { sizes }: Addresses, best: Candidate): Layout {
  const { width = '', height = '' } = tag.attribs.width || tag.attribs.height ? tag.attribs : child.attribs;
  const pixelsIn = (text: string): number | undefined =>
    text.includes('%') ? undefined : parseFloat(text) || undefined;
  const share = width.includes('%') && parseFloat(width);
  return {
    width: pixelsIn(width),
    height: share ? undefined : pixelsIn(height),
    sizes: sizes ?? (share ? `${share}vw` : undefined),
    density: best.width || share ? undefined : best.density,
    isPoster: child.name === 'video',
  };
}

function candidatesOf({ src, srcset, poster }: Addresses): Candidate[] {
  const listed = parseSrcset(srcset);
  const plain = (src ?? poster)?.trim();
  return plain && !listed.some(({ width, density }) => width || density === 1)
    ? [...listed, { url: plain, density: 1 }]
    : listed;
}

const bySize = (a: Candidate, b: Candidate): number =>
  (a.width ?? 0) - (b.width ?? 0) || a.density - b.density;

function artworkOf(places: number[], tags: Element[], was: Addresses[]): Artwork {
  const [first] = places;
  const offered = candidatesOf(was[first]).sort(bySize);
  // A browser takes the first format that it knows. Only where widths are stated can a plainer one stand for that.
  const all = offered.at(-1)!.width ? places.flatMap((at) => candidatesOf(was[at])).sort(bySize) : offered;
  const best = all.at(-1)!;
  const needed = widthBySizes(was[first].sizes ?? '', LAPTOP) ?? LAPTOP.width;
  const usual =
    offered.find(({ width, density }) => (width ? width >= needed : density >= 1)) ?? offered.at(-1)!;
  return {
    places,
    best: best.url,
    usual: usual.url,
    layout: layoutOf(tags[first], tags.at(-1)!, was[first], best),
  };
}

/** The attributes of each tag, with what an earlier run wrote taken back. What someone has edited since stays. */
function unbaked(target: Element, tags: Element[]): Addresses[] {
  const names = BAKED_ATTRIBUTES.filter((name) => (name === 'poster') === (target.name === 'retro-video'));
  const { original, baked } = target.attribs;
  const record = parseRecord(baked);
  if (record?.was.length !== tags.length && (original ?? baked) !== undefined)
    leave('It says that it has the look already, by `original` or `baked`.');
  return tags.map(({ attribs, name: tag }, at) => {
    const was = record?.was[at] ?? {};
    const isBaked = (name: string): boolean =>
      name === 'sizes'
        ? record!.sets.some(({ sizes }) => sizes === attribs.sizes)
        : namesBakedFile(record!, attribs[name === 'type' ? 'srcset' : name]);
    const own = Object.fromEntries(
      names.map((name) => [name, record && isBaked(name) ? was[name] : attribs[name]]),
    );
    const isRenamed = tag === 'img' && was.src && original && original !== was.src && isBaked('src');
    return isRenamed ? { src: original, sizes: own.sizes } : own;
  });
}

/** @param target an element of ours, or a plain `<img>` or `<picture>` */
export function subjectOf(target: Element): Subject {
  const childName = target.name === 'retro-video' ? 'video' : 'img';
  const children = target.name === 'img' ? [target] : select(childName, target);
  if (children.length !== 1)
    leave(
      children.length
        ? `It holds several <${childName}>, and only a page can tell which shows.`
        : 'It holds no <img>.',
    );
  if (target.name === 'picture' && !isClosed(target)) leave('Its </picture> is missing.');
  const [child] = children;
  const picture = pictureAround(child);
  const tags = [...(picture ? select(':scope > source', picture) : []), child];

  const was = unbaked(target, tags);
  const media = tags.map((tag, at) =>
    candidatesOf(was[at]).length ? (tag === child ? '' : (tag.attribs.media ?? '').trim()) : undefined,
  );
  const isLazy = tags.some(({ attribs }) => Object.keys(attribs).some((name) => LAZY_ADDRESS.test(name)));
  if (isLazy || media.at(-1) === undefined) leave('It gets its address from a script.');
  const kinds = [...new Set(media.filter(Boolean)), ''];
  const artworks = kinds.map((kind) =>
    artworkOf(
      [...media.keys()].filter((at) => media[at] === kind),
      tags,
      was,
    ),
  );
  return { tags, was, artworks };
}
