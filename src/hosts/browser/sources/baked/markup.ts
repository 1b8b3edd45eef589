// What an element's `original` and `baked` attributes say of its child.
import { settingsOf } from '../../../../core/baked/look.js';
import {
  BAKED_ATTRIBUTES,
  filesOf,
  namesBakedFile,
  parseRecord,
  type Addresses,
  type BakedFile,
  type BakedRecord,
  type RecordedLook,
} from '../../../../core/baked/record.js';
import type { Hex } from '../../../../core/color/hex.js';
import { toOptionText } from '../../../../core/options/resolve.js';
import {
  attributeOf,
  pictureOptionNames,
  type OptionName,
  type OptionValue,
  type Settings,
} from '../../../../core/options/table.js';
import { computeGeometry } from '../../../../core/picture/geometry.js';
import { isEqual } from '../../../../core/util/equal.js';
import type { Size } from '../../../../core/util/size.js';

export type BakedHost = HTMLElement & { original?: string | null } & Partial<Record<OptionName, OptionValue>>;

/** One original, baked. */
export interface Bake {
  /** The child, or a copy of its poster. */
  readonly shown: HTMLImageElement;
  readonly natural: Size;
  /** The same for the baked picture and the live one, so that `retro-load` is raised once. */
  mediaId: string;
  /** Nothing where it is not known, so that the files can only stand in. */
  look?: { record: RecordedLook; settings: Settings };
  colors: readonly Hex[];
  /** They lie beside the one on show. */
  files: BakedFile[];
  /** The record tells where the cells lie in each file. */
  hasCells: boolean;
  /** Makes the picture as it was before it was baked, off the page. */
  loadOriginal(): HTMLImageElement;
}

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

function copyOf(child: Element, was: Addresses[]): HTMLImageElement {
  const document = child.ownerDocument;
  const tags = tagsOf(child).slice(-was.length);
  const picture = document.createElement('picture');
  tags.forEach((tag, at) => {
    const copy = picture.appendChild(document.createElement(tag === child ? 'img' : 'source'));
    for (const name of ['media', 'crossorigin', 'referrerpolicy'])
      if (tag.hasAttribute(name)) copy.setAttribute(name, tag.getAttribute(name)!);
    const { poster, ...addresses } = was[tag === child ? was.length - 1 : at];
    // Only a picture on the page knows its own size.
    const sizes = addresses.sizes?.replace(/^\s*auto\s*(,|$)/i, `${child.clientWidth}px$1`);
    setAddresses(copy, poster ? { src: poster } : { ...addresses, sizes }, BAKED_ATTRIBUTES.toReversed());
  });
  return picture.lastChild as HTMLImageElement;
}

/** The child is taken to be as the command writes it: the look of the element's attributes, at its natural size. */
function describeByHand(host: BakedHost, natural: Size): Pick<Bake, 'look' | 'colors' | 'files'> {
  const attributes = Object.fromEntries(
    pictureOptionNames.map((name) => [attributeOf(name), toOptionText(host[name])]),
  );
  const settings = settingsOf({ attributes });
  const { palette } = settings ?? {};
  if (!settings || !natural.width || (palette!.kind !== 'colors' && palette!.kind !== 'none'))
    return { colors: [], files: [] };
  const centre = { share: 0.5, pixels: 0 };
  const { cell } = computeGeometry(
    { ...natural, pixelRatio: 1, fit: 'fill', position: [centre, centre] },
    natural,
    natural,
    settings,
  );
  return {
    look: { record: { attributes }, settings },
    colors: palette!.kind === 'colors' ? palette!.colors : [],
    files: [{ ...natural, name: '', cell }],
  };
}

export class BakedMarkup {
  #record?: { text: string | null; parsed?: BakedRecord };
  #last?: { inputs: unknown[]; address: string; original?: string | null; bake: Bake };

  constructor(
    private readonly host: BakedHost,
    private readonly child: HTMLElement,
    signal: AbortSignal,
  ) {
    const observer = new MutationObserver(() => this.#giveWay());
    observer.observe(child.closest('picture') ?? child, {
      attributeFilter: ['src', 'srcset'],
      subtree: true,
    });
    signal.addEventListener('abort', () => observer.disconnect());
    this.#giveWay();
  }

  get #parsed(): BakedRecord | undefined {
    const text = this.host.getAttribute('baked');
    if (text !== this.#record?.text) this.#record = { text, parsed: parseRecord(text) };
    return this.#record.parsed;
  }

  /** The same object for as long as it holds. Nothing for a picture that is not baked, such as the original itself. */
  bakeOf(shown: HTMLImageElement): Bake | undefined {
    const { host, child } = this;
    const { original } = host;
    const address = shown.currentSrc;
    const record = this.#parsed;
    const set = record?.sets.find((known) => filesOf(known).some(({ name }) => address.includes(name)));
    const isOriginal =
      URL.canParse(original ?? '', child.baseURI) && new URL(original ?? '', child.baseURI).href === address;
    if (!set && (record || !original || !address || isOriginal)) return undefined;

    const inputs = [original, record, set ?? address, shown];
    const last = this.#last;
    if (last && isEqual(inputs, last.inputs)) return last.bake;

    const was = record?.was.at(-1);
    // Another original makes the files that are on show out of date.
    const isStale = record
      ? Boolean(original && was!.src && original !== was!.src)
      : last?.address === address;
    const addresses = record && !isStale ? record.was : [{ src: original! }];
    const settings = record && settingsOf(record);
    const natural = (): Size => ({ width: shown.naturalWidth, height: shown.naturalHeight });
    const facts = set
      ? { look: settings && { record: record!, settings }, colors: set.colors, files: filesOf(set) }
      : describeByHand(host, natural());
    const bake: Bake = {
      ...facts,
      shown,
      get natural() {
        return natural();
      },
      mediaId: `${original} ${set?.files[0][0] ?? address}`,
      look: isStale ? undefined : facts.look,
      hasCells: Boolean(set),
      loadOriginal: () => copyOf(child, addresses),
    };
    this.#last = { inputs, address, bake };
    return bake;
  }

  /** A script that sets `src` knows nothing of the baked `srcset`, which would go on showing the old picture. */
  #giveWay(): void {
    const record = this.#parsed;
    const tags = tagsOf(this.child);
    if (record?.was.length !== tags.length) return;
    const isBaked = (tag: Element, name: string): boolean =>
      namesBakedFile(record, tag.getAttribute(name) ?? '');
    const hasAnother = tags.some((tag, at) =>
      (['src', 'srcset'] as const).some(
        (name) =>
          tag.hasAttribute(name) && !isBaked(tag, name) && tag.getAttribute(name) !== record.was[at][name],
      ),
    );
    if (!hasAnother) return;
    tags.forEach((tag, at) => {
      if (isBaked(tag, 'srcset')) setAddresses(tag, record.was[at], ['srcset', 'sizes', 'type']);
      if (isBaked(tag, 'src')) setAddresses(tag, record.was[at], ['src']);
    });
  }
}
