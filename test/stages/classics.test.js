// `offset` and `threshold` against their formulas, worked here in plain JavaScript.
import { expect } from 'chai';
import { imageMarkup, quantize, render } from '../support/page.js';
import { BAYER4, C64, expectSamePicture, isNear, paint, pixelAt, random, rgb } from '../support/pictures.js';

const next = random(5);
const NOISE = paint(64, 48, () => [0, 0, 0].map(() => Math.floor(next() * 256)));
const DUOTONE = [
  [1, 12, 3, 15],
  [8, 4, 11, 7],
  [2, 14, 1, 13],
  [10, 6, 9, 5],
];
const TIE = 2e-5;

const limit = (value, ceiling = 1) => Math.min(ceiling, Math.max(0, value));

/** Every colour that takes one of the values given for each channel. */
const combinations = (channels) =>
  channels.reduce(
    (colors, values) => colors.flatMap((color) => values.map((value) => [...color, value])),
    [[]],
  );

function adjust(pixel, { exposure = 1, contrast = 1, saturation = 1 }, ceiling) {
  const color = pixel
    .slice(0, 3)
    .map((byte) => limit((limit((byte / 255) * exposure, ceiling) - 0.5) * contrast + 0.5, ceiling));
  const grey = 0.213 * color[0] + 0.715 * color[1] + 0.072 * color[2];
  return color.map((value) => limit(grey + (value - grey) * saturation, ceiling));
}

/** Each returns the colours that the cell may have: one, or more at a tie, which a GPU may settle either way. */
function offset(pixel, entry, options) {
  const { posterize, palette, strength = 1, dither = true } = options;
  let color = adjust(pixel, options, Infinity);
  if (posterize) color = color.map((value) => Math.floor(value * posterize + 1e-9) / posterize);
  if (dither && strength)
    color = color.map((value) =>
      limit(value + ((entry / 16 - 0.5) * 2 * strength) / (palette?.length ?? 16)),
    );
  if (!palette) {
    const bytes = color.map((value) => limit(value) * 255);
    return combinations(bytes.map((byte) => [Math.round(byte - 0.02), Math.round(byte + 0.02)]));
  }
  const distances = palette.map(([red, green, blue]) =>
    Math.hypot(red / 255 - color[0], green / 255 - color[1], blue / 255 - color[2]),
  );
  const least = Math.min(...distances);
  return palette.filter((_, at) => distances[at] - least < TIE);
}

function threshold(pixel, entry, options) {
  const { posterize, palette, strength = 1, dither = true } = options;
  let color = adjust(pixel, options, 1);
  if (posterize) color = color.map((value) => Math.round(value * (posterize - 1)) / (posterize - 1));
  const t = dither ? 0.5 + (entry / 16 - 0.5) * strength : 0.5;
  const steps = (value) => (value !== t && Math.abs(value - t) < TIE ? [0, 1] : [Number(value > t)]);
  if (!palette) return combinations(color.map((value) => steps(value).map((step) => step * 255)));
  const place = ((color[0] + color[1] + color[2]) / 3) * (palette.length - 1);
  return steps(place % 1).map((step) => palette[Math.min(Math.floor(place) + step, palette.length - 1)]);
}

function expectFormula(cells, formula, options, matrix = BAYER4, source = NOISE) {
  const inBytes = { ...options, palette: options.palette?.map(rgb) };
  const expected = paint(source.width, source.height, (x, y) => {
    const allowed = formula(pixelAt(source, x, y), matrix[y % 4][x % 4], inBytes);
    const cell = pixelAt(cells, x, y);
    return allowed.find((color) => isNear(cell, color, 0)) ?? allowed[0];
  });
  expectSamePicture(cells, expected);
}

const STAGES = [
  {},
  { dither: false },
  { strength: 0 },
  { strength: 0.5 },
  { exposure: 1.7 },
  { exposure: 1.7, dither: false },
  { contrast: 1.4 },
  { saturation: 0.3 },
  { posterize: 5 },
  { exposure: 1.3, contrast: 0.8, saturation: 1.6, posterize: 7, strength: 0.75 },
];

for (const [formula, palettes, extra] of [
  [offset, [C64, undefined], [{ strength: 6 }, { posterize: 1, strength: 3 }]],
  [threshold, [undefined, ['#102030', '#ffeedd'], ['#ff0000', '#000000', '#00ff00', '#0000ff']], []],
]) {
  describe(`match="${formula.name}"`, () => {
    for (const palette of palettes) {
      for (const stage of [...STAGES, ...extra]) {
        it(`equals its formula with ${palette?.length ?? 'no'} colours and ${JSON.stringify(stage)}`, async () => {
          const { strength = 1, dither = true, ...numbers } = stage;
          const attributes = Object.entries(numbers)
            .map(([name, value]) => `${name}="${value}"`)
            .join(' ');
          const cells = await quantize(
            NOISE,
            `match="${formula.name}" palette="${palette ?? 'none'}" dither="${dither}" dither-strength="${strength}" ${attributes}`,
          );
          expectFormula(cells, formula, { ...stage, palette });
        });
      }
    }
  });
}

describe('the classic presets', () => {
  it('c64-classic', async () => {
    const source = paint(320, 200, (x, y) => pixelAt(NOISE, x % 61, y % 47));
    const element = await render(imageMarkup(source, 'preset="c64-classic"', 'width:640px;height:480px'));
    expectFormula(await element.toImageData(), offset, { palette: C64, strength: 0.5 }, BAYER4, source);
  });

  it('duotone', async () => {
    expectFormula(
      await quantize(NOISE, 'preset="duotone"'),
      threshold,
      { palette: ['#000000', '#ffffff'] },
      DUOTONE,
    );
  });

  it('rgb8', async () => {
    expectFormula(await quantize(NOISE, 'preset="rgb8"'), threshold, {}, DUOTONE);
  });

  it('offset gives a tie to the first entry, and skips transparent ones', async () => {
    const grey = paint(1, 1, () => [100, 100, 100]);
    const cellWith = async (palette) =>
      pixelAt(await quantize(grey, `match="offset" dither="none" palette="${palette}"`), 0, 0);
    expect(await cellWith('#646400 #006464')).to.deep.equal([100, 100, 0, 255]);
    expect(await cellWith('#64646400 #006464 #646400')).to.deep.equal([0, 100, 100, 255]);
  });
});
