import { expect } from 'chai';
import { detailScorerFor } from '../../bench/page/detail.js';
import { outsideFiles, serve } from '../support/commands.js';
import { imageMarkup, quantize, render } from '../support/page.js';
import {
  colorsOf,
  crop,
  expectSamePicture,
  flat,
  paint,
  pixelAt,
  pixelsOf,
  random,
  rgb,
  scenery,
  shareDiffering,
  shareOf,
  toUrl,
} from '../support/pictures.js';
import { greys, meanGrey, ripples } from '../support/tones.js';
import { encode } from '../support/png.js';

/** A ramp of 256 greys leaves the stage's own result to be seen. */
const GREYS = `palette="${Array.from({ length: 256 }, (_, byte) => `rgb(${byte} ${byte} ${byte})`).join(' ')}" match="tone" dither="none"`;
const enhanced = (source, look = '') => quantize(source, `enhance ${look || GREYS}`);
const spreadOf = (image) => {
  const values = pixelsOf(image).map(([red]) => red);
  return Math.max(...values) - Math.min(...values);
};

describe('enhance', () => {
  it('is off at 0, and 1 when empty or true', async () => {
    const picture = scenery(60, 40);
    const cells = (value) => quantize(picture, `palette="mono" ${value}`);
    expectSamePicture(await cells('enhance="0"'), await cells(''));
    expectSamePicture(await cells('enhance'), await cells('enhance="1"'));
    expectSamePicture(await cells('enhance="true"'), await cells('enhance="1"'));
    expect(shareDiffering(await cells('enhance="2"'), await cells('enhance="1"'))).to.be.above(0);
  });

  it('stretches a dull picture to black and white', async () => {
    const cells = await enhanced(greys(128, 64, (x, y) => ripples(x, y, 70, 190)));
    expect(spreadOf(cells)).to.be.at.least(245);
  });

  it('leaves a flat colour as it is', async () => {
    for (const color of ['#000000', '#202020', '#808080', '#c0c0c0', '#ffffff'])
      expect(colorsOf(await enhanced(flat(color, 40)))).to.deep.equal([color]);
  });

  it("does not stretch a sky's noise", async () => {
    const next = random(3);
    const sky = greys(128, 64, () => 150 + 6 * (next() - 0.5));
    expect(spreadOf(await enhanced(sky, 'palette="none"'))).to.be.at.most(spreadOf(sky) + 1);
  });

  it('puts no halo beside an edge or a line', async () => {
    for (const [dark, light] of [
      [40, 200],
      [110, 140],
    ]) {
      const inShape = (x, y) => Math.hypot(x - 40, y - 32) < 18 || x === 90 || x + y > 160;
      const source = greys(128, 64, (x, y) => (inShape(x, y) ? dark : light));
      const cells = await enhanced(source);
      const around = pixelsOf(cells).filter((_, at) => !inShape(at % 128, Math.floor(at / 128)));
      const odd = around.filter(([red]) => red !== around[0][0]);
      // A corner has the shape on two sides, and counts as detail.
      expect(odd.length).to.be.at.most(4);
    }
  });

  it('keeps a white or off-white background clean', async () => {
    for (const paper of [255, 244]) {
      const inProduct = (x, y) => Math.hypot(x - 64, y - 32) < 20;
      const source = greys(128, 64, (x, y) => (inProduct(x, y) ? ripples(x, y, 0, 255) : paper));
      const cells = await enhanced(source, 'palette="mono" dither="bayer8"');
      const dots = pixelsOf(cells).filter(([red], at) => !red && !inProduct(at % 128, Math.floor(at / 128)));
      expect(dots).to.have.length(0);
    }
  });

  it('keeps night dark, and snow light', async () => {
    const night = greys(128, 64, (x, y) => (x % 32 < 2 && y % 32 < 2 ? 255 : ripples(x, y, 5, 50)));
    const snow = greys(128, 64, (x, y) => (x % 32 < 3 ? 30 : ripples(x, y, 205, 245)));
    expect(meanGrey(await enhanced(night, 'palette="mono"'))).to.be.within(meanGrey(night), 64);
    expect(meanGrey(await enhanced(snow, 'palette="mono"'))).to.be.above(185);
  });

  it('takes no levels from flat bars or from transparency', async () => {
    const inside = { x: 40, y: 8, width: 48, height: 48 };
    const framedBy = async (bar) => {
      const source = paint(128, 64, (x, y) =>
        x < 32 || x >= 96 ? bar : Array(3).fill(ripples(x, y, 80, 180)),
      );
      return crop(await enhanced(await serve('framed.png', await encode(source))), inside);
    };
    const expected = await framedBy([255, 0, 0, 0]);
    expect(spreadOf(expected)).to.be.above(200);
    for (const bar of [
      [0, 0, 0],
      [255, 255, 255],
      [0, 60, 200],
    ])
      expectSamePicture(await framedBy(bar), expected, 6);
  });

  it('keeps apart a red and a green that are equally light', async () => {
    const cells = await enhanced(
      paint(64, 32, (x) => (x < 32 ? [220, 50, 50] : [50, 124, 50])),
      'palette="mono"',
    );
    const [red, green] = [4, 36].map((x) => meanGrey(crop(cells, { x, y: 0, width: 24, height: 32 })));
    expect(red - green).to.be.above(24);
  });

  it('gives a rich palette calmer areas', async () => {
    const restlessness = (cells) =>
      shareDiffering(...[0, 1].map((x) => crop(cells, { x, y: 0, width: 127, height: 96 })));
    const [plain, calm] = await Promise.all(
      ['', 'enhance'].map((look) => quantize(scenery(128, 96), `palette="pico8" ${look}`)),
    );
    expect(restlessness(calm)).to.be.below(0.85 * restlessness(plain));
  });

  for (const look of [
    'dither="blue-noise"',
    'dither="halftone"',
    'dither="floyd-steinberg"',
    'dither="atkinson" palette="gray4"',
    'color-cell="8x8 2"',
    'color-cell="4x4 2" palette="gray4" dither="floyd-steinberg"',
    'palette="auto(6)"',
    'posterize="4"',
  ]) {
    it(`reaches the cells with ${look}, also when it changes`, async () => {
      const dull = greys(96, 64, (x, y) => (x < 48 ? 85 : 150) + ripples(x, y, -12, 12));
      const contrastOf = (cells) =>
        [52, 4].map((x) => meanGrey(crop(cells, { x, y: 0, width: 40, height: 64 }))).reduce((a, b) => a - b);
      const element = await render(imageMarkup(dull, `pixel-size="1" color-space="srgb" ${look}`));
      const before = contrastOf(await element.toImageData());
      element.enhance = true;
      expect(contrastOf(await element.toImageData())).to.be.above(before * 1.2);
    });
  }
});

describe('with enhance, match defaults to tone', () => {
  const picture = toUrl(scenery(60, 40));
  const expectMatch = async (look, match) =>
    expectSamePicture(await enhanced(picture, look), await enhanced(picture, `${look} match="${match}"`));
  const expectNotTone = async (look) =>
    expect(
      shareDiffering(await enhanced(picture, look), await enhanced(picture, `match="tone" ${look}`)),
    ).to.be.above(0.05);

  it('for two to four stated colours, by list, name or file', async () => {
    const file = await serve('inks.hex', 'ffd9a0\n1b1035\ne8507a\n');
    for (const palette of ['#fff #00f', 'gameboy', `url(${file})`])
      await expectMatch(`palette="${palette}"`, 'tone');
    await expectNotTone('palette="#fff #00f" match="mix"');
  });

  it('also where match is empty', async () => {
    expectSamePicture(
      await enhanced(picture, 'palette="mono" match=""'),
      await enhanced(picture, 'palette="mono"'),
    );
  });

  it('but not for more, for auto, or against a preset', async () => {
    const file = await serve('five.hex', '000000\nff0000\n00ff00\n0000ff\nffffff\n');
    for (const palette of ['pico8', 'auto(3)', `url(${file})`])
      await expectMatch(`palette="${palette}"`, 'mix');
    await expectMatch('preset="gameboy"', 'ramp');
    await expectNotTone('preset="gameboy"');
  });
});

describe('match="tone"', () => {
  const INKS = ['#1b1035', '#e8507a', '#ffd9a0'];

  it('walks from darkest to lightest in any order, and blends in sRGB', async () => {
    // 64 is half way from the first entry to the second, and 223 three quarters from the second to the third.
    for (const order of ['012', '210', '120']) {
      const look = `match="tone" palette="${[...order].map((at) => INKS[at]).join(' ')}"`;
      const sharesAt = async (color) => {
        const cells = await quantize(flat(color), look);
        return INKS.map((ink) => shareOf(cells, ink));
      };
      expect(await sharesAt('#404040')).to.deep.equal([0.5, 0.5, 0]);
      expect(await sharesAt('#dfdfdf')).to.deep.equal([0, 0.25, 0.75]);
    }
  });

  it('does so with error diffusion too', async () => {
    const cells = await quantize(
      flat('#404040', 64),
      'match="tone" palette="#fff #000" dither="floyd-steinberg"',
    );
    expect(shareOf(cells, '#ffffff')).to.be.closeTo(0.25, 0.01);
  });

  for (const [ink, inked] of [
    ['#102030', 0],
    ['#f0e0d0', 1],
  ]) {
    it(`takes transparency for the paper under the ink ${ink}, so the picture is a positive`, async () => {
      for (const palette of ['currentColor transparent', 'transparent currentColor']) {
        const cells = await quantize(
          greys(2, 1, (x) => x * 255),
          `match="tone" palette="${palette}" style="color:${ink}"`,
        );
        expect(pixelAt(cells, inked, 0)).to.deep.equal([...rgb(ink), 255]);
        expect(pixelAt(cells, 1 - inked, 0)[3]).to.equal(0);
      }
    });
  }

  it('leaves `colors` in the order given', async () => {
    const element = await render(imageMarkup(flat('#808080'), 'match="tone" palette="#fff #000"'));
    expect(element.colors).to.deep.equal(['#ffffff', '#000000']);
  });
});

const SAMPLES = ['still-life', 'sunset'].map((name) => `/stories/media/${name}.jpg`);
const outside = await outsideFiles('photos');

describe('at 150 cells across', () => {
  for (const [palette, least] of [
    ['mono', [0.8, 0.6, 0.95]],
    ['#1b1035 #e8507a #ffd9a0', [0.89, 0.75, 0.95]],
    ['gameboy', [0.9, 0.77, 0.95]],
  ]) {
    async function expectReadable(photos) {
      const sums = [0, 0, 0];
      for (const url of photos) {
        const element = await render(imageMarkup(url, 'resolution="150" palette="none"', 'width:600px'));
        const score = detailScorerFor(await element.toImageData());
        Object.assign(element, { palette, enhance: true });
        Object.values(score(await element.toImageData())).forEach((value, at) => (sums[at] += value));
        element.remove();
      }
      sums.forEach((sum, at) => expect(sum / photos.length).to.be.at.least(least[at]));
    }

    it(`our sample pictures read in ${palette}`, () => expectReadable(SAMPLES));
    if (outside.length) it(`real photographs read in ${palette}`, () => expectReadable(outside));
  }
});
