// A screenshot asks for a frame, and so misses the ones between. A recording asks for none.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox, open, readPng, rendered, SCRIPT, until } from './support.mjs';

const INKS = ['#0000ff', '#00ff00'];

/** Runs in the page: paints until the element has a context of its own, then waits until it has given that back. */
async function moveAndRest(type) {
  const element = document.querySelector('retro-canvas');
  const context = element.firstChild.getContext(type);
  const ownsContext = () => element.shadowRoot.querySelector('canvas')?.getContext('2d') === null;
  for (let frame = 0; !ownsContext() || frame < 30; frame++) {
    await new Promise(requestAnimationFrame);
    globalThis.paint(context, frame % 2);
  }
  while (ownsContext()) await new Promise(requestAnimationFrame);
}

/** Runs in the page. It paints green or blue, in shades that are not the palette's. */
function definePaint() {
  globalThis.paint = (context, isGreen) => {
    const color = isGreen ? [30, 220, 30] : [30, 30, 220];
    if (context.fillRect)
      return Object.assign(context, { fillStyle: `rgb(${color})` }).fillRect(0, 0, 90, 60);
    context.clearColor(...color.map((byte) => byte / 255), 1);
    context.clear(context.COLOR_BUFFER_BIT);
  };
}

for (const type of ['2d', 'webgl']) {
  test(
    `no recorded frame is blank or the original, as a ${type} canvas starts and stops`,
    { skip: isFirefox && 'Puppeteer cannot record it' },
    async (context) => {
      const page = await open(
        context,
        `${SCRIPT}<retro-canvas palette="${INKS}" dither="none"><canvas width="90" height="60"></canvas></retro-canvas>`,
        { prepare: (blank) => blank.setViewport({ width: 200, height: 150 }) },
      );
      await page.evaluate(definePaint);
      await page.evaluate(moveAndRest, type);
      await rendered(page);
      const seen = [];
      const session = await page.createCDPSession();
      session.on('Page.screencastFrame', ({ data, sessionId }) => {
        seen.push(readPng(Buffer.from(data, 'base64')).colorAt(40, 40));
        // The page may have closed by now.
        session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
      });
      await session.send('Page.startScreencast', { format: 'png' });
      await until(() => seen.length, 'the recording starts');
      for (let round = 0; round < 4; round++) await page.evaluate(moveAndRest, type);
      assert.deepEqual([...new Set(seen)].sort(), INKS);
      assert.ok(seen.length > 20, `${seen.length} frames were recorded`);
    },
  );
}
