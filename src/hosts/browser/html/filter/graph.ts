import { range } from '../../../../core/util/math.js';
import type { Rect } from '../../../../core/util/size.js';
import { hasQuirk } from '../../../../dom/quirks.js';

type Attributes = Record<string, string | number>;

/** An SVG element, as data. */
export interface Primitive {
  tag: string;
  attributes: Attributes;
  children?: Primitive[];
}

/** The name of a primitive's result. */
export type Picture = string;

export const SOURCE: Picture = 'SourceGraphic';

/** For each byte of a channel, the byte that it becomes. */
export type Table = (byte: number, channel: number) => number;

/** Some engines round to a byte and others cut off. A quarter more gives the same byte in both. */
export const asShare = (byte: number): number => Number(((byte + 0.25) / 255).toFixed(4));

/** Builds an SVG filter, step by step. Lengths are in device pixels. */
export class Graph {
  readonly primitives: Primitive[] = [];

  constructor(private readonly pixelRatio: number) {}

  add(tag: string, attributes: Attributes, children?: Primitive[]): Picture {
    const result = `p${this.primitives.length}`;
    this.primitives.push({ tag, attributes: { ...attributes, result }, children });
    return result;
  }

  toCss(pixels: number): number {
    return pixels / this.pixelRatio;
  }

  /** Exactly this area. */
  area({ x, y, width, height }: Rect): Attributes {
    return { x: this.toCss(x), y: this.toCss(y), width: this.toCss(width), height: this.toCss(height) };
  }

  /** An area that the browser rounds outward to this many pixels, even if the element stands between two. */
  pixels({ x, y, width, height }: Rect): Attributes {
    if (hasQuirk('blursPartPixels')) return this.area({ x, y, width, height });
    return this.area({ x: x + 0.01, y: y + 0.01, width: width - 0.98, height: height - 0.98 });
  }

  /** A tile's area, and room for however the browser rounds it. */
  around(width: number, height: number): Attributes {
    return this.area({ x: -2, y: -2, width: width + 4, height: height + 4 });
  }

  flood(color: string, area: Attributes): Picture {
    return this.add('feFlood', { 'flood-color': color, ...area });
  }

  /** Each lies over those before it. */
  merge(pictures: Picture[], area: Attributes = {}): Picture {
    const nodes = pictures.map((picture) => ({ tag: 'feMergeNode', attributes: { in: picture } }));
    return this.add('feMerge', area, nodes);
  }

  /** Repeats the top left of a picture everywhere. */
  tile(picture: Picture, width: number, height: number): Picture {
    const area = hasQuirk('roundsTilesInward')
      ? this.area({ x: -0.98, y: -0.98, width: width + 0.99, height: height + 0.99 })
      : this.pixels({ x: 0, y: 0, width, height });
    return this.add('feTile', { in: this.merge([picture], area) });
  }

  /** What lies `in` the mask, or `out` of it. */
  cut(picture: Picture, operator: 'in' | 'out', mask: Picture): Picture {
    return this.add('feComposite', { in: picture, in2: mask, operator });
  }

  /** Adds premultiplied channels. Firefox keeps each number within ±128, in steps of 1/128. */
  sum(first: Picture, k2: number, second: Picture, k3: number, k4 = 0): Picture {
    return this.add('feComposite', { in: first, in2: second, operator: 'arithmetic', k2, k3, k4 });
  }

  /** Each row gives one channel: its shares of red, green, blue and alpha, and then a constant. */
  matrix(picture: Picture, rows: number[][], more: Attributes = {}): Picture {
    return this.add('feColorMatrix', { in: picture, values: rows.flat().join(' '), ...more });
  }

  /** A channel without a table stays as it is. */
  lookUp(picture: Picture, { color, alpha }: { color?: Table; alpha?: Table }): Picture {
    const functions = [color, color, color, alpha].flatMap((table, channel) => {
      const values = table && range(256).map((byte) => Math.round(table(byte, channel)));
      // A clear pixel must stay quite clear, or Chromium paints the whole region.
      const tableValues = values?.map((byte) => byte && asShare(byte)).join(' ');
      return tableValues
        ? { tag: `feFunc${'RGBA'[channel]}`, attributes: { type: 'discrete', tableValues } }
        : [];
    });
    return this.add('feComponentTransfer', { in: picture }, functions);
  }
}
