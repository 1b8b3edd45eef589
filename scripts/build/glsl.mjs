import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

function inline(file, included) {
  if (included.has(file)) return '';
  included.add(file);
  return readFileSync(file, 'utf8').replace(/^#include "(.+)"$/gm, (_, path) =>
    inline(resolve(dirname(file), path), included),
  );
}

/** A directive, such as `#ifdef`, keeps its own line. */
const compact = (source) =>
  source
    .replace(/\/\/.*/g, '')
    .replace(/^#.*/gm, '@$&@')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{}(),;=*/<>?:|&]) ?/g, '$1')
    .replace(/ ([+-]) /g, '$1')
    .replace(/(\d)\.0\b/g, '$1.')
    .replace(/\b0\.(\d)/g, '.$1')
    .replace(/ ?@ ?/g, '\n')
    .trim();

const DECLARED = /\b(?:void|bool|int|float|vec[234]|mat[234]) ([A-Za-z]\w{2,})/g;
const SHARED = /\b(?:uniform|attribute|varying) \w+ (\w+)/g;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const WORD = /\b[A-Za-z]\w+/g;

/** What a shader declares for itself, and so may be renamed. */
function ownNamesIn(source) {
  const namesIn = (pattern) => Array.from(source.matchAll(pattern), ([, name]) => name);
  const own = new Set(namesIn(DECLARED));
  for (const name of ['main', ...namesIn(SHARED)]) own.delete(name);
  return own;
}

/**
 * One table for all shaders, so that what they share still compresses together. It is made before any is loaded, as
 * Rollup loads them in any order. The most used names get the shortest: a capital, then a number. No other is like that.
 */
function chooseShortNames() {
  const uses = new Map();
  for (const file of readdirSync('shaders', { recursive: true }).sort()) {
    if (!/\.(frag|vert)$/.test(file)) continue;
    const source = compact(inline(resolve('shaders', file), new Set()));
    const own = ownNamesIn(source);
    for (const name of source.match(WORD)) if (own.has(name)) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const ranked = [...uses].sort(([, first], [, second]) => second - first);
  return new Map(ranked.map(([name], rank) => [name, LETTERS[rank % 26] + (Math.floor(rank / 26) || '')]));
}

const shortNames = chooseShortNames();

function shorten(source) {
  const own = ownNamesIn(source);
  return source.replace(WORD, (name) => (own.has(name) && shortNames.get(name)) || name);
}

/** Imports a shader as a string, with each `#include` inlined once. `.glsl` files are for people, and stay readable. */
export const glsl = () => ({
  name: 'glsl',
  load(id) {
    if (!/\.(frag|vert|glsl)$/.test(id)) return null;
    const included = new Set();
    const source = inline(id, included);
    for (const file of included) this.addWatchFile(file);
    return `export default ${JSON.stringify(id.endsWith('.glsl') ? source : shorten(compact(source)))};`;
  },
});
