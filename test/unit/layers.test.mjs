import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';

it('no module imports itself by way of others, even for a type', () => {
  const importsOf = (file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/from '(\..+?)\.js'/g), ([, path]) =>
      join(dirname(file), `${path}.ts`),
    );
  const cleared = new Set();
  function visit(file, way) {
    assert.ok(!way.includes(file), [...way, file].join(' → '));
    if (cleared.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...way, file]);
    cleared.add(file);
  }
  for (const file of readdirSync('src', { recursive: true }))
    if (file.endsWith('.ts')) visit(join('src', file), []);
  assert.ok(cleared.size > 200);
});
