import { readFileSync } from 'node:fs';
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
/** One for all shaders, so that what they share still compresses together. */
const shortNames = new Map();

/** Renames what a shader declares for itself. Short names begin with a capital and a digit, which no other does. */
function shorten(source) {
  const namesIn = (pattern) => Array.from(source.matchAll(pattern), ([, name]) => name);
  const own = new Set(namesIn(DECLARED));
  for (const name of ['main', ...namesIn(SHARED)]) own.delete(name);
  return source.replace(/\b[A-Za-z]\w+/g, (name) => {
    if (!own.has(name)) return name;
    const { size } = shortNames;
    if (!shortNames.has(name)) shortNames.set(name, LETTERS[size % 26] + Math.floor(size / 26));
    return shortNames.get(name);
  });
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
