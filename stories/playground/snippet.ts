import { unresolvedColors } from '../../src/color/css.js';
import { resolveSettings, toOptionText } from '../../src/options/resolve.js';
import { attributeOf, cssPropertyOf, optionNames, type OptionName } from '../../src/options/table.js';
import type { Look } from '../controls.js';

export type MediaKind = 'image' | 'video' | 'canvas';

const CHILDREN = {
  image: (file = 'picture.jpg') => `<img src="${encodeURIComponent(file)}" alt="">`,
  video: (file = 'clip.mp4') => `<video src="${encodeURIComponent(file)}" controls></video>`,
  canvas: () => '<canvas></canvas>',
};

/** What is wrong with the look as it stands. An element's event may be about one that has been typed over. */
export const mistakeIn = (look: Look): string | undefined =>
  resolveSettings({
    ranks: [(name) => toOptionText(look[name]) || undefined],
    defaults: {},
    colors: unresolvedColors,
  }).errors[0]?.message;

/** The fewest options that give the same settings: each is dropped if nothing changes without it. */
function shortest(look: Look, kind: MediaKind): [OptionName, string][] {
  const stated = new Map(optionNames.map((name) => [name, toOptionText(look[name])?.trim() || undefined]));
  const meaning = (): string => {
    const defaults = kind === 'video' ? { stability: '0.5' } : {};
    const { settings } = resolveSettings({
      ranks: [(name) => stated.get(name)],
      defaults,
      colors: (texts) => texts,
    });
    return JSON.stringify({
      ...settings,
      preset: 0,
      ...(settings.resolution !== 'none' && { pixelSize: 0 }),
    });
  };
  const wanted = meaning();
  for (const [name, value] of [...stated].reverse()) {
    stated.delete(name);
    if (meaning() !== wanted) stated.set(name, value);
  }
  return [...stated].reverse() as [OptionName, string][];
}

export function toHtml(look: Look, kind: MediaKind, file?: string): string {
  const escape = (value: string): string => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const attributes = shortest(look, kind).map(([name, value]) => ` ${attributeOf(name)}="${escape(value)}"`);
  return `<retro-${kind}${attributes.join('')}>${CHILDREN[kind](file)}</retro-${kind}>`;
}

export function toCss(look: Look, kind: MediaKind): string {
  // Quoted, auto(n) works from any style sheet, and a stray ; or } cannot end the rule.
  const quote = (value: string): string =>
    /^auto\s*\(|[;{}<]/i.test(value) ? JSON.stringify(value).replaceAll('<', '\\3c ') : value;
  const lines = shortest(look, kind).map(([name, value]) => `  ${cssPropertyOf(name)}: ${quote(value)};\n`);
  return `retro-${kind} {\n${lines.join('')}}`;
}
