// Browsers and pages that are not as the test runner's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  isFirefox,
  launch,
  open,
  QUADRANTS,
  rendered,
  SCRIPT,
  shoot,
  until,
  untilAtRest,
} from './support.mjs';

const IMAGE = `<retro-image palette="#00f"><img src="${QUADRANTS}"></retro-image>`;
const VIDEO =
  '<retro-video palette="#f00 #0f0 #00f" dither="none"><video src="/test/fixtures/rgb.webm" muted loop preload="auto"></video></retro-video>';
const CANVAS =
  '<retro-canvas palette="#f00 #00f" dither="none"><canvas width="40" height="40"></canvas></retro-canvas>';

const untilShown = (page, selector, color) =>
  until(async () => (await shoot(page, selector)).colorAt(8, 8) === color, `${selector} shows ${color}`);

async function expectCanvasFollowed(page) {
  for (const [fillStyle, shown] of [
    ['#c00', '#ff0000'],
    ['#00c', '#0000ff'],
    ['#b00', '#ff0000'],
  ]) {
    await page.$eval(
      'canvas',
      (canvas, color) => Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 40, 40),
      fillStyle,
    );
    await untilShown(page, 'canvas', shown);
  }
}

for (const missing of [
  'ElementInternals.prototype.states',
  'HTMLElement.prototype.attachInternals',
  'HTMLVideoElement.prototype.requestVideoFrameCallback',
  'HTMLCanvasElement.prototype.captureStream',
  'CSS.registerProperty',
  'window.Worker',
]) {
  test(`without ${missing}, all three draw and follow, quietly`, async (context) => {
    const page = await open(
      context,
      `<script>delete ${missing}</script>${SCRIPT}${VIDEO}${CANVAS}${IMAGE.replace('>', ' dither="atkinson">')}`,
    );
    await rendered(page);
    await untilShown(page, 'img', '#0000ff');
    await page.$eval('video', (video) => video.play());
    for (const color of ['#00ff00', '#0000ff']) await untilShown(page, 'video', color);
    await expectCanvasFollowed(page);
    assert.deepEqual(page.problems, []);
  });
}

test('a canvas is followed where autoplay is refused', async (context) => {
  const browser = isFirefox ? await launch({ 'media.autoplay.default': 5 }) : undefined;
  context.after(() => browser?.close());
  // Chromium has no setting that refuses a silent video.
  const refuse =
    '<script>HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"))</script>';
  await expectCanvasFollowed(await open(context, (isFirefox ? '' : refuse) + SCRIPT + CANVAS, { browser }));
});

test("currentColor is the system's link colour in forced colours", async (context) => {
  const browser = isFirefox ? await launch({ 'browser.display.document_color_use': 2 }) : undefined;
  context.after(() => browser?.close());
  const prepare = async (page) => {
    const features = [
      { name: 'forced-colors', value: 'active' },
      { name: 'prefers-color-scheme', value: 'dark' },
    ];
    if (!isFirefox) await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  };
  const page = await open(
    context,
    `${SCRIPT}<a href="/" style="color:#102">${IMAGE.replace('#00f', 'currentColor')}</a>`,
    { browser, prepare },
  );
  await rendered(page);
  const link = await page.$eval('a', (anchor) => getComputedStyle(anchor).color.match(/\d+/g).map(Number));
  assert.notDeepEqual(link, [17, 0, 34]);
  assert.deepEqual((await shoot(page, 'img')).colors(), [`#${Buffer.from(link).toString('hex')}`]);
});

test("under zone.js, elements that animate run nothing in the app's zone", async (context) => {
  const markup =
    VIDEO.replace('dither="none"', 'dither="atkinson"') +
    CANVAS +
    `<retro-image dither="blue-noise"><img src="/test/fixtures/blink.gif"></retro-image>`;
  const page = await open(
    context,
    '<script src="/node_modules/zone.js/bundles/zone.umd.js"></script>' + SCRIPT,
  );
  await page.evaluate((html) => {
    globalThis.tasks = [];
    const onInvokeTask = (delegate, _, target, task, ...rest) => {
      globalThis.tasks.push(task.source);
      return delegate.invokeTask(target, task, ...rest);
    };
    globalThis.Zone.current.fork({ name: 'app', onInvokeTask }).run(() => {
      document.body.innerHTML = html;
      for (const element of document.body.children) element.refresh();
      document.querySelector('video').play();
    });
  }, markup);
  await rendered(page);
  await page.evaluate(() => (globalThis.tasks = []));
  for (const color of ['#00ff00', '#0000ff', '#ff0000']) await untilShown(page, 'video', color);
  await expectCanvasFollowed(page);
  assert.deepEqual([await page.evaluate(() => globalThis.tasks), page.problems], [[], []]);
});

test('large pictures are drawn where a canvas may hold 16.7 megapixels, as on iOS', async (context) => {
  const limit = `<script>
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...parameters) {
      return this.width * this.height > 4096 ** 2 ? null : getContext.apply(this, parameters);
    };
    const height = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'height');
    Object.defineProperty(HTMLCanvasElement.prototype, 'height', {
      get: height.get,
      set(value) {
        height.set.call(this, this.width * value > 4096 ** 2 ? 0 : value);
      },
    });
  </script>`;
  const page = await open(
    context,
    `${limit}${SCRIPT}<retro-image palette="#e02020 #20e020" dither="none"><img src="/test/fixtures/hundred-megapixels.png" width="300"></retro-image>
    <retro-image palette="#00f" pixel-size="16" upscale="bilinear"><img src="${QUADRANTS}" width="6000" height="4000"></retro-image>`,
  );
  await rendered(page);
  await untilAtRest(page);
  const shot = await shoot(page);
  assert.deepEqual([shot.colorAt(20, 20), shot.colorAt(500, 500), page.problems], ['#e02020', '#0000ff', []]);
});

test('the files beside the script load from the short address of a CDN', async (context) => {
  const page = await open(
    context,
    `<script type="module" src="/npm/retro-media"></script>${IMAGE.replace('>', ' dither="atkinson">')}`,
  );
  await rendered(page);
  assert.deepEqual([(await shoot(page, 'img')).colors(), page.problems], [['#0000ff'], []]);
});
