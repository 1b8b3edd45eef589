// What an element's `original` and `baked` attributes say of its child.
import { settingsOf } from '../../../../core/baked/look.js';
import {
  filesOf,
  parseRecord,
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
import { absolute, copyOf, giveWay } from './addresses.js';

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
  #read?: { text: string | null; record?: BakedRecord };
  /** It outlasts its attribute, as the baked `srcset` may. */
  #lastRecord?: BakedRecord;
  #last?: { inputs: unknown[]; address: string; bake: Bake };

  constructor(
    private readonly host: BakedHost,
    private readonly child: HTMLElement,
    signal: AbortSignal,
  ) {
    const follow = (): void => giveWay(child, this.#record ?? this.#lastRecord);
    const observer = new MutationObserver(follow);
    observer.observe(child.closest('picture') ?? child, {
      attributeFilter: ['src', 'srcset'],
      subtree: true,
    });
    signal.addEventListener('abort', () => observer.disconnect());
    follow();
  }

  get #record(): BakedRecord | undefined {
    const text = this.host.getAttribute('baked');
    if (text !== this.#read?.text) this.#read = { text, record: parseRecord(text) };
    this.#lastRecord = this.#read.record ?? this.#lastRecord;
    return this.#read.record;
  }

  /** The same object for as long as it holds. Nothing for a picture that is not baked, such as the original itself. */
  bakeOf(shown: HTMLImageElement): Bake | undefined {
    const { host, child } = this;
    const { original } = host;
    const address = shown.currentSrc;
    const record = this.#record;
    const set = record?.sets.find((known) => filesOf(known).some(({ name }) => address.includes(name)));
    const inputs = [original, record, set ?? address, shown];
    const last = this.#last;
    if (last && isEqual(inputs, last.inputs)) return last.bake;
    // A router may change the page's address before the original is needed.
    const { baseURI } = child;
    if (!set && (record || !original || !address || absolute(original, baseURI) === address))
      return undefined;

    // Another original makes the files that are on show out of date.
    const { src } = record?.was.at(-1) ?? {};
    const isStale = record ? Boolean(original && src && original !== src) : last?.address === address;
    const isTrusted = !isStale && Boolean(record || !host.hasAttribute('baked'));
    const settings = record && settingsOf(record);
    const naturalOf = (): Size => {
      const [width, height] = set?.natural ?? [shown.naturalWidth, shown.naturalHeight];
      return { width, height };
    };
    const facts = set
      ? { look: settings && { record: record, settings }, colors: set.colors, files: filesOf(set) }
      : describeByHand(host, naturalOf());
    const bake: Bake = {
      ...facts,
      shown,
      get natural() {
        return naturalOf();
      },
      mediaId: `${original} ${set?.files[0][0] ?? address}`,
      look: isTrusted ? facts.look : undefined,
      hasCells: Boolean(set),
      loadOriginal: () => copyOf(child, record && !isStale ? record.was : [{ src: original! }], baseURI),
    };
    this.#last = { inputs, address, bake };
    return bake;
  }
}
