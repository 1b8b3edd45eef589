import { expect } from 'chai';
import { command, crossOrigin, serve } from '../support/commands.js';
import {
  advance,
  afterTest,
  eventOn,
  failureOf,
  fill,
  frames,
  isWebKit,
  itExceptInWebKit,
  itInFull,
  pass,
  ownsContext,
  place,
  playLive,
  playOverAndOver,
  record,
  render,
  screenshot,
  shownBy,
  spy,
  stopClock,
  until,
  untilDrawnOnly,
} from '../support/page.js';
import {
  colorsOf,
  expectNear,
  expectSamePicture,
  flat,
  hex,
  isNear,
  paint,
  pixelAt,
  pixelsOf,
  QUADRANTS,
  quadrantsOf,
  shareDiffering,
  shareOf,
  toImageData,
} from '../support/pictures.js';

const PRIMARIES = 'palette="#f00 #0f0 #00f" dither="none"';
const fixture = (name) => `/test/fixtures/${name}`;
const markup = (video, look = PRIMARIES) =>
  `<retro-video ${look}><video muted style="display:block" ${video}></video></retro-video>`;
const loaded = (name, more = '') => `src="${fixture(name)}" preload="auto" ${more}`;

describe('a video', () => {
  it('draws paused seeks by itself, and whenRendered() waits for them', async () => {
    const element = await render(markup(loaded('rgb.webm')));
    element.firstChild.currentTime = 1.5;
    await untilDrawnOnly(element, '#00ff00');
    element.firstChild.currentTime = 2.5;
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#0000ff']);
  });

  it('gives its present frame while it plays off screen', async () => {
    const element = await render(`<div style="margin-top:5000px">${markup(loaded('rgb.webm'))}</div>`);
    const video = element.firstChild;
    await video.play();
    await element.whenRendered();
    await until(() => video.currentTime > 1.3, 'it is past the red second');
    expect(colorsOf(await element.toImageData())).not.to.include('#ff0000');
  });

  it('plays on after its cells are read', async () => {
    const element = place(markup('')).firstChild;
    const scene = await playLive(element.firstChild, new ImageData(64, 48));
    fill(scene, QUADRANTS[0]);
    await untilDrawnOnly(element, '#ff0000');
    await until(() => ownsContext(element), 'it has a context of its own');
    await element.toImageData();
    // WebKitGTK spoils a framebuffer that is left bound, but only if the read falls between a draw and its showing.
    const gl = element.shadowRoot.querySelector('canvas').getContext('webgl');
    expect(gl.getParameter(gl.FRAMEBUFFER_BINDING) === null, 'the canvas is bound').to.equal(true);
    fill(scene, QUADRANTS[1]);
    await untilDrawnOnly(element, '#00ff00');
  });

  it('still shows when a player wraps it in a black box', async () => {
    const element = await render(markup(loaded('rgb.webm')));
    const video = element.firstChild;
    const player = element.appendChild(document.createElement('div'));
    player.style.cssText = 'position:relative;background:#000';
    player.append(video);
    await element.whenRendered();
    expect(colorsOf(await screenshot(video))).to.deep.equal(['#ff0000']);
  });

  for (const preload of ['none', 'auto']) {
    it(`shows its poster with preload="${preload}", then its frames`, async () => {
      const element = await render(
        markup(`src="${fixture('rgb.webm')}" preload="${preload}" poster="${flat('#1010a0', 64, 48)}"`),
      );
      await frames(10);
      expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#0000ff']);
      await playOverAndOver(element.firstChild);
      await untilDrawnOnly(element, '#00ff00');
    });
  }

  it('loads nothing with preload="none"', async () => {
    const url = await serve('idle.webm', await (await fetch(fixture('rgb.webm'))).blob());
    const element = place(markup(`src="${url}" preload="none"`)).firstChild;
    const errors = record(element, 'retro-error');
    await frames(15);
    expect([await command('count-requests', url), errors.length]).to.deep.equal([0, 0]);
    element.firstChild.playbackRate = 4;
    await element.firstChild.play();
    await untilDrawnOnly(element, '#0000ff');
  });

  for (const playing of [true, false]) {
    // In WebKitGTK, a video that is moved while it plays after a seek can stop at that time.
    (playing ? itExceptInWebKit : it)(`is taken over while ${playing ? 'playing' : 'paused'}`, async () => {
      const root = place(
        `<video muted loop ${loaded('rgb.webm')}></video><retro-video ${PRIMARIES}></retro-video>`,
      );
      const [video, element] = root.children;
      await eventOn(video, 'loadeddata');
      video.currentTime = 1.2;
      await eventOn(video, 'seeked');
      if (playing) await video.play();
      element.append(video);
      await untilDrawnOnly(element, playing ? '#0000ff' : '#00ff00');
      expect(video.paused).to.equal(!playing);
    });
  }

  it('follows a change of resolution in mid-stream', async () => {
    const element = await render(markup(loaded('resizing.webm'), `${PRIMARIES} resolution="source"`));
    expect(element.grid).to.deep.equal({ columns: 64, rows: 48 });
    await element.firstChild.play();
    await until(() => element.grid.columns === 128, 'the grid grows');
    // WebKitGTK announces the new size while the last frame of the old one is still on show.
    await untilDrawnOnly(element, '#0000ff');
    const cells = await element.toImageData();
    expect([cells.width, cells.height, colorsOf(cells)]).to.deep.equal([128, 64, ['#0000ff']]);
  });

  it('follows a new src, with one retro-load each', async () => {
    const element = await render(markup(loaded('rgb.webm')));
    const loads = record(element, 'retro-load');
    element.firstChild.src = fixture('quadrants.webm');
    expect(colorsOf(await element.toImageData())).to.have.length(3);
    await frames(5);
    expect(loads).to.have.length(1);
  });

  itExceptInWebKit('plays a camera', async () => {
    const element = place(markup('autoplay', 'palette="mono"')).firstChild;
    const stream = (element.firstChild.srcObject = await navigator.mediaDevices.getUserMedia({
      video: true,
    }));
    afterTest(() => stream.getTracks()[0].stop());
    await eventOn(element, 'retro-load');
    const first = await shownBy(element);
    await until(async () => shareDiffering(await shownBy(element), first) > 0, 'the picture moves');
    expect(['#000000', '#ffffff']).to.include.members(colorsOf(await shownBy(element)));
  });

  // Half white is 188 in linear light, 180 at the gamma of 2 that moving pictures may use, and 128 if light is ignored.
  for (const [size, expected, tolerance] of [
    [1, [0, 255], 3],
    [2, [184, 184], 6],
  ]) {
    it(`samples fine stripes truly while it plays, at ${size} px a cell`, async () => {
      const stripes = paint(64, 32, (x) => Array(3).fill((x % 2) * 255));
      const element = place(
        `<retro-video palette="none" pixel-size="${size}"><video muted width="64" height="32"></video></retro-video>`,
      ).firstChild;
      await playLive(element.firstChild, stripes);
      const cells = await element.toImageData();
      expectNear([pixelAt(cells, 8, 8)[1], pixelAt(cells, 9, 8)[1]], expected, tolerance);
    });
  }

  itExceptInWebKit('plays a Media Source stream', async () => {
    const element = place(markup('autoplay')).firstChild;
    const source = new MediaSource();
    element.firstChild.src = URL.createObjectURL(source);
    await eventOn(source, 'sourceopen');
    source
      .addSourceBuffer('video/webm; codecs="vp9,opus"')
      .appendBuffer(await (await fetch(fixture('rgb.webm'))).arrayBuffer());
    await untilDrawnOnly(element, '#0000ff');
  });

  for (const [state, look] of [
    ['paused', 'pixel-size="1"'],
    ['playing', 'pixel-size="1"'],
    ['playing', 'pixel-size="8"'],
  ]) {
    it(`turns a rotated clip upright, ${state} at ${look}`, async () => {
      const element = await render(markup(loaded('rotated.mp4', 'loop'), `palette="none" ${look}`));
      if (state === 'playing') await element.firstChild.play().then(() => frames(10));
      const cells = await element.toImageData();
      expect(cells.height).to.be.above(cells.width);
      quadrantsOf(cells).forEach((color, at) => expectNear(color, QUADRANTS[[2, 0, 3, 1][at]], 40));
    });
  }

  itExceptInWebKit('keeps its alpha', async () => {
    const element = await render(
      `<div style="background:#ff0">${markup(loaded('alpha.webm'), 'palette="#00f"')}</div>`,
    );
    const shot = await screenshot(element.firstChild);
    expect([hex(pixelAt(shot, 10, 20)), hex(pixelAt(shot, 50, 20))]).to.deep.equal(['#ffff00', '#0000ff']);
  });

  it('keeps its background around a letterbox', async () => {
    const element = await render(
      markup(loaded('rgb.webm')).replace('block', 'block;width:240px;height:90px;background:#f0f'),
    );
    const expected = paint(240, 90, (x) => (x >= 60 && x < 180 ? [255, 0, 0] : [255, 0, 255]));
    expectSamePicture(await screenshot(element.firstChild), expected);
  });

  it('shows its captions and controls over the effect, and they work', async () => {
    const element = await render(
      markup(loaded('rgb.webm', 'width="400" height="300" loop'), 'palette="#00f"'),
    );
    const video = element.firstChild;
    const track = video.addTextTrack('captions');
    track.addCue(new VTTCue(0, 9, 'MMMMMMMM'));
    track.mode = 'showing';
    video.currentTime = 0.5;
    await until(
      async () => pixelsOf(await screenshot(video)).some(([red, green]) => red > 200 && green > 200),
      'the caption shows',
    );
    track.mode = 'disabled';
    await until(async () => shareOf(await screenshot(video), '#0000ff') === 1, 'the caption goes');
    video.controls = true;
    // Before it has played, WebKit has only a round button in the middle.
    const [covered, y] = isWebKit ? [0.015, 150] : [0.05, 100];
    await until(async () => shareOf(await screenshot(video), '#0000ff') < 1 - covered, 'the controls show');
    await command('click', { x: 200, y });
    await until(() => !video.paused, 'a click plays it');
  });

  it('holds each picture for as long as `fps` says, and then shows the newest', async () => {
    const element = place(markup('', `${PRIMARIES} fps="2"`)).firstChild;
    const video = element.firstChild;
    const scene = await playLive(video, new ImageData(64, 48));
    const show = async (color) => {
      fill(scene, color);
      await until(async () => isNear(pixelAt(await toImageData(video), 9, 9), color, 40), 'the video has it');
      await frames(5);
    };
    await show(QUADRANTS[0]);
    await untilDrawnOnly(element, '#ff0000');
    stopClock();
    // After a pause, the count starts again from the next picture.
    const draws = spy(WebGLRenderingContext.prototype, 'drawArrays');
    advance(5000);
    await until(() => draws.length, 'that picture is drawn');
    await show(QUADRANTS[1]);
    await pass(450);
    await show(QUADRANTS[2]);
    expect(colorsOf(await shownBy(element))).to.deep.equal(['#ff0000']);
    advance(50);
    await untilDrawnOnly(element, '#0000ff');
  });

  itInFull('draws at most `fps` pictures a second, and ends on the last', async () => {
    const element = await render(markup(loaded('rgb.webm'), `${PRIMARIES} fps="2"`));
    const uploads = spy(WebGLRenderingContext.prototype, 'texImage2D');
    const start = performance.now();
    await element.firstChild.play();
    await eventOn(element.firstChild, 'ended');
    await untilDrawnOnly(element, '#0000ff');
    const pictures = uploads.filter(({ parameters }) => parameters.length === 6).length;
    expect(pictures).to.be.within(2, ((performance.now() - start) / 1000) * 2 + 2);
  });

  it('is a media error if it does not load, also from <source>', async () => {
    const url = await serve('broken.webm', 'not a video');
    for (const video of [
      markup(`src="${url}"`),
      markup('').replace('></video', `><source src="${url}"></video`),
    ]) {
      expect((await failureOf(place(video).firstChild)).code).to.equal('media');
    }
  });

  it('is one cors error from another origin, and plays on as it was', async () => {
    const element = place(
      markup(`src="${crossOrigin(fixture('quadrants.webm'))}" autoplay loop`, 'pixel-size="8"'),
    ).firstChild;
    const errors = record(element, 'retro-error');
    await failureOf(element);
    await frames(30);
    expect(errors.map(({ detail }) => detail.code)).to.deep.equal(['cors']);
    expectNear(quadrantsOf(await screenshot(element.firstChild))[0], QUADRANTS[0], 40);
    element.firstChild.src = fixture('quadrants.webm');
    await element.whenRendered();
  });
});
