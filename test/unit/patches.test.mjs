// Animated files that have lost their end. test/sources/kinds-of-picture.test.js has their pixels.
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { readApng } from '../../src/core/files/apng.ts';
import { readWebp } from '../../src/core/files/webp.ts';

const contentsOf = (patches) =>
  Promise.all(patches.map(async ({ read, ...rest }) => ({ ...rest, bytes: await read().arrayBuffer() })));

for (const [name, read, firstFrame] of [
  ['steps.png', readApng, 'fcTL'],
  ['steps.webp', readWebp, 'ANMF'],
]) {
  it(`${name}, cut anywhere, gives the first of the whole file's frames`, async () => {
    const bytes = readFileSync(`test/fixtures/${name}`);
    const cutAt = (end) => read(Uint8Array.from(bytes.subarray(0, end)).buffer).patches;
    const whole = await contentsOf(cutAt(bytes.length));
    expect(whole).to.have.length(4);
    const end = fc.integer({ min: bytes.indexOf(firstFrame), max: bytes.length });
    await fc.assert(
      fc.asyncProperty(end, async (at) => {
        const patches = cutAt(at);
        expect(await contentsOf(patches)).to.deep.equal(whole.slice(0, patches.length));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
}
