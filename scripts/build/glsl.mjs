import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

function inline(file, included) {
  if (included.has(file)) return '';
  included.add(file);
  return readFileSync(file, 'utf8').replace(/^#include "(.+)"$/gm, (_, path) =>
    inline(resolve(dirname(file), path), included),
  );
}

/** Drops comments, indents and blank lines. The code on each line stays as it was written. */
const withoutComments = (source) =>
  source
    .split('\n')
    .map((line) => line.split('//')[0].trim())
    .filter(Boolean)
    .join('\n');

/** Imports a shader as a string, with each `#include` inlined once. `.glsl` files are for people, and stay readable. */
export const glsl = () => ({
  name: 'glsl',
  load(id) {
    if (!/\.(frag|vert|glsl)$/.test(id)) return null;
    const included = new Set();
    const source = inline(id, included);
    for (const file of included) this.addWatchFile(file);
    return `export default ${JSON.stringify(id.endsWith('.glsl') ? source : withoutComments(source))};`;
  },
});
