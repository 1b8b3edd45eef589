import { expect } from 'chai';
import { imageMarkup, quantize, render, screenshot } from '../support/page.js';
import {
  BAYER4,
  C64,
  colorsOf,
  crop,
  expectNear,
  expectSamePicture,
  flat,
  hex,
  linear,
  meanLight,
  paint,
  pixelAt,
  pixelsOf,
  random,
  rgb,
  scenery,
  shareOf,
} from '../support/pictures.js';

const next = random(11);
const greys = (count) =>
  Array.from({ length: count }, (_, step) => hex(Array(3).fill(Math.round((step * 255) / (count - 1)))));
const randomColors = (count, spread) =>
  Array.from({ length: count }, () => hex([0, 0, 0].map(() => Math.floor(next() * spread))));
/** 16×16 patches, one for each grey. */
const GREY_STEPS = paint(256, 256, (x, y) => Array(3).fill((y >> 4) * 16 + (x >> 4)));
const patch = (cells, grey) =>
  crop(cells, { x: (grey % 16) * 16, y: (grey >> 4) * 16, width: 16, height: 16 });

describe('true tone', () => {
  for (const look of ['palette="mono"', 'palette="mono" match="ramp"', 'posterize="2"']) {
    it(`#808080 is 21.6% white with ${look}, and 50% in sRGB`, async () => {
      const white = async (more) =>
        shareOf(await quantize(flat('#808080', 32), `${look} dither="bayer16" ${more}`), '#ffffff');
      expect(await white('')).to.be.closeTo(0.216, 1 / 256);
      expect(await white('color-space="srgb"')).to.be.closeTo(0.5, 1 / 256);
    });
  }

  for (const [palette, tolerance] of [
    ['mono', 0.005],
    ['gray4', 0.005],
    ['gray16', 0.004],
    ['c64', 0.025],
  ]) {
    it(`every grey keeps its light with ${palette}, stays grey, and is no darker than the one before`, async () => {
      const cells = await quantize(GREY_STEPS, `palette="${palette}" dither="bayer16"`);
      let before = 0;
      for (let grey = 0; grey < 256; grey++) {
        const [, light] = meanLight(patch(cells, grey));
        expect(light, `grey ${grey}`).to.be.closeTo(linear(grey / 255), tolerance);
        expect(light, `grey ${grey}`).to.be.at.least(before - 1e-9);
        before = light;
      }
      expect(colorsOf(cells).filter((color) => new Set(rgb(color)).size > 1)).to.deep.equal([]);
    });
  }

  it('a colour between palette entries is met on average', async () => {
    const cells = await quantize(flat('#b08040', 32), 'palette="teletext" dither="bayer16"');
    expectNear(
      meanLight(cells),
      rgb('#b08040').map((byte) => linear(byte / 255)),
      0.05,
    );
  });
});

describe('mix', () => {
  for (const [name, palette] of Object.entries({
    c64: C64,
    '256 random colours': randomColors(256, 256),
    '256 greys': greys(256),
    '200 colours crowded in one corner': randomColors(200, 12),
  })) {
    for (const dither of ['bayer16', 'blue-noise', 'floyd-steinberg', 'none']) {
      it(`passes art in ${name} through ${dither} unchanged`, async () => {
        const art = paint(96, 96, () => rgb(palette[Math.floor(next() * palette.length)]));
        expectSamePicture(await quantize(art, `palette="${palette}" dither="${dither}"`), art);
      });
    }
  }

  it('fades the dither out toward a palette colour, with no seam', async () => {
    expect(shareOf(await quantize(flat('#454545', 32), 'dither="bayer16"'), '#444444')).to.be.within(0.95, 1);
  });

  it('keeps bright dots out of shadows, and tinted dots out of whites', async () => {
    for (const shadow of ['#101010', '#201810', '#101828', '#282020']) {
      const brightest = Math.max(
        ...pixelsOf(await quantize(flat(shadow, 32), 'dither="bayer16"')).map(([, green]) => green),
      );
      expect(brightest, shadow).to.be.at.most(0x4f);
    }
    for (const white of ['#f8f8f8', '#f0f0ee', '#e6e8ea']) {
      expect(['#959595', '#ffffff'], white).to.include.members(
        colorsOf(await quantize(flat(white, 32), 'dither="bayer16"')),
      );
    }
  });

  const SKIN = ['#f0d2be', '#deb39a', '#d0ae93', '#be8c6e', '#966e50', '#64412d'];

  for (const dither of ['bayer16', 'floyd-steinberg']) {
    it(`keeps skin warm with ${dither}, though the palette's only pale colours are green and white`, async () => {
      for (const skin of SKIN) {
        const [red, green, blue] = meanLight(await quantize(flat(skin, 32), `dither="${dither}"`));
        expect(red, skin).to.be.above(green * 1.02);
        expect(green, skin).to.be.above(blue * 1.02);
      }
    });
  }

  it('keeps green dots out of skin', async () => {
    for (const skin of SKIN) {
      const pixels = pixelsOf(await quantize(flat(skin, 32), 'palette="pico8" dither="bayer16"'));
      expect(pixels.filter(([red, green]) => green > red + 40).length, skin).to.equal(0);
    }
  });

  it('draws toward the nearest colour as the strength falls', async () => {
    const white = async (strength) =>
      shareOf(
        await quantize(flat('#606060', 32), `palette="mono" dither="bayer16" dither-strength="${strength}"`),
        '#ffffff',
      );
    expect(await white(0)).to.equal(0);
    expect(await white(0.5)).to.be.closeTo(linear(0x60 / 255) / 2, 1 / 256);
    expect(await white(4)).to.equal(await white(1));
  });

  it('ignores duplicates and order', async () => {
    const plain = await quantize(scenery(64, 48), 'palette="#000 #f80 #08f #fff"');
    expectSamePicture(
      await quantize(scenery(64, 48), 'palette="#fff #08f #000 #08f #f80 transparent #fff"'),
      plain,
    );
  });

  it('still shows shapes with a palette far from the picture', async () => {
    const cells = await quantize(
      paint(64, 32, (x) => (x < 32 ? [0, 40, 0] : [120, 255, 120])),
      'palette="#400060 #ff80c0"',
    );
    expect(shareOf(crop(cells, { x: 0, y: 0, width: 32, height: 32 }), '#400060')).to.be.above(0.9);
    expect(shareOf(crop(cells, { x: 32, y: 0, width: 32, height: 32 }), '#ff80c0')).to.be.above(0.5);
  });

  it('posterizes to even levels without a palette, and makes bands first with one', async () => {
    expect(colorsOf(await quantize(GREY_STEPS, 'posterize'))).to.deep.equal(greys(4));
    expect(colorsOf(await quantize(GREY_STEPS, 'posterize="4" palette="gray16"'))).to.deep.equal(greys(4));
    const pixels = pixelsOf(await quantize(GREY_STEPS, 'posterize="2 3 0"'));
    expect([0, 1, 2].map((channel) => new Set(pixels.map((pixel) => pixel[channel])).size)).to.deep.equal([
      2, 3, 256,
    ]);
  });
});

describe('ramp', () => {
  it('walks the palette in its given order', async () => {
    const cells = await quantize(GREY_STEPS, 'match="ramp" palette="#fff #f00 #000 #00f"');
    expect([0, 85, 170, 255].map((grey) => colorsOf(patch(cells, grey)).join())).to.deep.equal([
      '#ffffff',
      '#ff0000',
      '#000000',
      '#0000ff',
    ]);
    expect(colorsOf(patch(cells, 128))).to.deep.equal(['#000000', '#ff0000']);
  });

  it('prints ink on the page', async () => {
    const source = paint(40, 20, (x) => Array(3).fill(x < 20 ? 0 : 255));
    const element = await render(
      `<div style="color:#123456;background:#fc0">${imageMarkup(source, 'match="ramp" pixel-size="2" palette="currentColor transparent"')}</div>`,
    );
    const shot = await screenshot(element.firstChild);
    expect([hex(pixelAt(shot, 5, 5)), hex(pixelAt(shot, 30, 5))]).to.deep.equal(['#123456', '#ffcc00']);
    expect(element.colors).to.deep.equal(['#123456', '#00000000']);
  });
});

describe('alpha', () => {
  const veil = (alpha) => paint(8, 8, () => [255, 255, 255, alpha]);
  const alphas = (cells) => pixelsOf(cells).map(([, , , alpha]) => alpha);

  it('is dithered by the pattern, cut at half, or kept', async () => {
    const expected = pixelsOf(veil(0)).map((_, at) =>
      100 / 255 > (BAYER4[(at >> 3) % 4][at % 4] + 0.5) / 16 ? 255 : 0,
    );
    expect(alphas(await quantize(veil(100)))).to.deep.equal(expected);
    expect([...new Set(alphas(await quantize(veil(127), 'alpha="cut"')))]).to.deep.equal([0]);
    expect([...new Set(alphas(await quantize(veil(128), 'alpha="cut"')))]).to.deep.equal([255]);
    expect([...new Set(alphas(await quantize(veil(100), 'alpha="keep"')))]).to.deep.equal([100]);
  });

  it('does not lighten the cells that survive', async () => {
    const cells = await quantize(
      paint(32, 32, () => [128, 128, 128, 128]),
      'palette="mono" dither="bayer16"',
    );
    expect(shareOf(cells, '#ffffff')).to.be.closeTo(0.216 / 2, 0.01);
  });

  for (const match of ['mix', 'ramp', 'offset', 'threshold']) {
    it(`one colour inks the shape with ${match}, and keeps its own alpha`, async () => {
      const cells = await quantize(
        paint(3, 1, (x) => [x * 120, x * 120, x * 120, x === 1 ? 0 : 255]),
        `match="${match}" palette="#ff800080"`,
      );
      expect(pixelsOf(cells)).to.deep.equal([
        [255, 128, 0, 128],
        [0, 0, 0, 0],
        [255, 128, 0, 128],
      ]);
    });
  }
});

describe('sampling and enlarging', () => {
  const stripes = paint(64, 64, (x) => Array(3).fill(x % 4 === 1 || x % 4 === 2 ? 255 : 0));
  const cellsOf = async (attributes) =>
    (await render(imageMarkup(stripes, `palette="none" ${attributes}`))).toImageData();

  it('area averages in linear light, and point takes the centre', async () => {
    expect(colorsOf(await cellsOf('pixel-size="4"'))).to.deep.equal(['#bcbcbc']);
    expect(colorsOf(await cellsOf('pixel-size="4" sample="point"'))).to.deep.equal(['#ffffff']);
  });

  it('area weighs pixels that a cell partly covers', async () => {
    const element = await render(
      imageMarkup(
        paint(3, 1, (x) => Array(3).fill(x === 1 ? 255 : 0)),
        'palette="none" resolution="2x1"',
      ),
    );
    // Each cell is one third white.
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#9c9c9c']);
  });

  it('sharp blends only the device pixel that an edge cuts, and nearest none', async () => {
    const row = async (upscale) => {
      const source = paint(2, 1, (x) => Array(3).fill(x * 255));
      const element = await render(
        imageMarkup(
          source,
          `palette="mono" resolution="source" upscale="${upscale}"`,
          'width:9px;height:3px',
        ),
      );
      return pixelsOf(await screenshot(element.firstChild))
        .slice(0, 9)
        .map(([red]) => red);
    };
    const sharp = await row('sharp');
    expect(sharp.toSpliced(4, 1)).to.deep.equal([0, 0, 0, 0, 255, 255, 255, 255]);
    expect(sharp[4]).to.be.within(175, 190);
    expect([...new Set(await row('nearest'))]).to.deep.equal([0, 255]);
  });

  it('amount cross-fades from the original, transparency too', async () => {
    const element = await render(imageMarkup(flat('#c80000'), 'palette="#0000c8" amount="0.25"'));
    expectNear(pixelAt(await screenshot(element.firstChild), 8, 8), [150, 0, 50], 2);
    element.palette = 'transparent';
    await element.whenRendered();
    expectNear(pixelAt(await screenshot(element.firstChild), 8, 8), [214, 64, 64], 2);
    element.amount = 0;
    await element.whenRendered();
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#c80000']);
  });
});
