// A canvas's paints around the moment when its result becomes its background.
import { expect } from 'chai';
import {
  afterTest,
  fill,
  frames,
  isAtRest,
  pass,
  place,
  replace,
  screenshot,
  shownBy,
  until,
  untilAtRest,
  untilShowsOnly,
} from '../support/page.js';
import { colorsOf } from '../support/pictures.js';

const RED = { paint: [220, 30, 30], shown: '#ff0000' };
const GREEN = { paint: [30, 220, 30], shown: '#00ff00' };
const BLUE = { paint: [30, 30, 220], shown: '#0000ff' };

function setUp(type, attributes) {
  const element = place(
    '<retro-canvas palette="#f00 #0f0 #00f #000" dither="none"><canvas width="60" height="40" style="display:block"></canvas></retro-canvas>',
  ).firstChild;
  return { element, canvas: element.firstChild, context: element.firstChild.getContext(type, attributes) };
}

/** No stream starts while a page loads, so a picture drawn then never reaches it. */
async function drawWhilePageLoads(type, attributes) {
  Object.defineProperty(document, 'readyState', { configurable: true, value: 'interactive' });
  afterTest(() => delete document.readyState);
  const parts = setUp(type, attributes);
  fill(parts.context, RED.paint);
  parts.element.refresh();
  await untilShowsOnly(parts.canvas, RED.shown);
  delete document.readyState;
  window.dispatchEvent(new Event('load'));
  return parts;
}

for (const [name, type, attributes] of [
  ['2D', '2d', {}],
  ['preserved WebGL', 'webgl', { preserveDrawingBuffer: true }],
]) {
  describe(`a ${name} canvas`, () => {
    it('shows a paint from any frame of the hand-over', async () => {
      const { element, canvas, context } = setUp(type, attributes);
      let onHandOver;
      replace(HTMLImageElement.prototype, 'decode', (decode) => decode().then(() => onHandOver?.()));
      for (let delay = 0; delay < 5; delay++) {
        await new Promise((resolve) => {
          onHandOver = resolve;
          fill(context, RED.paint);
        });
        await frames(delay);
        fill(context, GREEN.paint);
        await until(
          async () => colorsOf(await shownBy(element)).join() === GREEN.shown,
          `a paint after ${delay} frames is drawn`,
        );
        await untilAtRest(canvas);
        await untilShowsOnly(canvas, GREEN.shown);
      }
    });

    it('keeps one image-rendering from rest to rest, and has its own back with the original', async () => {
      const { element, canvas, context } = setUp(type, attributes);
      fill(context, RED.paint);
      await untilAtRest(canvas);
      fill(context, GREEN.paint);
      await until(() => !isAtRest(canvas), 'it is back on the overlay');
      expect(getComputedStyle(canvas).imageRendering).to.equal('pixelated');
      element.amount = 0;
      await element.whenRendered();
      expect(getComputedStyle(canvas).imageRendering).to.equal('auto');
      element.amount = 1;
      await untilAtRest(canvas);
      element.replaceWith(canvas);
      await frames(1);
      expect(getComputedStyle(canvas).imageRendering).to.equal('auto');
    });

    it('comes to rest with a picture drawn while the page loaded', async () => {
      const { canvas } = await drawWhilePageLoads(type, attributes);
      await untilAtRest(canvas);
      expect(colorsOf(await screenshot(canvas))).to.deep.equal([RED.shown]);
    });
  });
}

for (const alpha of [true, false]) {
  it(`a WebGL canvas with alpha: ${alpha}, drawn while the page loaded, shows its later pictures`, async () => {
    const { canvas, context } = await drawWhilePageLoads('webgl', { alpha });
    // Long enough for any other canvas to come to rest.
    await pass(1000);
    for (const color of [GREEN, BLUE]) {
      fill(context, color.paint);
      await untilShowsOnly(canvas, color.shown);
      await pass(500);
      expect(colorsOf(await screenshot(canvas))).to.deep.equal([color.shown]);
    }
  });
}
