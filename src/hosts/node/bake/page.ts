// One HTML file. It is changed by replacing start tags in its bytes, so all else stays exactly as it was.
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { selectAll } from 'css-select';
import type { AnyNode, Element } from 'domhandler';
import sniffEncoding from 'html-encoding-sniffer';
import { parse, type Token } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';

export type Attributes = Partial<Record<string, string>>;

/** Replaces the text from `start` to `end`. Both are next to a `<` or a `>`. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

const locationOf = (element: Element): Token.ElementLocation =>
  element.sourceCodeLocation as Token.ElementLocation;

export const lineOf = (element: Element): number => locationOf(element).startLine;

export const select = (selector: string, within: AnyNode): Element[] =>
  selectAll<AnyNode, Element>(selector, within);

export function attributeText(name: string, value: string): string {
  const quote = value.includes('"') ? "'" : '"';
  const escaped = value.replace(
    quote === '"' ? /[&<>]/g : /[&<>']/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
  return `${name}=${quote}${escaped}${quote}`;
}

const listed = (attributes: [string, string | undefined][]): string =>
  attributes.map(([name, value]) => ` ${attributeText(name, value!)}`).join('');

export class Page {
  readonly document: AnyNode;
  /** What its addresses are relative to. */
  readonly base: URL;
  /** The addresses of the pictures that it fetches ahead. */
  readonly preloads: (string | undefined)[];
  readonly #encoding: string;
  readonly #text: string;
  readonly #edits: Edit[] = [];

  constructor(
    private readonly bytes: Buffer,
    address: URL,
  ) {
    this.#encoding = sniffEncoding(bytes, { defaultEncoding: 'UTF-8' });
    this.#text = legacyHookDecode(bytes, this.#encoding);
    this.document = parse(this.#text, { treeAdapter: adapter, sourceCodeLocationInfo: true });
    const href = select('base[href]', this.document)[0]?.attribs.href ?? '';
    this.base = URL.canParse(href, address) ? new URL(href, address) : address;
    this.preloads = select('link[rel~=preload i][as=image i]', this.document).flatMap(({ attribs }) => [
      attribs.href,
      attribs.imagesrcset,
    ]);
  }

  /** Each keeps its place in the tag, and new ones come last. */
  setAttributes(element: Element, attributes: Attributes): void {
    const { startTag, attrs = {} } = locationOf(element);
    const changed = Object.entries(attributes).filter(
      ([name, value]) => value !== undefined && value !== element.attribs[name],
    );
    if (!changed.length) return;
    const { startOffset: start, endOffset: end } = startTag!;
    const last = Math.max(
      start + 1 + element.name.length,
      ...Object.values(attrs).map(({ endOffset }) => endOffset),
    );
    let text = '';
    let at = start;
    for (const [name, { startOffset, endOffset }] of Object.entries(attrs).sort(
      ([, a], [, b]) => a.startOffset - b.startOffset,
    )) {
      const value = changed.find(([known]) => known === name)?.[1];
      if (value === undefined) continue;
      text += this.#text.slice(at, startOffset) + attributeText(name, value);
      at = endOffset;
    }
    text += this.#text.slice(at, last) + listed(changed.filter(([name]) => !(name in attrs)));
    this.#edits.push({ start, end, text: text + this.#text.slice(last, end) });
  }

  /** @param first markup to put inside the wrapper, before the element */
  wrap(element: Element, tag: string, attributes: Attributes, first: string): void {
    const { startOffset: start, endOffset: end } = locationOf(element);
    const text = `<${tag}${listed(Object.entries(attributes))}>${first}`;
    this.#edits.push({ start, end: start, text }, { start: end, end, text: `</${tag}>` });
  }

  /** Nothing if nothing has changed. */
  edited(): Buffer | undefined {
    if (!this.#edits.length) return undefined;
    const toByte = this.#byteFinder();
    const parts: Uint8Array[] = [];
    let at = 0;
    for (const { start, end, text } of this.#edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      parts.push(this.bytes.subarray(at, toByte(start)), this.#encode(text));
      at = toByte(end);
    }
    return Buffer.concat([...parts, this.bytes.subarray(at)]);
  }

  /** Gives the place in the bytes of each place in the text, which must be asked for in order. */
  #byteFinder(): (offset: number) => number {
    const [text, { bytes }] = [this.#text, this];
    if (this.#encoding.startsWith('UTF-16')) return (offset) => 2 + offset * 2;
    // In the other encodings a bracket is one byte, which is part of no other character. So they can be counted off.
    const found = { '<': [-1, -1], '>': [-1, -1] };
    return (offset) => {
      const [bracket, after] = text[offset] === '<' ? (['<', 0] as const) : (['>', 1] as const);
      const last = found[bracket];
      while (last[0] < offset - after)
        [last[0], last[1]] = [text.indexOf(bracket, last[0] + 1), bytes.indexOf(bracket, last[1] + 1)];
      return last[1] + after;
    };
  }

  #encode(text: string): Buffer {
    if (this.#encoding === 'UTF-8') return Buffer.from(text);
    if (this.#encoding === 'UTF-16LE') return Buffer.from(text, 'utf16le');
    if (this.#encoding === 'UTF-16BE') return Buffer.from(text, 'utf16le').swap16();
    return Buffer.from(text.replace(/[^\0-\x7f]/gu, (character) => `&#${character.codePointAt(0)};`));
  }
}

/** A `<picture>` that is never closed has no end to put a wrapper's after. */
export const isClosed = (element: Element): boolean =>
  element.name === 'img' || Boolean(locationOf(element).endTag);
