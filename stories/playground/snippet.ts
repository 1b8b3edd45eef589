// The look as code to take away.
import { attributeOf, cssPropertyOf } from '../../src/core/options/table.js';
import { entriesOf, resolveLook, shortest, type Look } from '../look/look.js';
import type { Media } from './media.js';

/** The stage has it too, so that the cells of characters are the same on any page. */
const FONT = 'font-family: monospace';

const hasCharacters = (look: Look, { kind }: Media): boolean =>
  resolveLook(look, kind).settings.mark.kind === 'glyphs';

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function childOf({ kind, file, alt }: Media, width: number): string {
  const source = `src="${encodeURIComponent(file)}" width="${width}" style="max-width: 100%"`;
  if (kind === 'image') return `<img ${source} alt="${escape(alt)}">`;
  if (kind === 'video') return `<video ${source} autoplay muted loop playsinline controls></video>`;
  return `<canvas width="640" height="400" style="width: ${width}px; max-width: 100%"></canvas>`;
}

export function toHtml(look: Look, media: Media, width: number): string {
  const tag = `retro-${media.kind}`;
  const attributes = entriesOf(shortest(look, media.kind)).map(
    ([name, value]) => ` ${attributeOf(name)}="${escape(value)}"`,
  );
  if (hasCharacters(look, media)) attributes.push(` style="${FONT}"`);
  // A page with no charset would garble characters and the names of files.
  const markup = `<${tag}${attributes.join('')}>\n  ${childOf(media, width)}\n</${tag}>`.replace(
    /[^\n -~]/gu,
    (character) => `&#${character.codePointAt(0)};`,
  );
  return `<script type="module" src="dist/retro-media.js"></script>\n\n${markup}`;
}

export function toCss(look: Look, media: Media): string {
  // Quoted, auto(n) works from any style sheet, and a stray ; or } cannot end the rule.
  function quote(value: string): string {
    const quoted = /^(["'])(.*)\1$/s.exec(value)?.[2];
    if (quoted === undefined && !/^auto\s*\(|[;{}<]/i.test(value)) return value;
    return JSON.stringify(quoted ?? value).replaceAll('<', '\\3c ');
  }
  const lines = entriesOf(shortest(look, media.kind)).map(
    ([name, value]) => `${cssPropertyOf(name)}: ${quote(value)}`,
  );
  if (hasCharacters(look, media)) lines.push(FONT);
  return `retro-${media.kind} {\n${lines.map((line) => `  ${line};\n`).join('')}}`;
}
