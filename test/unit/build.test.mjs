import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, it } from 'node:test';
import { buildUnlessCurrent } from '../../scripts/build/fingerprint.mjs';
import { sourceOf } from '../../scripts/build/glsl.mjs';

const folder = mkdtempSync(join(tmpdir(), 'retro-build-'));
process.chdir(folder);
after(() => rmSync(folder, { recursive: true }));

it('a shader gets each include once, loses its comments, and keeps its code to the letter', () => {
  writeFileSync('half.glsl', '// Half of it.\nfloat halfOf(float whole) { return whole * 0.5; }\n');
  writeFileSync(
    'main.frag',
    '#include "half.glsl"\n#include "half.glsl"\n\n#ifdef WIDE\n  float gap = a - -b + +c; // Signs.\n#endif\n',
  );
  assert.deepEqual(sourceOf(resolve('main.frag')).split('\n'), [
    'float halfOf(float whole) { return whole * 0.5; }',
    '#ifdef WIDE',
    'float gap = a - -b + +c;',
    '#endif',
  ]);
});

it('a build runs again when an input or an output has changed, or when it failed, and only then', async () => {
  const ran = async (alsoDo) => {
    let hasRun = false;
    await buildUnlessCurrent('copy', { inputs: ['in'], outputs: ['out'] }, () => {
      hasRun = true;
      writeFileSync('out', readFileSync('in'));
      alsoDo?.();
    });
    return hasRun;
  };
  writeFileSync('in', 'one');
  assert.deepEqual([await ran(), await ran()], [true, false]);
  for (const change of [
    () => writeFileSync('in', 'two'),
    () => writeFileSync('out', ''),
    () => rmSync('out'),
  ]) {
    change();
    assert.deepEqual([await ran(), await ran()], [true, false]);
  }
  writeFileSync('in', 'three');
  await assert.rejects(ran(() => assert.fail('It broke.')));
  assert.deepEqual([await ran(() => writeFileSync('in', 'saved meanwhile')), await ran()], [true, true]);
});
