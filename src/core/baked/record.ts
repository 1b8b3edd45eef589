// The `baked` attribute: what the baker tells the element. It is a stored format, which docs/bake.md describes.
import type { Hex } from '../color/hex.js';
import type { Size } from '../util/size.js';

export const RECORD_VERSION = 1;

/** The attributes that the baker may change on a `<source>`, an `<img>` or a `<video>`. */
export const BAKED_ATTRIBUTES = ['src', 'srcset', 'sizes', 'type', 'poster'] as const;
export type Addresses = Partial<Record<(typeof BAKED_ATTRIBUTES)[number], string>>;

/** Option values by attribute name. */
export type Texts = Partial<Record<string, string>>;

export interface RecordedLook {
  /** What the element's attributes said. */
  attributes?: Texts;
  /** What the site's CSS was taken to say. */
  css?: Texts;
  /** What each colour name and `calc()` in those came to. */
  values?: Texts;
}

/** Its hash, its width and height in pixels, and those of one cell in it. */
export type FileEntry = [string, number, number, number, number];

/** The files that were made from one original. A `<picture>` has one original for each `media`. */
export interface BakedSet {
  stem: string;
  colors: readonly Hex[];
  files: FileEntry[];
  /** The original's width and height in CSS pixels, unless its `sizes` decided those. */
  natural?: [number, number];
  /** What the baker wrote for `sizes`. */
  sizes?: string;
}

export interface BakedRecord extends RecordedLook {
  v: number;
  /** The attributes as they were: those of each `<source>`, and last those of the child. */
  was: Addresses[];
  sets: BakedSet[];
}

export interface BakedFile extends Size {
  name: string;
  cell: Size;
}

export const filesOf = ({ stem, files }: BakedSet): BakedFile[] =>
  files.map(([hash, width, height, across, down]) => ({
    name: `${stem}.${hash}.png`,
    width,
    height,
    cell: { width: across, height: down },
  }));

/** Whether an address, or a list of them, names a baked file. */
export const namesBakedFile = ({ sets }: BakedRecord, addresses = ''): boolean =>
  sets.flatMap(filesOf).some(({ name }) => addresses.includes(name));

/** Nothing for a later version, or for text that is no record. */
export function parseRecord(text: string | null | undefined): BakedRecord | undefined {
  try {
    const record = JSON.parse(text!) as BakedRecord;
    const isWhole = record.was.every(Boolean) && record.was.length && record.sets.flatMap(filesOf).length;
    return record.v === RECORD_VERSION && isWhole ? record : undefined;
  } catch {
    return undefined;
  }
}
