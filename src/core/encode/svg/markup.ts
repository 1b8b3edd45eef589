import { toBytes, type Hex } from '../../color/hex.js';

/** Control characters are left out, as XML cannot hold them. */
export const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const rounded = (value: number, digits = 3): number => Number(value.toFixed(digits));

export function filled(color: Hex): string {
  const alpha = toBytes(color)[3];
  return `fill="${color.slice(0, 7)}"${alpha < 255 ? ` fill-opacity="${rounded(alpha / 255)}"` : ''}`;
}

/** All that one pen draws. */
export interface SvgLayer {
  color: Hex;
  attributes?: string;
  content: string;
}

/** Inkscape shows such a group as a layer, and plotter drivers choose layers by the number that begins the name. */
export const layerMarkup = ({ color, attributes, content }: SvgLayer, name: string): string =>
  `<g inkscape:groupmode="layer" inkscape:label="${name}" ${filled(color)}${attributes ? ` ${attributes}` : ''}>${content}</g>`;

/** Collects parts by their colour. Those of the palette come first, in its order. */
export class ByColor {
  readonly #parts: Map<Hex, string[]>;

  constructor(colors: readonly Hex[]) {
    this.#parts = new Map(colors.map((color) => [color, []]));
  }

  add(color: Hex, part: string): void {
    if (!this.#parts.has(color)) this.#parts.set(color, []);
    this.#parts.get(color)!.push(part);
  }

  entries(): [Hex, string][] {
    return [...this.#parts].flatMap(([color, parts]) => (parts.length ? [[color, parts.join('')]] : []));
  }
}
