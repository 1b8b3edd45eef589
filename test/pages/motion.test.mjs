// What fades, the lens and backdrops need a whole page for: touch, reduced motion and files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, readBack } from './exported.mjs';
import {
  assertSamePicture,
  CLOCK,
  isFirefox,
  launch,
  open,
  pass,
  QUADRANTS,
  rendered,
  SCRIPT,
  shoot,
  until,
} from './support.mjs';

const BACKDROP = `${SCRIPT}<retro-backdrop palette="#000 #fff" speed="8" field="plasma" style="width:240px;height:120px"></retro-backdrop>`;

test('a backdrop stands still under prefers-reduced-motion', async (context) => {
  const browser = await launch(
    isFirefox ? { 'ui.prefersReducedMotion': 1 } : ['--force-prefers-reduced-motion'],
  );
  context.after(() => browser.close());
  const page = await open(context, CLOCK + BACKDROP, { browser });
  await rendered(page);
  const first = await shoot(page, 'retro-backdrop');
  await pass(page, 600);
  assertSamePicture(context, await shoot(page, 'retro-backdrop'), first);
  assert.deepEqual(first.colors(), ['#000000', '#ffffff']);
});

test('a backdrop exports to GIF and video, and one seed gives one file', async (context) => {
  const page = await open(context, BACKDROP);
  const writeGif = () =>
    evaluate(page, (element, { exportGif }) => exportGif(element, { duration: 1, fps: 10 }));
  const gif = await writeGif();
  assert.equal((await writeGif()).bytes, gif.bytes);
  const video = await evaluate(page, (element, { exportVideo }) =>
    exportVideo(element, { duration: 1, fps: 10, shown: true }),
  );
  for (const { frames, width, height } of [gif, video].map(readBack))
    assert.deepEqual([frames.length, width / height], [10, 2]);
  assert.deepEqual(page.problems, []);
});

test(
  'the lens follows a finger, and the page still scrolls',
  { skip: isFirefox && 'its driver cannot scroll by touch' },
  async (context) => {
    const page = await open(
      context,
      `${SCRIPT}<body style="margin:0;height:3000px"><retro-image palette="#fff" lens="40"><img src="${QUADRANTS}" width="600" height="600"></retro-image>`,
      { prepare: (blank) => blank.setViewport({ width: 800, height: 700, hasTouch: true }) },
    );
    await rendered(page);
    const untilSeen = (x, y, isOpen) =>
      until(
        async () => ((await shoot(page)).colorAt(x, y) !== '#ffffff') === isOpen,
        `the lens is ${isOpen ? 'open' : 'closed'} at ${x}, ${y}`,
      );
    await page.touchscreen.touchStart(150, 450);
    await untilSeen(150, 450, true);
    for (const y of [420, 380, 340, 300]) await page.touchscreen.touchMove(150, y);
    await page.waitForFunction(() => scrollY > 50);
    await untilSeen(150, 300, true);
    await page.touchscreen.touchEnd();
    await untilSeen(150, 300, false);
  },
);
