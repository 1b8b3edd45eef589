import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { outsideFiles, serve } from '../support/commands.js';
import { failureOf, imageMarkup, place, render, replace, screenshot } from '../support/page.js';
import { colorsOf, flat, hex, paint, rgb } from '../support/pictures.js';
import { ascii, encode, word } from '../support/png.js';

const GREY = flat('#808080');
const short = (value) => [value >> 8, value & 255];
const little = (value) => word(value).reverse();
const float = (value) => [...new Uint8Array(Float32Array.of(value).buffer)].reverse();
const lines = (...rows) => `${rows.flat().join('\n')}\n`;
const digits = (color) => hex(color).slice(1);

const TEXT_FORMATS = {
  gpl: (colors) =>
    lines(
      'GIMP Palette',
      'Name: Test',
      'Columns: 4',
      '#',
      colors.map((color) => `${color.map((byte) => String(byte).padStart(3)).join(' ')}\tColour 1`),
    ),
  'gpl with tabs and no names': (colors) =>
    lines(
      'GIMP Palette',
      colors.map((color) => color.join('\t')),
    ),
  'gpl with alpha': (colors) =>
    lines(
      'GIMP Palette',
      'Channels: RGBA',
      colors.map((color) => `${color.join(' ')} 255 Untitled`),
    ),
  jasc: (colors) =>
    lines(
      'JASC-PAL',
      '0100',
      colors.length,
      colors.map((color) => color.join(' ')),
    ),
  hex: (colors) => lines(colors.map(digits)),
  'paint.net': (colors) =>
    lines(
      ';paint.net Palette File',
      colors.map((color) => `FF${digits(color)}`),
    ),
  lospec: (colors) => JSON.stringify({ name: 'Test', author: '', colors: colors.map(digits) }, null, 1),
};

const acoList = (version, colors) => [
  0,
  version,
  ...short(colors.length),
  ...colors.flatMap((color) => [
    0,
    0,
    ...color.flatMap((byte) => [byte, byte]),
    0,
    0,
    ...(version > 1 ? [...word(2), 0, 65, 0, 0] : []),
  ]),
];
const BINARY_FORMATS = {
  riff: (colors) => [
    ...ascii('RIFF'),
    ...little(16 + colors.length * 4),
    ...ascii('PAL data'),
    ...little(4 + colors.length * 4),
    0,
    3,
    ...short(colors.length).reverse(),
    ...colors.flatMap((color) => [...color, 0]),
  ],
  act: (colors) => [
    ...colors.flat(),
    ...Array(768 - colors.length * 3).fill(0),
    ...short(colors.length),
    255,
    255,
  ],
  aco: (colors) => [...acoList(1, colors), ...acoList(2, colors)],
  ase: (colors) => [
    ...ascii('ASEF'),
    0,
    1,
    0,
    0,
    ...word(colors.length),
    ...colors.flatMap((color) => [
      0,
      1,
      ...word(24),
      0,
      2,
      0,
      65,
      0,
      0,
      ...ascii('RGB '),
      ...color.flatMap((byte) => float(byte / 255)),
      0,
      2,
    ]),
  ],
  'png strip': (colors) => encode(paint(colors.length * 3, 3, (x) => colors[Math.floor(x / 3)])),
};

const HABITS = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => `\n${text.replaceAll('\n', ' \n\n')}`,
  (text) => text.trim(),
];
const COLORS = ['#102030', '#ff8000', '#00ffee', '#fafafa'].map(rgb);

const addressOf = (content) =>
  URL.createObjectURL(new Blob([typeof content === 'string' ? content : Uint8Array.from(content)]));
const withPalette = (url) => imageMarkup(GREY, `match="ramp" palette="url(${url})"`);
const colorsIn = async (url) => (await render(withPalette(url))).colors;
const errorFor = (url) => failureOf(place(withPalette(url)).firstChild);

describe('a palette file', () => {
  const palettes = fc.uniqueArray(fc.tuple(...Array(3).fill(fc.nat(255))), {
    minLength: 1,
    maxLength: 40,
    selector: String,
  });
  const options = { seed: 4, numRuns: 14 };

  for (const [name, write] of Object.entries(TEXT_FORMATS)) {
    it(`as ${name} gives its colours, however it was saved`, () =>
      fc.assert(
        fc.asyncProperty(palettes, fc.subarray(HABITS), async (colors, habits) => {
          const text = habits.reduceRight((saved, habit) => habit(saved), write(colors));
          expect(await colorsIn(addressOf(text))).to.deep.equal(colors.map(hex));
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
    it(`of ${JSON.stringify(text)}, with no ; line, gives ${colors} and ${warnings} warnings`, async () => {
      const warned = [];
      replace(console, 'warn', (_, message) => warned.push(message));
      expect(await colorsIn(addressOf(text))).to.deep.equal(colors);
      expect(warned.filter((message) => message.includes('AARRGGBB'))).to.have.length(warnings);
    });
  }

  for (const [name, write] of Object.entries(BINARY_FORMATS)) {
    it(`as ${name} gives its colours`, () =>
      fc.assert(
        fc.asyncProperty(
          palettes,
          async (colors) =>
            void expect(await colorsIn(addressOf(await write(colors)))).to.deep.equal(colors.map(hex)),
        ),
        options,
      ));
  }

  for (const [name, write] of Object.entries({ ...TEXT_FORMATS, ...BINARY_FORMATS })) {
    if (name.startsWith('gpl')) continue;
    it(`as ${name} says when it is cut off`, async () => {
      const whole = await write(COLORS);
      const { code, message } = await errorFor(
        addressOf(whole.slice(0, whole.length - ({ jasc: 13, act: 9, 'png strip': 30 }[name] ?? 4))),
      );
      expect([code, message]).to.satisfy(() => code === 'palette' && /cut off/.test(message), message);
    });
  }

  it('is scaled up from raw VGA, and read in order from a grid', async () => {
    expect((await colorsIn(addressOf([63, 0, 21, ...Array(765).fill(0)])))[0]).to.equal('#ff0055');
    const grid = await encode(paint(16, 16, (x, y) => COLORS[(y >> 3) * 2 + (x >> 3)]));
    expect(await colorsIn(addressOf(grid))).to.deep.equal(COLORS.map(hex));
  });

  it('is an error that says so if it is a web page, missing, too large or too long, and the original shows', async () => {
    for (const [url, code, words] of [
      [await serve('a.gpl', '<!DOCTYPE html><h1>Sign in</h1>'), 'palette', 'HTML page'],
      [await serve('a.gpl', 'Gone', { status: 410 }), 'palette', '410'],
      [addressOf('ffffff\n'.repeat(150_000)), 'limit', '1 MB'],
      [
        addressOf(lines(Array.from({ length: 257 }, (_, at) => digits([at >> 8, at & 255, 0])))),
        'limit',
        '257 colours',
      ],
    ]) {
      const element = place(withPalette(url)).firstChild;
      const error = await failureOf(element);
      expect(error.code).to.equal(code);
      expect(error.message).to.include(words);
      expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#808080']);
    }
  });

  it('that is slow never overwrites a newer one', async () => {
    const [slow, quick] = [await serve('a.hex', 'ff0000', { delay: 600 }), await serve('b.hex', '0000ff')];
    const element = place(withPalette(slow)).firstChild;
    await screenshot();
    element.palette = `url(${quick})`;
    await element.whenRendered();
    await fetch(slow);
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#0000ff']);
  });

  it('from outside the project opens, and formats of one palette agree', async function () {
    const files = await outsideFiles('palette-files');
    if (!files.length) this.skip();
    const read = {};
    for (const url of files) read[url.split('/').pop()] = await colorsIn(url);
    for (const [name, colors] of Object.entries(read)) expect(colors.length, name).to.be.above(1);
    expect(read['arne-v20-16.aco'])
      .to.have.length(16)
      .and.deep.equal(read['arne-v20-16.act'])
      .and.deep.equal(read['arne-v20-16.pal']);
    expect(read['pear36-sep-rn.gpl']).to.have.length(36).and.deep.equal(read['pear36.hex']);
    expect([read['sweetie-16-32x.png'].length, read['wisteric-17.ase'].length]).to.deep.equal([16, 17]);
  });
});
