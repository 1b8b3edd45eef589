// What is on screen for each of the three elements.
import { expect } from 'chai';
import {
  afterTest,
  eventOn,
  everyFrame,
  fill,
  frames,
  imageMarkup,
  itInFull,
  place,
  playLive,
  playOverAndOver,
  render,
  replace,
  screenshot,
  shownBy,
  until,
  untilShowsOnly,
} from '../support/page.js';
import {
  BAYER4,
  C64,
  colorsOf,
  expectSamePicture,
  flat,
  hex,
  paint,
  pixelAt,
  scenery,
} from '../support/pictures.js';

const expectOnlyC64 = (image, least) => {
  expect(colorsOf(image).filter((color) => !C64.includes(color)).length, 'other colours').to.equal(0);
  expect(colorsOf(image).length).to.be.at.least(least);
};

describe('on screen', () => {
  it('a picture is its grid, enlarged, in palette colours only', async () => {
    const element = await render(imageMarkup(scenery(200, 130)));
    const shot = await screenshot(element.firstChild);
    const cells = await element.toImageData();
    expectOnlyC64(shot, 10);
    expect(element.grid).to.deep.equal({ columns: 67, rows: 44 });
    expectSamePicture(
      shot,
      paint(200, 130, (x, y) => pixelAt(cells, x / 3, y / 3)),
    );
  });

  it('the pattern starts at the top left, the right way up', async () => {
    const element = await render(imageMarkup(flat('#808080', 32), 'palette="mono" pixel-size="2"'));
    const expected = paint(32, 32, (x, y) =>
      Array(3).fill(0.2159 > (BAYER4[(y >> 1) % 4][(x >> 1) % 4] + 0.5) / 16 ? 255 : 0),
    );
    expectSamePicture(await screenshot(element.firstChild), expected);
  });

  it('a video holds palette colours only, paused and playing', async () => {
    const element = await render(
      '<retro-video><video src="/test/fixtures/noisy.webm" muted preload="auto" style="display:block"></video></retro-video>',
    );
    const video = element.firstChild;
    expectOnlyC64(await screenshot(video), 6);
    await playOverAndOver(video);
    await until(() => video.currentTime > 0.8, 'the video plays');
    expectOnlyC64(await screenshot(video), 6);
  });

  it('a live video is followed without being asked', async () => {
    const video = place(
      '<retro-video palette="#f00 #0f0 #00f" dither="none"><video muted style="display:block"></video></retro-video>',
    ).querySelector('video');
    const scene = await playLive(video, new ImageData(64, 48));
    for (const [color, shown] of [
      [[224, 32, 32], '#ff0000'],
      [[32, 224, 32], '#00ff00'],
    ]) {
      fill(scene, color);
      await untilShowsOnly(video, shown);
    }
  });

  itInFull('a playing file is followed without being asked, to its end', async () => {
    const element = await render(
      '<retro-video palette="#f00 #0f0 #00f" dither="none"><video src="/test/fixtures/rgb.webm" muted preload="auto" style="display:block"></video></retro-video>',
    );
    const video = element.firstChild;
    expect(colorsOf(await screenshot(video))).to.deep.equal(['#ff0000']);
    video.playbackRate = 0.5;
    await playOverAndOver(video);
    await until(
      async () => hex(pixelAt(await shownBy(element), 9, 9)) === '#00ff00',
      'the second scene shows',
    );
    video.onended = null;
    if (!video.ended) await eventOn(video, 'ended');
    await until(
      async () => hex(pixelAt(await screenshot(video), 9, 9)) === '#0000ff',
      'the last scene shows',
    );
  });

  describe('when WebKit reads a video frame as clear', () => {
    const VIDEO =
      '<retro-video palette="#f00 #0f0 #00f" dither="none"><video src="/test/fixtures/rgb.webm" muted preload="auto" style="display:block"></video></retro-video>';
    let readsToLose;

    beforeEach(() => {
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.', configurable: true });
      afterTest(() => delete navigator.vendor);
      const loseRead = (original, ...parameters) =>
        original(
          ...parameters.map((value) =>
            value instanceof HTMLVideoElement && readsToLose-- > 0
              ? Object.assign(document.createElement('canvas'), {
                  width: value.videoWidth,
                  height: value.videoHeight,
                })
              : value,
          ),
        );
      replace(CanvasRenderingContext2D.prototype, 'drawImage', loseRead);
      replace(WebGLRenderingContext.prototype, 'texImage2D', loseRead);
    });

    it('a paused video shows its frame, at first and after a seek', async () => {
      readsToLose = 2;
      const element = await render(VIDEO);
      const video = element.firstChild;
      expect(colorsOf(await screenshot(video))).to.deep.equal(['#ff0000']);
      readsToLose = 2;
      video.currentTime = 1.5;
      await eventOn(video, 'seeked');
      await element.whenRendered();
      expect(colorsOf(await screenshot(video))).to.deep.equal(['#00ff00']);
    });

    it('a video that loaded off screen has its frame when asked', async () => {
      readsToLose = 0;
      const element = place(`<div style="position:absolute;top:9000px">${VIDEO}</div>`).querySelector(
        'retro-video',
      );
      await eventOn(element.firstChild, 'loadeddata');
      await frames(5);
      readsToLose = 2;
      expect(colorsOf(await element.toImageData())).to.deep.equal(['#ff0000']);
    });

    it('the original stays on show if no read succeeds', async () => {
      readsToLose = Infinity;
      const element = await render(VIDEO);
      expect(getComputedStyle(element.firstChild).objectPosition).to.equal('50% 50%');
    });

    itInFull('a WebGL canvas that is read through its stream shows each picture', async () => {
      readsToLose = 0;
      const canvas = place(
        '<retro-canvas palette="#f00 #00f" dither="none"><canvas width="60" height="40" style="display:block"></canvas></retro-canvas>',
      ).querySelector('canvas');
      const context = canvas.getContext('webgl');
      for (let step = 0; step < 6; step++) {
        // Long enough for the canvas to come to rest.
        await frames(30);
        readsToLose = step < 4 ? 0 : 2;
        fill(context, step % 2 ? [30, 30, 220] : [220, 30, 30]);
        const color = step % 2 ? '#0000ff' : '#ff0000';
        await untilShowsOnly(canvas, color);
      }
    });
  });

  it('a moving picture has no hole where something lies in front of it', async () => {
    const cover =
      '<div style="position:absolute;left:40px;top:440px;width:600px;height:120px;background:#00f"></div>';
    const element = place(
      `<retro-canvas palette="#f00"><canvas style="display:block;width:900px;height:600px"></canvas></retro-canvas>${cover}`,
    ).firstChild;
    const context = element.firstChild.getContext('2d');
    everyFrame((count) => fill(context, [count % 255, 99, 99]));
    await element.whenRendered();
    await frames(30);
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#0000ff', '#ff0000']);
  });

  for (const [name, type, attributes] of [
    ['2D', '2d', {}],
    ['WebGL', 'webgl', {}],
    ['opaque WebGL', 'webgl', { alpha: false }],
    ['preserved WebGL', 'webgl', { preserveDrawingBuffer: true }],
  ]) {
    const setUp = () => {
      const element = place(
        '<retro-canvas palette="#f00 #0f0 #00f #000" dither="none"><canvas width="60" height="40" style="display:block"></canvas></retro-canvas>',
      ).firstChild;
      return { canvas: element.firstChild, context: element.firstChild.getContext(type, attributes) };
    };

    it(`a ${name} canvas drawn now and then shows each picture, and keeps it`, async () => {
      const { canvas, context } = setUp();
      for (let step = 0; step < 9; step++) {
        fill(
          context,
          [0, 1, 2].map((channel) => (channel === step % 3 ? 220 : 30)),
        );
        const color = ['#ff0000', '#00ff00', '#0000ff'][step % 3];
        await untilShowsOnly(canvas, color);
        canvas.style.width = `${60 + step}px`;
        await frames(3);
        expect(colorsOf(await screenshot(canvas))).to.deep.equal([color]);
      }
    });

    for (const every of [1, 3]) {
      itInFull(
        `a ${name} canvas drawn every ${every} frames never flickers, and ends on its last picture`,
        async () => {
          const { canvas, context } = setUp();
          const stop = everyFrame((count) => count % every || fill(context, [200 + (count % 40), 30, 30]));
          await untilShowsOnly(canvas, '#ff0000');
          for (let look = 0; look < 8; look++) {
            await frames(5);
            expect(colorsOf(await screenshot(canvas))).to.deep.equal(['#ff0000']);
          }
          stop();
          fill(context, [30, 30, 220]);
          await untilShowsOnly(canvas, '#0000ff');
          await frames(90);
          expect(colorsOf(await screenshot(canvas))).to.deep.equal(['#0000ff']);
        },
      );
    }
  }
});
