import { expect } from 'chai';
import { imageMarkup, place, quantize, render, screenshot, shown } from '../support/page.js';
import {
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
  rgb,
  scenery,
  shareOf,
} from '../support/pictures.js';
import { greys, meanGrey } from '../support/tones.js';

const meanColor = (image) =>
  [0, 1, 2].map((at) => pixelsOf(image).reduce((sum, pixel) => sum + pixel[at], 0) / (image.data.length / 4));
const INK = 'palette="mono" color-space="srgb"';

/** How strongly the picture's green repeats every `period` pixels in this direction. */
function waveIn({ data, width, height }, period, degrees) {
  const [across, down] = [Math.cos, Math.sin].map(
    (of) => (2 * Math.PI * of((degrees * Math.PI) / 180)) / period,
  );
  let [real, imaginary] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value =
        data[(y * width + x) * 4 + 1] *
        Math.sin((Math.PI * x) / width) ** 2 *
        Math.sin((Math.PI * y) / height) ** 2;
      real += value * Math.cos(across * x + down * y);
      imaginary += value * Math.sin(across * x + down * y);
    }
  }
  return Math.hypot(real, imaginary) / (width * height);
}

describe('shapes', () => {
  const TONES = [0, 13, 38, 77, 128, 179, 217, 242, 255];
  const STEPS = greys(TONES.length * 104, 104, (x) => TONES[Math.floor(x / 104)]);
  const patchOf = (shot, at) => crop(shot, { x: at * 104 + 16, y: 16, width: 72, height: 72 });

  for (const mark of ['dot', 'square', 'diamond', 'line', 'cross']) {
    it(`${mark} covers as much as the tone asks, within 3%, from clean paper to solid`, async () => {
      for (const screen of [
        'pixel-size="8" mark-angle="0"',
        'pixel-size="4"',
        'pixel-size="6" mark-angle="15deg"',
      ]) {
        const shot = await shown(STEPS, `mark="${mark}" ${screen} ${INK}`);
        TONES.forEach((tone, at) =>
          expect(meanGrey(patchOf(shot, at)), `${screen} at ${tone}`).to.be.closeTo(tone, 0.03 * 255),
        );
        expect([0, TONES.length - 1].flatMap((at) => colorsOf(patchOf(shot, at)))).to.deep.equal([
          '#000000',
          '#ffffff',
        ]);
      }
    });
  }

  it('keep the light of the tone by default', async () => {
    const shot = await shown(STEPS, 'mark="dot" pixel-size="6" palette="mono"');
    TONES.forEach((tone, at) =>
      expect(meanLight(patchOf(shot, at))[1]).to.be.closeTo(linear(tone / 255), 0.03),
    );
  });

  it('a dot is round and smooth, in the middle of its cell', async () => {
    // A fifth of a cell of 40 pixels is a circle with a radius of 10.09.
    const shot = await shown(flat('#cccccc', 120), `mark="dot" mark-angle="0" pixel-size="40" ${INK}`);
    const wanted = greys(120, 120, (x, y) =>
      Math.hypot((x % 40) - 19.5, (y % 40) - 19.5) < 10.09 ? 0 : 255,
    );
    expectSamePicture(shot, wanted, 127, 0.0099);
    expect(colorsOf(shot).length).to.be.above(8);
  });

  it('mark-angle turns the screen clockwise', async () => {
    const shot = await shown(flat('#808080', 128), `mark="line" mark-angle="30" pixel-size="8" ${INK}`);
    expect(waveIn(shot, 8, 120)).to.be.above(50 * waveIn(shot, 8, 60));
  });

  it('make no moiré with the pixels: a flat tone is flat from afar', async () => {
    for (const [size, angle] of [
      [1, 45],
      [3, 45],
      [4, 2],
      [4, 15],
      [5, 37],
      [7, 44],
    ]) {
      const { data } = await shown(
        flat('#999999', 200),
        `mark="dot" mark-angle="${angle}" pixel-size="${size}" ${INK}`,
      );
      const sigma = Math.max(size, 3);
      const blurredAt = (left, top) => {
        let [sum, weights] = [0, 0];
        for (let y = -4 * sigma; y <= 4 * sigma; y++) {
          for (let x = -4 * sigma; x <= 4 * sigma; x++) {
            const weight = Math.exp(-(x * x + y * y) / (2 * sigma * sigma));
            sum += weight * data[((top + y) * 200 + left + x) * 4];
            weights += weight;
          }
        }
        return sum / weights;
      };
      const seen = Array.from({ length: 400 }, (_, at) =>
        blurredAt(30 + (at % 20) * 7, 30 + Math.floor(at / 20) * 7),
      );
      expect(Math.max(...seen) - Math.min(...seen), `${size} px at ${angle}°`).to.be.below(0.02 * 255);
    }
  });

  it("take the cell's own colour without a palette, and the palette's lightest entry as paper", async () => {
    const look = 'mark="dot" mark-angle="0" pixel-size="20"';
    const own = await shown(flat('#e0c060', 40), look);
    expect([hex(pixelAt(own, 10, 10)), hex(pixelAt(own, 0, 0))]).to.deep.equal(['#e0c060', '#ffffff']);
    const stated = await shown(flat('#c0c0c0', 40), `${look} palette="#ffeecc #002266"`);
    expect([hex(pixelAt(stated, 10, 10)), hex(pixelAt(stated, 0, 0))]).to.deep.equal(['#002266', '#ffeecc']);
  });

  it('print on the page with paper="transparent", and grow with the light on dark paper', async () => {
    const look = 'mark="dot" mark-angle="0" pixel-size="20" color-space="srgb"';
    const root = place(imageMarkup(flat('#cccccc', 40), `${look} palette="#00f" paper="transparent"`));
    root.style.background = '#0f0';
    await root.firstChild.whenRendered();
    const shot = await screenshot(root.querySelector('img'));
    expect([hex(pixelAt(shot, 10, 10)), hex(pixelAt(shot, 0, 0))]).to.deep.equal(['#0000ff', '#00ff00']);
    const dark = await shown(flat('#333333', 40), `${look} palette="mono" paper="#000"`);
    expect([hex(pixelAt(dark, 10, 10)), hex(pixelAt(dark, 0, 0))]).to.deep.equal(['#ffffff', '#000000']);
  });

  it('leave toImageData() as it is', async () => {
    const picture = scenery(40, 30);
    const plain = await quantize(picture, 'palette="cga"');
    expectSamePicture(await quantize(picture, 'palette="cga" mark="dot"'), plain);
  });
});

describe('inks', () => {
  const print = (color, inks, more = '') =>
    shown(flat(color, 160), `inks="${inks}" pixel-size="8" color-space="srgb" ${more}`);

  it('multiply where they overprint, and with the paper', async () => {
    expect(colorsOf(await print('#000000', '#0ff #ff0'))).to.deep.equal(['#00ff00']);
    expect(colorsOf(await print('#000000', '#0ff #ff0', 'paper="#80c0ff"'))).to.deep.equal(['#00c000']);
    expect(colorsOf(await print('#ffffff', 'cmyk'))).to.deep.equal(['#ffffff']);
  });

  it('are separated for the inks that are given, in any order', async () => {
    const inks = ['#0078bf', '#ff48b0', '#ffe800'];
    for (const shares of [
      [0.6, 0.2, 0],
      [0.1, 0.5, 0.7],
      [0.3, 0, 0.8],
    ]) {
      const wanted = [0, 1, 2].map((at) =>
        Math.round(
          inks.reduce((light, ink, index) => light * (1 - shares[index] * (1 - rgb(ink)[at] / 255)), 255),
        ),
      );
      const shot = await print(hex(wanted), inks.join(' '));
      expectNear(meanColor(shot), wanted, 14);
      expectSamePicture(await print(hex(wanted), inks.toReversed().join(' ')), shot);
    }
  });

  it('cmyk gives greys and skin, within 5%', async () => {
    for (const color of ['#404040', '#909090', '#d8d8d8', '#e0ac8a', '#70452c'])
      expectNear(meanColor(await print(color, 'cmyk')), rgb(color), 13);
  });

  it("lie on the printers' angles", async () => {
    for (const [color, angle] of [
      ['#80d7f7', 15],
      ['#f680c6', 75],
      ['#fff980', 0],
    ]) {
      const shot = await print(color, 'cmyk');
      const darkest = rgb(color).indexOf(0x80);
      const channel = paint(160, 160, (x, y) => Array(3).fill(pixelAt(shot, x, y)[darkest]));
      const waves = [0, 15, 45, 75].map((degrees) => [waveIn(channel, 8, degrees), degrees]);
      expect(waves.sort((a, b) => b[0] - a[0])[0][1], color).to.equal(angle);
    }
    const black = await print('#808080', '#000');
    expect(waveIn(black, 8, 45)).to.be.above(50 * waveIn(black, 8, 15));
  });

  it('overrule palette, match and dither', async () => {
    const plain = await print('#b08060', 'cmyk');
    expectSamePicture(
      await print('#b08060', 'cmyk', 'palette="gameboy" match="ramp" dither="atkinson"'),
      plain,
    );
    expect(shareOf(plain, '#ffffff')).to.be.above(0.01);
  });

  it('follow CSS, and a change draws again', async () => {
    const element = await render(imageMarkup(flat('#000000', 40)));
    element.style.setProperty('--retro-inks', 'rebeccapurple');
    await element.whenRendered();
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#663399']);
  });
});
