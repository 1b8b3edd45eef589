// The arithmetic behind `mix` and diffusion, on any palette. test/stages checks what the shaders make of it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { diffuse } from '../../src/core/dither/diffusion.ts';
import { solveMixTable } from '../../src/core/palette/mix-table.ts';
import { runWhole } from '../../src/core/util/slices.ts';
import { hex, linear } from '../support/colors.js';

const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
const palettes = fc.uniqueArray(color, { minLength: 2, maxLength: 20, selector: String });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 22, numRuns: 25 });

const solveTable = (colors, space) => runWhole(solveMixTable(colors, space, 5));

/** The entries and weights at a node of the table. */
function blendAt({ nodes, blends: { data } }, red, green, blue) {
  const at = ((green * nodes + blue) * nodes + red) * 4;
  return [0, 1, 2, 3].map((slot) => ({ entry: data[at + slot], weight: data[at + nodes ** 3 * 4 + slot] }));
}

function diffused(pixels, width, colors) {
  const cells = {
    width,
    height: pixels.length / width,
    data: Uint8Array.from(pixels.flatMap((pixel) => [...pixel, 255])),
  };
  const settings = {
    ...{ dither: { method: 'floyd-steinberg' }, ditherStrength: 1, match: 'mix', colorSpace: 'linear' },
    ...{ alpha: 'dither', posterize: [0, 0, 0], colorCell: 'none' },
  };
  const { data } = runWhole(diffuse({ cells, colors, settings }));
  return pixels.map((_, at) => hex(data.subarray(at * 4, at * 4 + 3)));
}

it("each blend of a table is made of the palette's entries, and its weights are whole", () =>
  check(palettes, fc.constantFrom('linear', 'srgb'), (palette, space) => {
    const table = solveTable(palette.map(hex), space);
    for (let node = 0; node < 125; node++) {
      const blend = blendAt(table, node % 5, Math.floor(node / 5) % 5, Math.floor(node / 25));
      assert.equal(
        blend.reduce((sum, { weight }) => sum + weight, 0),
        255,
      );
      assert.ok(blend.every(({ entry }) => entry < palette.length));
    }
  }));

it('a grey node of black and white has as much white as it has light', () => {
  const table = solveTable(['#ffffff', '#000000'], 'linear');
  for (const node of [0, 1, 2, 3, 4]) {
    const white = blendAt(table, node, node, node).reduce(
      (sum, { entry, weight }) => sum + entry * weight,
      0,
    );
    assert.equal(white, Math.round(255 * (node / 4) ** 2));
  }
});

it('diffusion gives only colours of the palette, and leaves a picture of those alone', () =>
  check(palettes, fc.array(color, { minLength: 24, maxLength: 24 }), (palette, pixels) => {
    const colors = palette.map(hex);
    assert.ok(diffused(pixels, 6, colors).every((cell) => colors.includes(cell)));
    assert.deepEqual(diffused(palette, 1, colors), colors);
  }));

it('diffusion keeps the light of any grey', () =>
  check(fc.nat(255), (grey) => {
    const cells = diffused(Array(64 * 64).fill([grey, grey, grey]), 64, ['#000000', '#ffffff']);
    const white = cells.filter((cell) => cell === '#ffffff').length / cells.length;
    assert.ok(Math.abs(white - linear(grey / 255)) < 0.014, `${white} is white`);
  }));
