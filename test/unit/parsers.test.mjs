import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseOption, resolveSettings } from '../../src/core/options/resolve.ts';
import { attributeOf, optionNames, options } from '../../src/core/options/table.ts';

const colors = (texts) =>
  texts.every((text) => /^(#([\da-f]{3}){1,2}|currentcolor|transparent)$/.test(text)) ? texts : undefined;
const resolve = (stated) => resolveSettings({ ranks: [(name) => stated[name]], defaults: {}, colors });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 2, numRuns: 300 });
const space = fc.constantFrom(' ', '  ', '\n\t');
const separator = fc.constantFrom(' ', ',', ' , ', ',\n');

describe('parsing options', () => {
  it('never throws: any text gives a value, or the default and an error that names the option', () =>
    check(
      fc.constantFrom(...optionNames),
      fc.oneof(fc.string(), fc.stringMatching(/^(matrix|url|auto|world)?[( \d,x.-]*\)?$/)),
      (name, text) => {
        const { settings, errors } = resolve({ [name]: text });
        expect(settings[name]).not.to.equal(undefined);
        if (!errors.length) return;
        expect(settings).to.deep.equal(resolve({}).settings);
        if (errors[0].code === 'option') expect(errors[0].message).to.include(`${attributeOf(name)}="`);
      },
    ));

  it('takes every listed choice and every preset, in any case and with any space around it', () => {
    for (const name of optionNames) {
      for (const choice of options[name].kind.choices?.() ?? []) {
        expect(resolve({ [name]: choice }).errors, choice).to.deep.equal([]);
        expect(resolve({ [name]: `\n ${choice.toUpperCase()} ` })).to.deep.equal(resolve({ [name]: choice }));
      }
    }
  });

  it('reads lists with spaces or commas', () =>
    check(fc.array(fc.stringMatching(/^#[\da-f]{6}$/), { minLength: 1 }), separator, (colors, between) => {
      expect(resolve({ palette: colors.join(between) }).settings.palette.colors).to.deep.equal(colors);
    }));

  it('reads a matrix row by row', () =>
    check(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), space, (width, height, gap) => {
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => x * height + y),
      );
      const { pattern } = resolve({
        dither: `matrix(${gap}${rows.map((row) => row.join(gap)).join(`,${gap}`)})`,
      }).settings.dither;
      expect(pattern).to.deep.equal({ width, height, levels: width * height, entries: rows.flat() });
    }));

  it('reads any quoted mark as it was written', () =>
    check(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom('"', "'"), (text, quote) => {
      expect(resolve({ mark: ` ${quote}${text}${quote} ` }).settings.mark).to.include({
        kind: 'glyphs',
        text,
      });
    }));

  it('reads an angle in any unit', () =>
    check(fc.integer({ min: -720, max: 720 }), (degrees) => {
      for (const text of [
        `${degrees}`,
        `${degrees}DEG`,
        `${degrees / 360}turn`,
        `${(degrees * Math.PI) / 180}rad`,
      ]) {
        const { markAngle, fade, field } = resolve({
          markAngle: text,
          fade: `wipe ${text}`,
          field: `linear ${text}`,
        }).settings;
        for (const angle of [markAngle, fade.angle, field.angle]) expect(angle).to.be.closeTo(degrees, 1e-9);
      }
    }));

  it('reads color-cell however its size is typed', () =>
    check(
      fc.integer({ min: 1, max: 32 }),
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom('x', 'X', ' × '),
      separator,
      fc.boolean(),
      (width, count, by, between, shared) => {
        const text = [`${width}${by}8`, count, ...(shared ? ['shared'] : [])].join(between);
        expect(resolve({ colorCell: text }).settings.colorCell).to.deep.equal({
          width,
          height: 8,
          count,
          shared,
          sameBrightness: false,
        });
      },
    ));
});

// At this length, a parser that goes back over its text would not end within the hour.
it('every option refuses two million digits or spaces and a stray letter', () => {
  const [digits, spaces] = ['1', ' '].map((character) => character.repeat(2e6));
  for (const name of optionNames)
    for (const text of [`${digits}x`, `1${spaces}q`, `url(a${spaces}q`])
      expect(
        parseOption(name, text, options[name].default, () => undefined),
        name,
      ).to.equal(undefined);
});
