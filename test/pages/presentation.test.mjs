// A video that leaves its place on the page: for fullscreen, picture-in-picture or a hidden tab.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  countAtRest,
  frames,
  isFirefox,
  open,
  readPng,
  rendered,
  SCRIPT,
  until,
  untilAtRest,
} from './support.mjs';

const VIDEO = '<video src="/test/fixtures/rgb.webm" width="320" muted loop></video>';
const EFFECT = '#00ffff';

/** The clip is red for its first second, and a palette of one colour inks all of it. */
async function openVideo(context) {
  const page = await open(context, `${SCRIPT}<retro-video palette="${EFFECT}">${VIDEO}</retro-video>`);
  await rendered(page);
  return page;
}

/** Enters or leaves a presentation. Its event comes by the next frame, and the element answers in the one after. */
async function present(page, selector, method) {
  await page.mouse.click(600, 500);
  await page.$eval(
    selector,
    async (element, name) => void (await (element[name] ? element : document)[name]()),
    method,
  );
  await frames(page, 3);
}

async function colorInMiddle(page) {
  const { x, y } = await page.$eval('video', (video) => {
    const { left, top, width, height } = video.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 4 };
  });
  return readPng(await page.screenshot({ captureBeyondViewport: false })).colorAt(x, y);
}

const untilMiddleIs = (page, color) =>
  until(async () => (await colorInMiddle(page)) === color, `the video shows ${color}`);

test('fullscreen on the element fills the screen, and keeps the effect', async (context) => {
  const page = await openVideo(context);
  await present(page, 'retro-video', 'requestFullscreen');
  await rendered(page);
  assert.ok(await page.$eval('video', (video) => video.clientWidth === innerWidth));
  await untilMiddleIs(page, EFFECT);
});

test("the video's own fullscreen shows the original, and the effect returns after it", async (context) => {
  const plain = await open(context, VIDEO);
  await plain.waitForFunction(() => document.querySelector('video').readyState > 1);
  const original = await colorInMiddle(plain);
  const page = await openVideo(context);
  await untilAtRest(page);
  await present(page, 'video', 'requestFullscreen');
  await untilMiddleIs(page, original);
  assert.equal(await countAtRest(page), 0);
  await present(page, 'video', 'exitFullscreen');
  await rendered(page);
  await untilMiddleIs(page, EFFECT);
});

test(
  'picture-in-picture has the video unhidden, and the effect returns after it',
  { skip: isFirefox },
  async (context) => {
    const page = await openVideo(context);
    await present(page, 'video', 'requestPictureInPicture');
    // A screenshot cannot reach the floating window.
    assert.equal(await page.$eval('video', (video) => getComputedStyle(video).objectPosition), '50% 50%');
    await present(page, 'video', 'exitPictureInPicture');
    await rendered(page);
    await untilMiddleIs(page, EFFECT);
  },
);

test('a hidden tab draws nothing, until whenRendered() asks', async (context) => {
  const page = await openVideo(context);
  await page.evaluate(async () => {
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (...parameters) {
      window.hiddenDraws += Number(document.hidden);
      drawArrays.apply(this, parameters);
    };
    window.hiddenDraws = 0;
    await document.querySelector('video').play();
  });
  await (await open(context, '')).bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 50 });
  await page.$eval('retro-video', (element) => (element.palette = '#00f'));
  // The video's own clock is the only one that runs.
  await page.$eval('video', async (video) => {
    for (let count = 0; count < 4; count++) await new Promise((resolve) => (video.ontimeupdate = resolve));
  });
  assert.equal(await page.evaluate(() => window.hiddenDraws), 0);
  await rendered(page);
  assert.ok(await page.evaluate(() => window.hiddenDraws > 0));
});
