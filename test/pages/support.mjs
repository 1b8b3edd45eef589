// Tests in this folder need a whole page or browser of their own, so Node drives them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { convertIndexedToRgb, decode } from 'fast-png';
import { launchChromium, launchFirefox, VIEWPORT } from '../../scripts/browsers/launch.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { saveFailedPictures } from '../support/failed-pictures.mjs';

export const isFirefox = process.env.RETRO_BROWSER === 'firefox';
export const launch = isFirefox ? launchFirefox : launchChromium;
export const SCRIPT = '<script type="module" src="/dist/retro-media.js"></script>';
/** Put it before `SCRIPT`, in a page whose time `pass()` will move on. */
export const CLOCK = '<script type="module" src="/test/support/page-clock.js"></script>';
/** The `skip` of a test that only `npm run test:full` runs. */
export const unlessFull = !process.env.RETRO_FULL && 'npm run test:full runs it';
export const QUADRANTS = '/test/fixtures/quadrants.png';

const PACKAGE = JSON.parse(readFileSync('package.json', 'utf8'));
const pages = new Map([['/empty.html', { markup: '<!doctype html><title>Empty</title>' }]]);
let site, shared;

/** Chromium would start two processes for each page, which is a third of what a short test costs. */
const ONE_RENDERER = [
  '--renderer-process-limit=1',
  '--disable-site-isolation-trials',
  '--disable-features=SpareRendererForSitePerProcess',
];
const launchShared = () => (isFirefox ? launch() : launch(ONE_RENDERER));

after(async () => {
  await (await shared)?.close();
  (await site)?.close();
});

export const origin = async () =>
  (
    await (site ??= serveFolder('.', (request, response) => {
      const { markup, headers } = pages.get(request.url) ?? {};
      if (request.url === '/favicon.ico') return response.writeHead(204).end();
      // As jsDelivr serves the package.
      request.url = request.url
        .replace(/^\/npm\/retro-media$/, `/${PACKAGE.jsdelivr}`)
        .replace(`/npm/retro-media@${PACKAGE.version}`, '');
      response.setHeader('access-control-allow-origin', '*');
      return (
        markup &&
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(markup)
      );
    }))
  ).origin;

/** Opens a page that closes with the test. `page.problems` collects its uncaught errors and console complaints. */
export async function visit(test, url, { browser, prepare } = {}) {
  const page = await (browser ?? (await (shared ??= launchShared()))).newPage();
  if (!browser) test.after(() => page.close());
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => {
    const isDriverNotice = /GPU stall|GL Driver Message|WebGL context was lost/.test(message.text());
    if (/error|warn/.test(message.type()) && !isDriverNotice) page.problems.push(message.text());
  });
  if (!browser) await page.setViewport(VIEWPORT);
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export async function open(test, body, { headers, ...options } = {}) {
  const path = `/page-${pages.size}.html`;
  pages.set(path, { headers, markup: `<!doctype html><html lang="en"><title>Test</title><body>${body}` });
  return visit(test, (await origin()) + path, options);
}

export const rendered = (page) =>
  page.$$eval('retro-image, retro-video, retro-canvas, retro-backdrop, retro-html', async (elements) => {
    await Promise.all(elements.map(({ localName }) => customElements.whenDefined(localName)));
    await Promise.all(elements.map((element) => element.whenRendered()));
  });

/** Runs in the page: whether each child paints the result itself, as its background. */
const restStates = () =>
  Array.from(document.querySelectorAll('img, video'), (child) =>
    getComputedStyle(child).backgroundSize.includes('%'),
  );

export const countAtRest = async (page) => (await page.evaluate(restStates)).filter(Boolean).length;

export async function until(isDone, message) {
  for (const end = Date.now() + 30_000; !(await isDone()); await sleep(30))
    assert.ok(Date.now() < end, `Gave up waiting until ${message}.`);
}

export const untilAtRest = (page) =>
  until(async () => (await page.evaluate(restStates)).every(Boolean), 'the pictures come to rest');

/** Lets time pass on a page that has `CLOCK`, without waiting for it. */
export const pass = (page, ms) =>
  page.evaluate(async (time) => (await import('/test/support/page-clock.js')).pass(time), ms);

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

export function readPng(bytes) {
  const png = decode(bytes);
  const top = 2 ** png.depth - 1;
  const greys =
    png.channels === 1 && Array.from({ length: top + 1 }, (_, at) => Array(3).fill((at * 255) / top));
  const palette = png.palette ?? greys;
  const data = palette ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const channels = data.length / (png.width * png.height);
  const colorAt = (x, y) => {
    const at = (Math.floor(y) * png.width + Math.floor(x)) * channels;
    return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
  };
  const colors = () =>
    [
      ...new Set(
        Array.from({ length: png.width * png.height }, (_, at) => colorAt(at % png.width, at / png.width)),
      ),
    ].sort();
  const rgba =
    channels === 4
      ? data
      : new Uint8Array(png.width * png.height * 4).map((_, at) => (at % 4 < 3 ? data[at - (at >> 2)] : 255));
  return { width: png.width, height: png.height, data: rgba, colorAt, colors };
}

/** For RGBA pictures. If they differ, it saves them and their difference. */
export function assertSamePicture(test, actual, expected, tolerance = 0) {
  const [size, wantedSize] = [actual, expected].map(({ width, height }) => `${width}×${height}`);
  const most = expected.data.reduce((gap, byte, at) => Math.max(gap, Math.abs(byte - actual.data[at])), 0);
  if (size === wantedSize && most <= tolerance) return;
  const folder = saveFailedPictures(test.name, { actual, expected, tolerance });
  const fault =
    size === wantedSize ? `A channel is off by ${most}` : `The picture is ${size}, not ${wantedSize}`;
  assert.fail(`${fault}. The pictures are in ${folder}`);
}

export async function cellsOf(handle) {
  const { width, height, base64 } = await handle.evaluate(async (element) => {
    const { width, height, data } = await element.toImageData();
    return { width, height, base64: new Uint8Array(data).toBase64() };
  });
  return { width, height, data: Buffer.from(base64, 'base64') };
}

/** The cells of a page's first `<retro-image>`. */
export const cellsIn = async (page) => cellsOf(await page.$('retro-image'));

export const shoot = async (page, selector) =>
  readPng(await (selector ? await page.$(selector) : page).screenshot({ captureBeyondViewport: false }));

export async function violations(page, selector) {
  await page.evaluate(axe.source);
  return page.evaluate(
    async (within) =>
      (await globalThis.axe.run(within)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    selector,
  );
}
