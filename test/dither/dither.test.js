import { expect } from 'chai';
import { failureOf, fill, imageMarkup, place, playLive, quantize, shownBy, until } from '../support/page.js';
import {
  C64,
  crop,
  expectSamePicture,
  flat,
  hex,
  linear,
  meanLight,
  paint,
  pixelAt,
  rgb,
  scenery,
  shareOf,
} from '../support/pictures.js';
import { encode } from '../support/png.js';

const grey = (byte, side = 64) => flat(hex([byte, byte, byte]), side);
const pngAddress = async (image) => URL.createObjectURL(new Blob([await encode(image)]));

describe('patterns', () => {
  for (const [dither, step] of [
    ['blue-noise', 1 / 2000],
    ['halftone', 1 / 64],
    ['lines', 1 / 16],
    ['floyd-steinberg', 0.012],
  ]) {
    it(`${dither} keeps the tone in linear light`, async () => {
      for (const byte of [0, 60, 128, 200, 255]) {
        expect(
          shareOf(await quantize(grey(byte), `palette="mono" dither="${dither}"`), '#ffffff'),
        ).to.be.closeTo(linear(byte / 255), step + 0.002);
      }
    });
  }

  it('blue noise has no clumps, and no short period', async () => {
    const cells = await quantize(grey(90), 'palette="mono" dither="blue-noise"');
    const white = (x, y) => pixelAt(cells, x % 64, y % 64)[0] > 0;
    const together = (right) =>
      shareOf(
        paint(64, 64, (x, y) => Array(3).fill(white(x, y) && white(x + right, y) ? 255 : 0)),
        '#ffffff',
      );
    // White noise of this tone would have 1% of cells in a pair, and an ordered pattern 10% at its period.
    expect(together(1)).to.be.below(0.001);
    for (const period of [4, 8, 16, 32]) expect(together(period)).to.be.below(0.025);
  });

  it('lines are whole rows', async () => {
    const cells = await quantize(grey(150), 'palette="mono" dither="lines"');
    expectSamePicture(
      cells,
      paint(64, 64, (_, y) => pixelAt(cells, 0, y)),
    );
  });

  it('a threshold map is read by its greys, and refused past the limit', async () => {
    const map = await pngAddress(paint(3, 1, (x) => Array(3).fill([20, 230, 100][x])));
    const cells = await quantize(grey(128, 6), `palette="mono" color-space="srgb" dither="url(${map})"`);
    expectSamePicture(
      cells,
      paint(6, 6, (x) => Array(3).fill(x % 3 === 1 ? 0 : 255)),
    );
    const large = await pngAddress(paint(257, 1, () => [0, 0, 0]));
    expect((await failureOf(place(imageMarkup(grey(9), `dither="url(${large})"`)).firstChild)).code).to.equal(
      'limit',
    );
  });
});

describe('error diffusion', () => {
  for (const [dither, kernel] of Object.entries({
    'floyd-steinberg': [
      [1, 0, 7 / 16],
      [-1, 1, 3 / 16],
      [0, 1, 5 / 16],
      [1, 1, 1 / 16],
    ],
    atkinson: [
      [1, 0],
      [2, 0],
      [-1, 1],
      [0, 1],
      [1, 1],
      [0, 2],
    ].map((tap) => [...tap, 1 / 8]),
  })) {
    it(`${dither} equals a plain working of its kernel`, async () => {
      const source = paint(24, 12, (x, y) => Array(3).fill(31 + x * 7 + y * 3));
      const values = Array.from({ length: 14 }, (_, y) =>
        Array.from({ length: 24 }, (_, x) => pixelAt(source, x, Math.min(y, 11))[0] / 255),
      );
      for (let at = 0; at < 24 * 12; at++) {
        const y = Math.floor(at / 24);
        const [x, way] = y % 2 ? [23 - (at % 24), -1] : [at % 24, 1];
        const error = values[y][x] - Number(values[y][x] > 0.5);
        values[y][x] -= error;
        for (const [ahead, down, share] of kernel) values[y + down][x + ahead * way] += error * share;
      }
      const cells = await quantize(
        source,
        `palette="mono" match="ramp" color-space="srgb" dither="${dither}"`,
      );
      expectSamePicture(
        cells,
        paint(24, 12, (x, y) => Array(3).fill(values[y][x] * 255)),
      );
    });

    it(`${dither} does not bleed a colour that the palette lacks, and leaves palette art alone`, async () => {
      const cells = await quantize(
        paint(64, 64, (_, y) => (y < 32 ? [0, 0, 255] : [128, 128, 128])),
        `palette="#000 #fff #a00" dither="${dither}"`,
      );
      const [red, green] = meanLight(crop(cells, { x: 0, y: 34, width: 64, height: 8 }));
      expect(green).to.be.closeTo(0.216, 0.06);
      expect(red - green).to.be.below(0.03);
      const art = paint(32, 32, (x, y) => rgb(C64[(x * 7 + y * 3) % 16]));
      expectSamePicture(await quantize(art, `dither="${dither}"`), art);
    });
  }

  it('puts no white specks in a sky that is bluer than the palette', async () => {
    for (const sky of ['#5a8cd2', '#5590e0', '#4a80d0']) {
      expect(shareOf(await quantize(flat(sky, 64), 'dither="floyd-steinberg"'), '#ffffff'), sky).to.equal(0);
    }
  });

  it('keeps the colour of a photograph', async () => {
    const source = scenery(96, 64);
    const actual = meanLight(await quantize(source, 'palette="teletext" dither="floyd-steinberg"'));
    meanLight(source).forEach((light, channel) => expect(actual[channel]).to.be.closeTo(light, 0.01));
  });

  it('follows a playing video', async () => {
    const element = place(
      '<retro-video palette="#e02020 #20e020 #2020e0" dither="atkinson"><video muted></video></retro-video>',
    ).firstChild;
    const scene = await playLive(element.firstChild, new ImageData(64, 48));
    for (const color of ['#20e020', '#2020e0']) {
      fill(scene, rgb(color));
      await until(async () => shareOf(await shownBy(element), color) > 0.9, `it shows ${color}`);
    }
  });
});
