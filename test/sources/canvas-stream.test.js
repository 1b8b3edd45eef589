// A WebGL canvas that loses its picture, whose stream is slower than a read of the canvas itself.
import { expect } from 'chai';
import {
  afterTest,
  everyFrame,
  fill,
  frames,
  itInFull,
  place,
  replace,
  untilShowsOnly,
} from '../support/page.js';
import { colorsOf, hex } from '../support/pictures.js';

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];

function setUp(look) {
  const element = place(
    `<retro-canvas ${look}><canvas width="60" height="40" style="display:block"></canvas></retro-canvas>`,
  ).firstChild;
  return { element, canvas: element.firstChild, context: element.firstChild.getContext('webgl') };
}

/** A message sent within a frame then arrives before any timer that the browser sets at that frame's end. */
function sendMessagesByTimer() {
  const original = MessageChannel;
  afterTest(() => (window.MessageChannel = original));
  window.MessageChannel = class {
    port1 = Object.assign(new EventTarget(), { start() {}, close() {} });
    port2 = { postMessage: () => setTimeout(() => this.port1.dispatchEvent(new Event('message'))) };
  };
}

for (const count of [1, 2, 3, 4, 5, 6, 8, 10, 12]) {
  itInFull(`an animation of ${count} frames ends on its last`, async () => {
    sendMessagesByTimer();
    const { canvas, context } = setUp('palette="#f00 #00f"');
    for (let frame = 1; frame <= count; frame++) {
      await frames(1);
      fill(context, frame < count ? RED : BLUE);
    }
    await frames(30);
    await untilShowsOnly(canvas, hex(BLUE));
  });
}

it('it moves on while whenRendered() waits for a look that keeps changing', async () => {
  const { element, canvas, context } = setUp('palette="#f00 #00f" dither="atkinson"');
  let color = RED;
  everyFrame((count) => {
    fill(context, color);
    element.ditherStrength = 1 / (count + 2);
  });
  await untilShowsOnly(canvas, hex(RED));
  await frames(30);
  // It is rejected when the element goes.
  element.whenRendered().catch(() => {});
  await frames(5);
  color = BLUE;
  await untilShowsOnly(canvas, hex(BLUE));
});

it('toImageData() has the latest paint, though older ones arrive while the worker is busy', async () => {
  const lagging = Object.assign(document.createElement('canvas'), { width: 60, height: 40 });
  everyFrame(() => fill(lagging.getContext('2d'), RED));
  const stream = lagging.captureStream();
  replace(HTMLCanvasElement.prototype, 'captureStream', () => stream.clone());
  const { element, canvas, context } = setUp('palette="auto"');
  fill(context, RED);
  await untilShowsOnly(canvas, hex(RED));
  replace(Worker.prototype, 'postMessage', (post, ...job) => void frames(15).then(() => post(...job)));
  fill(context, BLUE);
  expect(colorsOf(await element.toImageData())).to.deep.equal([hex(BLUE)]);
});
