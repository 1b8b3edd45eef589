// Whole sites, baked and then opened.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import sharp from 'sharp';
import { bake } from '../../lib/node.js';
import { serveFolder } from '../../scripts/serve.mjs';
import {
  assertSamePicture,
  cellsIn,
  frames,
  isFirefox,
  rendered,
  SCRIPT,
  shoot,
  until,
  untilAtRest,
  visit,
} from './support.mjs';

const root = mkdtempSync(join(tmpdir(), 'retro-baked-'));
const INK = ['#1c1a24', '#f6f1e5'];
const CHROMIUM_ONLY = { skip: isFirefox && 'Puppeteer cannot emulate that there' };
cpSync('dist', join(root, 'dist'), { recursive: true });
const server = await serveFolder(root, ({ url }, response) => {
  if (url.includes('/strict')) response.setHeader('content-security-policy', "default-src 'self'");
  return url === '/favicon.ico' && response.writeHead(204).end();
});
after(() => {
  server.close();
  rmSync(root, { recursive: true });
});

/** Gives the addresses of a page as it was built, and as baked. */
async function build(body, { css = '', name = 'site', ...options } = {}) {
  const folder = mkdtempSync(join(root, name));
  await sharp('stories/media/sunset.jpg').resize(600, 400).toFile(join(folder, 'photo.jpg'));
  await sharp('stories/media/still-life.jpg').resize(300, 400).toFile(join(folder, 'tall.jpg'));
  writeFileSync(join(folder, 'site.css'), `body { margin: 0 } ${css}`);
  const head =
    '<!doctype html><link rel="stylesheet" href="site.css"><link rel="stylesheet" href="/dist/cloak.css">';
  writeFileSync(join(folder, 'index.html'), head + body);
  cpSync(folder, `${folder}-live`, { recursive: true });
  const { live } = await bake(folder, { cache: join(root, 'cache'), ...options });
  assert.deepEqual(live, []);
  const address = server.origin + folder.slice(root.length);
  return { baked: `${address}/`, live: `${address}-live/` };
}

/** `page.originals` lists the photographs that it has asked for. */
async function show(context, url, { width = 800, ratio = 1, hasScript = true } = {}) {
  const originals = [];
  const prepare = async (page) => {
    page.on(
      'request',
      (request) => request.url().endsWith('.jpg') && originals.push(request.url().split('/').pop()),
    );
    await page.setCacheEnabled(false);
    await page.setViewport({ width, height: 700, deviceScaleFactor: ratio });
    if (!hasScript) await page.setJavaScriptEnabled(false);
  };
  return Object.assign(await visit(context, url, { prepare }), { originals });
}

const picture = (look = 'preset="ink"', attributes = 'width="600" height="400"') =>
  `<retro-image ${look}><img src="photo.jpg" alt="" ${attributes}></retro-image>`;
const FLUID = 'img { display: block; width: 100%; height: auto }';
const toLight = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;

/** The widths of the whole runs of ink or paper along each row, with a blended pixel shared between its two sides. */
function runsOf({ width, height, data }) {
  const [ink, paper] = [0x1a, 0xf1].map(toLight);
  const runs = [];
  // Rows that an edge cuts are left out.
  for (let y = 0; y < height; y++) {
    const row = Array.from(
      { length: width },
      (_, x) => (toLight(data[(y * width + x) * 4 + 1]) - ink) / (paper - ink),
    );
    const isBlend = (share) => share > 0.001 && share < 0.999;
    if (row.some((share, x) => isBlend(share) && isBlend(row[x + 1]))) continue;
    const edges = row.flatMap((share, x) => {
      if (isBlend(share)) return x && x < width - 1 ? [x + (row[x - 1] > 0.5 ? share : 1 - share)] : [];
      return x && !isBlend(row[x - 1]) && Math.abs(share - row[x - 1]) > 0.5 ? [x] : [];
    });
    runs.push(...edges.slice(1).map((edge, at) => edge - edges[at]));
  }
  return runs;
}

for (const [width, ratio, isExact] of [
  [600, 1, true],
  [412, 2.625, true],
  [393, 3, true],
  [364, 2.625],
  [252, 3],
  [243, 1],
]) {
  test(
    `${width} px at a ratio of ${ratio} has even cells, and fetches no original`,
    CHROMIUM_ONLY,
    async (context) => {
      const site = await build(SCRIPT + picture(), { css: FLUID });
      const page = await show(context, site.baked, { width, ratio });
      await rendered(page);
      await untilAtRest(page);
      const runs = runsOf(await shoot(page, 'img'));
      const single = runs.filter((run) => run < 1.5 * Math.min(...runs.slice(0, 2000)));
      assert.ok(single.length > 1000);
      const [least, most] = [Math.min, Math.max].map((end) => single.reduce((a, b) => end(a, b)));
      // Cells of two widths would differ by 1. Blending is in light of gamma 2, which is not quite sRGB's.
      assert.ok(most - least <= (isExact ? 0 : 0.2), `cells are from ${least} to ${most} pixels wide`);
      assert.ok(Math.abs(least / (2 * ratio) - 1) <= 0.15);
      assert.deepEqual([page.originals, page.problems], [[], []]);
    },
  );
}

for (const look of [
  'preset="ink"',
  'palette="auto(6)" dither="atkinson"',
  'preset="nes"',
  'preset="gameboy"',
  'palette="navy oklch(0.9 0.1 90)" contrast="calc(4 / 3)"',
  'palette="none" resolution="source"',
]) {
  test(`at its stated size, ${look} is kept, and shows exactly as it does live`, async (context) => {
    const site = await build(SCRIPT + picture(`${look} renderer="cpu"`), { css: 'img { display: block }' });
    const seen = [];
    for (const url of [site.baked, site.live]) {
      const page = await show(context, url);
      await rendered(page);
      const members = await page.$eval('retro-image', ({ grid, colors }) => ({ grid, colors }));
      seen.push({
        members,
        cells: await cellsIn(page),
        shot: await shoot(page, 'img'),
        originals: page.originals,
      });
    }
    const [baked, live] = seen;
    assert.deepEqual([baked.members, baked.originals], [live.members, []]);
    assertSamePicture(context, baked.cells, live.cells);
    assertSamePicture(context, baked.shot, live.shot);
  });
}

for (const [width, ratio] of [
  [800, 1],
  [393, 3],
]) {
  test(
    `with no script and a strict policy, it is crisp at a ratio of ${ratio}`,
    CHROMIUM_ONLY,
    async (context) => {
      const css = 'img { display: block; max-width: 100%; height: auto } main { display: flex }';
      const site = await build('<main><img src="photo.jpg" width="600" height="400" alt=""></main>', {
        css,
        name: 'strict',
        select: 'main img',
        preset: 'ink',
      });
      const page = await show(context, site.baked, { width, ratio, hasScript: false });
      const shot = await shoot(page, 'img');
      const green = shot.data.filter((_, at) => at % 4 === 1 && at < shot.width * 4 * 200);
      const crisp = green.filter((byte) => Math.min(Math.abs(byte - 0x1a), Math.abs(byte - 0xf1)) < 30);
      assert.ok(crisp.length > 0.99 * green.length && new Set(crisp).size > 1);
      assert.equal(
        await page.$eval('retro-image', (element) => getComputedStyle(element).display),
        'contents',
      );
      assert.deepEqual([page.originals, page.problems], [[], []]);
    },
  );
}

test('the cloak does not hold it back', async (context) => {
  const page = await show(context, (await build(picture())).baked);
  assert.deepEqual(
    [
      (await shoot(page, 'img')).colors().filter((color) => INK.includes(color)),
      await page.evaluate(() => document.getAnimations().length),
    ],
    [INK, 0],
  );
});

const LAYOUTS = [
  picture(undefined, ''),
  picture(undefined, 'class="fluid"'),
  picture(undefined, 'width="200"'),
  picture(undefined, 'height="100"'),
  picture(undefined, 'height="100" style="height: auto"'),
  picture(undefined, 'width="200" height="300"'),
  '<retro-image><picture><source srcset="photo.jpg" type="image/jpeg"><img src="tall.jpg" alt=""></picture></retro-image>',
  picture(undefined, 'width="50%"'),
  picture(undefined, 'class="tall"'),
  picture('preset="gameboy"', ''),
  picture(undefined, 'srcset="photo.jpg 2x" width="300"'),
  picture(undefined, 'srcset="photo.jpg 600w" sizes="(min-width: 700px) 240px, 40vw"'),
  picture(undefined, 'srcset="photo.jpg 600w"'),
  '<retro-image><picture><source media="(max-width: 500px)" srcset="tall.jpg"><img src="photo.jpg" alt=""></picture></retro-image>',
  '<retro-video><video poster="photo.jpg"></video></retro-video>',
  '<div class="row"><img src="photo.jpg" alt=""><picture><img src="tall.jpg" alt=""></picture></div>',
];

for (const [width, ratio] of [
  [800, 1],
  [400, isFirefox ? 1 : 3],
]) {
  test(`in a window of ${width} px, every picture has the box that it had`, async (context) => {
    const css = `.fluid { max-width: 100% } .tall { height: 80px } .row { display: flex } .row picture, .row img { flex: 1; min-width: 0; max-width: 100% }`;
    const site = await build(LAYOUTS.map((one) => `<div>${one}</div>`).join(''), {
      css,
      select: '.row img',
      pixelSize: 8,
    });
    const boxes = [];
    for (const url of [site.live, site.baked]) {
      const page = await show(context, url, { width, ratio });
      await page.waitForFunction(() => document.querySelector('video').offsetWidth === 600);
      boxes.push(
        await page.$$eval('img, video', (all) =>
          all.map((one) => one.getBoundingClientRect()).map(({ width, height }) => [width, height]),
        ),
      );
    }
    const differ = (box, at) => box.some((side, axis) => Math.abs(side - boxes[0][at][axis]) > 0.75);
    assert.deepEqual(
      boxes[1].flatMap((box, at) =>
        differ(box, at) ? `${LAYOUTS[at]}: ${box} and not ${boxes[0][at]}` : [],
      ),
      [],
    );
  });
}

test(
  'dark mode goes live from the right source of a <picture>, and the child never shows bare',
  CHROMIUM_ONLY,
  async (context) => {
    const css = `${FLUID} :root { --retro-preset: ink } @media (prefers-color-scheme: dark) { :root { --retro-palette: #000 #0ff } }`;
    const body =
      '<retro-image><picture><source media="(max-width: 500px)" srcset="tall.jpg"><img src="photo.jpg" alt=""></picture></retro-image>';
    const site = await build(SCRIPT + body, { css, preset: 'ink' });
    const page = await show(context, site.baked, { width: 300 });
    await rendered(page);
    assert.deepEqual([(await shoot(page, 'img')).colors(), page.originals], [INK, []]);
    await page.evaluate(() => {
      globalThis.bareFrames = 0;
      requestAnimationFrame(function look() {
        globalThis.bareFrames += Number(
          !getComputedStyle(document.images[0]).objectPosition.startsWith('-100000'),
        );
        requestAnimationFrame(look);
      });
    });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    await until(
      async () => (await shoot(page, 'img')).colors().join() === '#000000,#00ffff',
      'it has the dark look',
    );
    await frames(page, 2);
    assert.deepEqual(
      [page.originals, await page.evaluate('bareFrames'), page.problems],
      [['tall.jpg'], 0, []],
    );
  },
);

test('a box of another shape that the markup states is kept, and so is a fit by the natural size', async (context) => {
  const cover = 'width="100" height="150" style="object-fit: cover"';
  const body = [
    ...['ink', 'halftone'].map((preset) => picture(`preset="${preset}"`, cover)),
    picture('resolution="40"', cover),
    picture('resolution="64"', 'width="300" height="100" style="object-fit: contain"'),
    '<retro-video preset="gameboy"><video poster="photo.jpg" width="320" height="180"></video></retro-video>',
    picture('id="natural" preset="ink"', 'width="750" height="500" style="object-fit: scale-down"'),
  ];
  const page = await show(context, (await build(SCRIPT + body.join(''))).baked);
  await rendered(page);
  assert.deepEqual([(await page.$$(':state(baked)')).length, page.originals], [6, []]);
  const shot = await shoot(page, '#natural img');
  assert.deepEqual(
    [70, 80].map((x) => INK.includes(shot.colorAt(x, 250))),
    [false, true],
  );
});

test('a relative original is found after a router has changed the address', async (context) => {
  const page = await show(
    context,
    (await build(SCRIPT + picture(undefined, 'srcset="photo.jpg 600w" sizes="600px"'))).baked,
  );
  await rendered(page);
  await page.evaluate(() => history.pushState(0, '', 'post/1/'));
  await page.$eval('retro-image', (element) => (element.palette = '#00f'));
  await rendered(page);
  assert.deepEqual([(await shoot(page, 'img')).colors(), page.problems], [['#0000ff'], []]);
});

test('dots are baked as they show, and go live for a box that they do not suit', async (context) => {
  const site = await build(SCRIPT + picture('preset="halftone"'), { css: 'img { display: block }' });
  const live = await show(context, site.live);
  await rendered(live);
  const expected = await shoot(live, 'img');
  const page = await show(context, site.baked);
  await rendered(page);
  assertSamePicture(context, await shoot(page, 'img'), expected, 20);
  assert.deepEqual(page.originals, []);
  await page.$eval('img', (image) => (image.width = 300));
  await rendered(page);
  assert.deepEqual([page.originals, await page.$(':state(baked)')], [['photo.jpg'], null]);
});
