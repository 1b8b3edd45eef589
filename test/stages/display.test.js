import { expect } from 'chai';
import { frames, imageMarkup, render, screenshot, shown, spy, until } from '../support/page.js';
import {
  colorsOf,
  crop,
  expectNear,
  expectSamePicture,
  flat,
  meanLight,
  paint,
  pixelAt,
  scenery,
  toImageData,
} from '../support/pictures.js';

const lineLight = (image, rows) =>
  Array.from(
    { length: rows ? image.height : image.width },
    (_, at) =>
      meanLight(
        crop(
          image,
          rows
            ? { x: 0, y: at, width: image.width, height: 1 }
            : { x: at, y: 0, width: 1, height: image.height },
        ),
      )[1],
  );
const spread = (values) => Math.max(...values) - Math.min(...values);

describe('upscale', () => {
  // Four cells, white at the top left. A cell is 40 pixels, so centres are at 20 and 60.
  const CORNER = paint(2, 2, (x, y) => Array(3).fill(x + y ? 0 : 255));
  for (const [upscale, light] of [
    ['bilinear', (x, y) => (1 - x) * (1 - y)],
    ['three-point', (x, y) => Math.max(0, 1 - x - y)],
  ]) {
    it(`${upscale} blends the light of neighbouring cells`, async () => {
      const shot = await shown(
        CORNER,
        `palette="none" resolution="source" upscale="${upscale}"`,
        'width:80px',
      );
      for (const [x, y] of [
        [25, 25],
        [30, 42],
        [50, 24],
        [48, 48],
      ]) {
        expectNear(pixelAt(shot, x, y), [255 * Math.sqrt(light((x - 19.5) / 40, (y - 19.5) / 40))], 5);
      }
    });
  }
});

describe('screen', () => {
  for (const screen of ['crt', 'lcd']) {
    it(`${screen} keeps the brightness`, async () => {
      for (const [source, look] of [
        [flat('#606060', 96), 'palette="none"'],
        [flat('#ffffff', 96), ''],
        [scenery(96, 96), ''],
        [flat('#a0a0a0', 96), 'palette="mono"'],
      ]) {
        const plain = meanLight(await shown(source, `${look} pixel-size="4"`));
        const textured = meanLight(await shown(source, `${look} pixel-size="4" screen="${screen}"`));
        plain.forEach((light, channel) => expect(textured[channel] / light).to.be.within(0.9, 1.06));
      }
    });

    it(`${screen} has one line for each row, and no slow bands at any size`, async () => {
      for (const height of [80, 101, 113, 137, 160, 171, 220]) {
        const shot = await shown(
          flat('#808080'),
          `palette="none" resolution="8x40" screen="${screen}"`,
          `width:48px;height:${height}px`,
        );
        const rows = lineLight(shot, true);
        const bell = Array.from({ length: 25 }, (_, at) => Math.exp(-((at - 12) ** 2) / 32));
        const blurred = rows
          .slice(24)
          .map((_, start) => bell.reduce((sum, weight, at) => sum + weight * rows[start + at], 0) / 10);
        expect(spread(blurred), `bands at ${height}`).to.be.below(0.003);
        if (height >= 120)
          expect(
            rows.filter((light, at) => light < rows[at - 1] && light <= rows[at + 1] && light < 0.2).length,
          ).to.be.within(38, 40);
      }
    });

    it(`${screen} holds still, leaves the grid alone, and is nothing at strength 0`, async () => {
      const source = scenery(60, 60);
      const element = await render(imageMarkup(source, `screen="${screen}"`));
      const draws = spy(WebGLRenderingContext.prototype, 'drawArrays');
      await frames(20);
      expect(draws).to.have.length(0);
      const cells = await element.toImageData();
      element.screenStrength = 0;
      expectSamePicture(await element.toImageData(), cells);
      expectSamePicture(await screenshot(element.firstChild), await shown(source, ''));
    });
  }

  it('crt has a phosphor mask, and glows into the dark', async () => {
    const mask = await shown(flat('#808080', 24), 'palette="none" pixel-size="6" screen');
    const strongest = [0, 1, 2]
      .map((x) => pixelAt(mask, 6 + x, 8).slice(0, 3))
      .map((color) => color.indexOf(Math.max(...color)));
    expect(strongest).to.deep.equal([0, 1, 2]);
    const edge = await shown(
      paint(60, 12, (x) => Array(3).fill(x < 30 ? 255 : 0)),
      'palette="mono" pixel-size="6" screen',
    );
    expect([pixelAt(edge, 37, 2)[1] > 10, pixelAt(edge, 58, 2)[1]]).to.deep.equal([true, 0]);
  });
});

describe('captureStream', () => {
  it('is live, at the size shown, off screen too', async () => {
    const element = await render(
      `<div style="margin-top:3000px">${imageMarkup(flat('#808080', 64, 48), 'palette="#f00"')}</div>`,
    );
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      srcObject: element.captureStream(30),
    });
    await video.play();
    const shows = (channel) =>
      until(
        async () => pixelAt(await toImageData(video), 60, 44)[channel] > 230,
        'the stream has the picture',
      );
    await shows(0);
    element.palette = '#00f';
    await shows(2);
    const frame = await toImageData(video);
    expect([frame.width, frame.height, colorsOf(frame).length]).to.deep.equal([64, 48, 1]);
    video.srcObject.getTracks()[0].stop();
  });
});
