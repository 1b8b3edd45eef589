import assert from 'node:assert/strict';
import { it } from 'node:test';
import { build } from 'esbuild';
import fc from 'fast-check';
import { glsl } from '../../scripts/build/glsl.mjs';
import { random } from '../support/colors.js';

const contents = `export { default as sample } from './shaders/sample.frag';
  export * from './src/surfaces/cpu/alpha.ts';
  export * from './src/surfaces/cpu/passes.ts';
  export * from './src/surfaces/cpu/sample-area.ts';`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: '.' },
  bundle: true,
  format: 'esm',
  write: false,
  plugins: [
    {
      name: 'shaders',
      setup: ({ onLoad }) => onLoad({ filter: /\.frag$/ }, ({ path }) => ({ contents: glsl().load(path) })),
    },
  ],
});
const { sample, shaders, compiledRows, areaSampler, premultiplied } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
shaders.set('sample', sample);

it('the sampling that is written by hand gives the bytes of its shader', () => {
  const between = (low, high) => fc.nat(1000).map((step) => low + ((high - low) * step) / 1000);
  const axis = fc.record({
    side: fc.integer({ min: 1, max: 40 }),
    cells: fc.integer({ min: 1, max: 12 }),
    origin: fc.oneof(fc.constant(0), between(-8, 8)),
    size: fc.oneof(fc.constantFrom(0.5, 1, 2, 3), between(0.2, 9)),
  });
  let [compared, differing] = [0, 0];
  const property = fc.property(axis, axis, fc.nat(), fc.boolean(), (across, down, seed, isOpaque) => {
    const next = random(seed);
    const [width, height] = [across.side, down.side];
    const alphaOf = () => (isOpaque ? 255 : [0, 255, next() * 256][Math.floor(next() * 3)]);
    const data = new Uint8Array(width * height * 4).map((_, at) => (at % 4 === 3 ? alphaOf() : next() * 256));
    const both = (valueOf) => [across, down].map(valueOf);
    const boxEnd = both(({ origin, size, cells }) => origin + size * (cells - 0.3));
    const uniforms = {
      gridSize: both(({ cells }) => cells),
      textureShape: [width, height],
      sourceTop: 0,
      origin: both(({ origin }) => origin),
      cellSize: both(({ size }) => size),
      shown: [
        ...both(({ origin }) => Math.max(origin, 0)),
        ...both(({ side }, at) => Math.min(side, boxEnd[at])),
      ],
      boxEnd,
    };
    fc.pre(uniforms.shown[2] > uniforms.shown[0] && uniforms.shown[3] > uniforms.shown[1]);
    const pass = {
      shader: 'sample',
      numbers: Float32Array.from(Object.keys(sample.numbers).flatMap((name) => uniforms[name])),
      textures: [{ ...premultiplied({ width, height, data }), smooth: true }],
    };
    const [byHand, compiled] = [areaSampler(pass, across.cells), compiledRows(pass)].map((drawRow) => {
      const out = new Uint8ClampedArray(across.cells * down.cells * 4);
      for (let row = 0; row < down.cells; row++) drawRow(out, across.cells, row);
      return out;
    });
    byHand.forEach((byte, at) => {
      // The twin rounds places as a GPU does, which can tip a byte that lies between two.
      assert.ok(Math.abs(byte - compiled[at]) <= 1, `byte ${at} is ${byte}, not ${compiled[at]}`);
      compared += Number(byte > 0);
      differing += Number(byte !== compiled[at]);
    });
  });
  fc.assert(property, { seed: 24, numRuns: 600 });
  assert.ok(compared > 30_000 && differing < compared / 5000, `${differing} of ${compared} bytes differ`);
});
