import { readdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { compile } from './compiler/index.mjs';

const FOLDER = resolve(import.meta.dirname, '../../shaders');

/** A shader's text in pieces, with each `#include` inlined once. */
function piecesOf(file, included = new Set()) {
  if (included.has(file)) return [];
  included.add(file);
  return readFileSync(file, 'utf8')
    .split(/^#include "(.+)"$/m)
    .flatMap((part, at) => (at % 2 ? piecesOf(resolve(dirname(file), part), included) : part));
}

/** Drops comments, indents and blank lines. The code on each line stays as it was written. */
const withoutComments = (source) =>
  source
    .split('\n')
    .map((line) => line.split('//')[0].trim())
    .filter(Boolean)
    .join('\n');

export const sourceOf = (file) => withoutComments(piecesOf(file).join(''));

const nameOf = (file) => relative(FOLDER, file).replaceAll('\\', '/').slice(0, -'.frag'.length);

const fragments = () =>
  readdirSync(FOLDER, { recursive: true })
    .filter((file) => file.endsWith('.frag'))
    .sort()
    .map((file) => resolve(FOLDER, file));

/** Many bundles share a shader, and it is compiled only once. */
const compiled = new Map();

function moduleOf(file) {
  try {
    if (!compiled.has(file)) compiled.set(file, compile(nameOf(file), sourceOf(file)));
    return `export default ${compiled.get(file)};`;
  } catch (cause) {
    throw new Error(`${relative('.', file)} cannot be compiled for the CPU: ${cause.message}`, { cause });
  }
}

/** `src/text-imports.d.ts` says what each of these holds. */
const TABLES = {
  'shaders:glsl'() {
    const shaders = fragments().map((file) => [
      nameOf(file),
      piecesOf(file).map(withoutComments).filter(Boolean),
    ]);
    const pieces = [...new Set(shaders.flatMap(([, own]) => own))];
    const places = shaders.map(([name, own]) => [name, own.map((piece) => pieces.indexOf(piece))]);
    return `const pieces = ${JSON.stringify(pieces)};
      const places = ${JSON.stringify(Object.fromEntries(places))};
      export default (name) => places[name].map((at) => pieces[at]).join('\\n');`;
  },
  'shaders:compiled': () =>
    `${fragments()
      .map((file, at) => `import shader${at} from ${JSON.stringify(file)};`)
      .join('\n')}
    export default [${fragments().map((_, at) => `shader${at}`)}];`,
};

/** Imports a `.frag` compiled for the CPU, and any other shader as text. `.glsl` files are for people, and stay readable. */
export const glsl = () => ({
  name: 'glsl',
  resolveId: (source) => (source in TABLES ? `\0${source}` : null),
  load(id) {
    if (id.slice(1) in TABLES) return TABLES[id.slice(1)]();
    if (id.endsWith('.frag')) return moduleOf(id);
    if (!/\.(vert|glsl)$/.test(id)) return null;
    return `export default ${JSON.stringify(id.endsWith('.glsl') ? piecesOf(id).join('') : sourceOf(id))};`;
  },
});
