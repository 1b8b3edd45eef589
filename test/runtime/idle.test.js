import { expect } from 'chai';
import {
  advance,
  eventOn,
  everyFrame,
  fill,
  frames,
  imageMarkup,
  itExceptInWebKit,
  itInFull,
  pass,
  place,
  render,
  renderAll,
  replace,
  spy,
  spyOnDraws,
  until,
  untilAtRest,
} from '../support/page.js';
import { colorsOf, scenery, toUrl } from '../support/pictures.js';

const GL = WebGLRenderingContext.prototype;
const PHOTO = toUrl(scenery(90, 60));
const video = (look = '', size = '') =>
  `<retro-video ${look}><video src="/test/fixtures/quadrants.webm" muted loop autoplay ${size}></video></retro-video>`;

it('draws an option that is set in every frame, in every frame', async () => {
  const element = await render(imageMarkup(PHOTO, 'renderer="gpu"'));
  const draws = spy(GL, 'drawArrays');
  for (let frame = 1; frame <= 20; frame++) {
    await frames(1);
    element.contrast = 1 + frame / 100;
  }
  await frames(2);
  // The first two steps share a frame.
  expect(draws).to.have.length.of.at.least(19);
});

it('draws a video between frames where drawing is slow', async () => {
  const causes = [];
  replace(GL, 'drawArrays', (drawArrays, ...rest) => {
    causes.push(window.event?.type);
    advance(4);
    drawArrays(...rest);
  });
  await render(video());
  await until(() => causes.includes('message'), 'a task of its own draws');
});

describe('work that is not needed is not done', () => {
  /** Waits for two seconds on the page's clock with no draw and no request for a frame. They last until `meanwhile` ends. */
  async function untilIdle(meanwhile) {
    const calls = [...spyOnDraws(), spy(window, 'requestAnimationFrame')];
    await until(async () => {
      for (const list of calls) list.length = 0;
      await Promise.all([pass(2000), meanwhile?.()]);
      return !calls.flat().length;
    }, 'it is idle');
  }

  it('for a still and a paused video', async () => {
    await renderAll(imageMarkup(PHOTO) + video().replace('autoplay', 'preload="auto"'));
    await untilIdle();
  });

  it('for a picture at rest, while the rest of the page keeps changing', async () => {
    const element = await render(imageMarkup(PHOTO));
    await untilAtRest(element.firstChild);
    const clock = place('<time></time>').firstChild;
    await untilIdle(() => clock.append('tick'));
  });

  for (const type of ['2d', 'webgl']) {
    it(`for a ${type} canvas at rest: no draw, and off screen no frame`, async () => {
      const element = await render('<retro-canvas><canvas></canvas></retro-canvas>');
      const context = element.firstChild.getContext(type);
      const stop = everyFrame(() => fill(context, [9, 99, 199]));
      await frames(40);
      stop();
      const draws = spy(GL, 'drawArrays');
      await until(async () => {
        draws.length = 0;
        await pass(2000);
        return !draws.length;
      }, 'nothing is drawn');
      element.parentElement.style.marginTop = '5000px';
      await untilIdle();
    });
  }

  itInFull('for a canvas drawn in every frame of a slow page: its stream is thinned', async () => {
    const streams = spy(HTMLCanvasElement.prototype, 'captureStream');
    const context = place('<retro-canvas><canvas></canvas></retro-canvas>')
      .querySelector('canvas')
      .getContext('2d');
    everyFrame((count) => {
      fill(context, [count % 255, 99, 199]);
      for (const end = performance.now() + 40; performance.now() < end;);
    });
    await until(() => streams.some(({ parameters: [rate] }) => rate > 0), 'a stream has a limited rate');
  });

  it('off screen, until whenRendered() asks', async () => {
    const draws = spyOnDraws();
    const root = place(`<div style="height:3000px"></div>${imageMarkup(PHOTO)}${video()}`);
    const clip = root.querySelector('video');
    await clip.play();
    await untilIdle(() => eventOn(clip, 'timeupdate').then(() => eventOn(clip, 'timeupdate')));
    expect(draws.flat()).to.have.length(0);
    expect(colorsOf(await root.querySelector('retro-image').toImageData()).length).to.be.above(8);
  });

  it('for a change that changes nothing', async () => {
    const element = await render(imageMarkup(PHOTO, 'palette="mono"'));
    const draws = spyOnDraws();
    element.palette = 'black, WHITE';
    element.parentElement.className = 'unrelated';
    await element.whenRendered();
    expect(draws.flat()).to.have.length(0);
  });

  it('when a number changes: no compile, upload or read-back', async () => {
    const element = await render(imageMarkup(PHOTO, 'renderer="gpu" palette="pico8"'));
    await frames(5);
    const banned = [
      ...['compileShader', 'linkProgram', 'texSubImage2D', 'readPixels'].map((name) => spy(GL, name)),
      spy(CanvasRenderingContext2D.prototype, 'getImageData'),
    ];
    const [allocations, draws] = [spy(GL, 'texImage2D'), spy(GL, 'drawArrays')];
    const numbers = {
      exposure: 2,
      contrast: 2,
      saturation: 0.5,
      posterize: 4,
      ditherStrength: 0.5,
      amount: 0.5,
      pixelSize: 5,
      pixelAspect: 2,
      resolution: 40,
    };
    for (const [name, value] of Object.entries(numbers)) {
      const before = draws.length;
      element[name] = value;
      await element.whenRendered();
      expect(draws.length, name).to.be.above(before);
    }
    expect(banned.flat()).to.have.length(0);
    expect(allocations.filter(({ parameters }) => parameters.at(-1) !== null)).to.have.length(0);
  });

  // WebKit would blur an enlarged canvas.
  itExceptInWebKit('at device resolution, for whole-pixel cells', async () => {
    const viewports = spy(GL, 'viewport');
    await render(imageMarkup(PHOTO, 'renderer="gpu" pixel-size="10"', 'width:900px'));
    expect(Math.max(...viewports.map(({ parameters }) => parameters[2]))).to.equal(90);
  });
});
