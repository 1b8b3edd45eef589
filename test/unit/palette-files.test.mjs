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
