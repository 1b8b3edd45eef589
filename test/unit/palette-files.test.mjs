import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { readPalette } from '../../src/core/files/palette.ts';
import { hex, rgb } from '../support/colors.js';
import { BINARY_FORMATS, HABITS, TEXT_FORMATS } from '../support/palette-formats.js';

const COLORS = ['#102030', '#ff8000', '#00ffee', '#fafafa'].map(rgb);
const colorsIn = async (content) => readPalette(Uint8Array.from(Buffer.from(content)));

describe('a palette file', () => {
  const palettes = fc.uniqueArray(fc.tuple(...Array(3).fill(fc.nat(255))), {
    minLength: 1,
    maxLength: 40,
    selector: String,
  });
  const options = { seed: 4, numRuns: 50 };

  for (const [name, write] of Object.entries(TEXT_FORMATS)) {
    it(`as ${name} gives its colours, however it was saved`, () =>
      fc.assert(
        fc.asyncProperty(palettes, fc.subarray(HABITS), async (colors, habits) => {
          const text = habits.reduceRight((saved, habit) => habit(saved), write(colors));
          expect(await colorsIn(text)).to.deep.equal(colors.map(hex));
        }),
        options,
      ));
  }

  for (const [text, colors, warnings] of [
    ['FF102030\nFFFFFFFF\n', ['#102030', '#ffffff'], 0],
    ['#FF102030\n#FFFFFFFF\n', ['#ff102030', '#ffffff'], 1],
    ['#FF1020FF\n#FFFFFFFF\n', ['#ff1020', '#ffffff'], 0],
    ['#FF102030\n#00FFFFFF\n', ['#ff102030', '#00ffff'], 0],
  ]) {
    it(`of ${JSON.stringify(text)}, with no ; line, gives ${colors} and ${warnings} warnings`, async (context) => {
      const warned = [];
      context.mock.method(console, 'warn', (message) => warned.push(message));
      expect(await colorsIn(text)).to.deep.equal(colors);
      expect(warned.filter((message) => message.includes('AARRGGBB'))).to.have.length(warnings);
    });
  }

  for (const [name, write] of Object.entries(BINARY_FORMATS)) {
    it(`as ${name} gives its colours`, () =>
      fc.assert(
        fc.asyncProperty(
          palettes,
          async (colors) => void expect(await colorsIn(await write(colors))).to.deep.equal(colors.map(hex)),
        ),
        options,
      ));
  }

  for (const [name, write] of Object.entries({ ...TEXT_FORMATS, ...BINARY_FORMATS })) {
    if (name.startsWith('gpl')) continue;
    it(`as ${name} says when it is cut off`, async () => {
      const whole = await write(COLORS);
      const lost = { jasc: 13, act: 9, 'png strip': 30 }[name] ?? 4;
      await assert.rejects(colorsIn(whole.slice(0, -lost)), /cut off/);
    });
  }
});

describe('a raw palette with no value above 63', () => {
  const raw = (...first) => Uint8Array.from([...first, ...Array(768 - first.length).fill(0)]);

  it('is itself as an .act, and six bits as a .pal', () => {
    expect(readPalette(raw(10, 10, 30), '/night.ACT?v=2')[0]).to.equal('#0a0a1e');
    expect(readPalette(raw(10, 10, 30), 'night.pal')[0]).to.equal('#282879');
  });

  it('with no such name is six bits if it reaches their top, and else an error', () => {
    expect(readPalette(raw(63, 0, 21), 'blob:x')[0]).to.equal('#ff0055');
    assert.throws(() => readPalette(raw(10, 10, 30), 'blob:x'), /\.act or in \.pal/);
  });
});

it('CMYK swatches look as they print', () => {
  // What Adobe's programs show for each, under their usual press profile.
  const swatches = {
    '#00aeef': [1, 0, 0, 0],
    '#ed1c24': [0, 1, 1, 0],
    '#231f20': [0, 0, 0, 1],
    '#939598': [0, 0, 0, 0.5],
    '#f7941d': [0, 0.5, 1, 0],
  };
  for (const [wanted, inks] of Object.entries(swatches)) {
    const ase = Buffer.from(
      `41534546 00010000 00000001 0001 0000001a 0001 0000 434d594b ${'0'.repeat(36)}`.replaceAll(' ', ''),
      'hex',
    );
    inks.forEach((share, at) => ase.writeFloatBE(share, 26 + 4 * at));
    const aco = Buffer.from([
      0,
      1,
      0,
      1,
      0,
      2,
      ...inks.flatMap((share) => Array(2).fill(Math.round(255 - 255 * share))),
    ]);
    for (const file of [ase, aco]) {
      const [color] = readPalette(Uint8Array.from(file));
      const gap = Math.max(...rgb(color).map((byte, at) => Math.abs(byte - rgb(wanted)[at])));
      expect(gap, `${color} for ${wanted}`).to.be.at.most(inks.includes(0.5) ? 14 : 0);
    }
  }
});
