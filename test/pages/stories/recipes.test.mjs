// Each recipe's code, pasted into an empty page of another origin.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { bake } from '../../../lib/node.js';
import { serveFolder } from '../../../scripts/serve.mjs';
import {
  assertSamePicture,
  cellsOf,
  frames,
  isFirefox,
  rendered,
  shoot,
  unlessFull,
  violations,
  visit,
} from '../support.mjs';
import { addressOf, becomes, frameIn, openStory, READY, storyIds, textOf } from './storybook.mjs';

const folder = mkdtempSync(join(tmpdir(), 'retro-recipes-'));
cpSync('dist', join(folder, 'dist'), { recursive: true });
cpSync('stories/media', folder, { recursive: true });
writeFileSync(join(folder, 'favicon.ico'), '');
const site = await serveFolder(folder);
after(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function paste(context, story, viewport) {
  writeFileSync(join(folder, 'pasted.html'), await story.$eval('.recipe pre', (code) => code.textContent));
  if (story.url().includes('baked')) await bake(folder);
  const page = await visit(context, `${site.origin}/pasted.html`, {
    prepare: (blank) => viewport && blank.setViewport(viewport),
  });
  await rendered(page);
  return page;
}

const openPasted = async (context, name, viewport) =>
  paste(context, await openStory(context, `recipes--${name}`), viewport);

/** Runs in a page: where everything lies. */
const describePage = () =>
  Promise.all(
    Array.from(document.body.querySelectorAll('*'), async (element) => {
      await element.whenRendered?.();
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.localName, x, y, width, height, element.grid?.columns].join(' ');
    }),
  );

const stillsIn = async (holder) => Promise.all((await holder.$$('retro-image')).map(cellsOf));

for (const id of storyIds.filter((name) => name.startsWith('recipes'))) {
  for (const width of [1000, 390]) {
    test(
      `${id}, pasted elsewhere, is the same ${width} px wide`,
      { skip: width === 390 && unlessFull },
      async (context) => {
        const story = await openStory(context, id, '', {
          prepare: (page) => page.setViewport({ width, height: 700 }),
        });
        const frame = await frameIn(story, '.recipe iframe');
        const expected = await frame.evaluate(describePage);
        const stills = await stillsIn(frame);
        const height = await frame.evaluate(() => innerHeight);
        const page = await paste(context, story, { width, height });
        assert.deepEqual(await page.evaluate(describePage), expected);
        (await stillsIn(page)).forEach((cells, at) => assertSamePicture(context, cells, stills[at]));
        assert.ok(await page.$(READY));
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        assert.deepEqual(await violations(page, 'body'), []);
        assert.deepEqual(page.problems, []);
      },
    );
  }
}

test('a card dissolves into its photograph on hover', { skip: isFirefox }, async (context) => {
  const page = await openPasted(context, 'card-grid');
  const colorsInCard = async () => {
    const shot = await shoot(page);
    return new Set(Array.from({ length: 200 }, (_, at) => shot.colorAt(60 + at, 200))).size;
  };
  await becomes(colorsInCard, 2);
  await page.hover('.card');
  await becomes(async () => (await colorsInCard()) > 50, true);
});

test('the baked page fetches no photograph until the pointer comes', { skip: isFirefox }, async (context) => {
  const page = await visit(context, await addressOf('recipes/baked-page.html'));
  await page.waitForSelector('retro-image:state(baked)');
  const photographs = () =>
    page.evaluate(
      () => performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.jpg')).length,
    );
  assert.deepEqual([await photographs(), (await shoot(page, 'img')).colors()], [0, ['#1c1a24', '#f6f1e5']]);
  await page.hover('img');
  await becomes(async () => (await shoot(page, 'img')).colors().length > 1000, true);
  assert.deepEqual(page.problems, []);
});

test("a recipe's Copy says that it has copied", async (context) => {
  const story = await openStory(context, 'recipes--headline');
  await story.evaluate(
    () => (navigator.clipboard.writeText = async (text) => void (globalThis.copied = text)),
  );
  await story.click('summary');
  await story.click('copy-button button');
  await becomes(textOf(story, 'copy-button [role=status]'), 'Copied');
  assert.equal(
    await story.evaluate(() => globalThis.copied),
    readFileSync('stories/recipes/headline.html', 'utf8'),
  );
});

test("a card's link stays in the story", async (context) => {
  const story = await openStory(context, 'recipes--card-grid');
  const frame = await frameIn(story, '.recipe iframe');
  await frame.$eval('.card', (card) => card.click());
  await becomes(() => frame.evaluate(() => location.href), await addressOf('recipes/card-grid.html#books'));
  assert.match(await story.evaluate(() => location.search), /recipes--card-grid/);
});

test('a picture arrives as it scrolls in', { skip: isFirefox }, async (context) => {
  const page = await openPasted(context, 'arrive-on-scroll');
  const blankShare = async (showing) => {
    await page.$eval(
      'retro-image:last-of-type',
      (element, pixels) => scrollBy(0, element.getBoundingClientRect().top - innerHeight + pixels),
      showing,
    );
    const shot = await shoot(page);
    const row = Array.from({ length: 700 }, (_, at) => shot.colorAt(150 + at, 700 - showing + 20));
    return Math.round(row.filter((color) => color === '#ffffff').length / 175) / 4;
  };
  // It is 450 pixels tall.
  await becomes(() => blankShare(225), 0.5);
  await becomes(() => blankShare(500), 0);
});

/** The middle of the bat, in the page's pixels, and in the game's. */
const batOf = (holder) =>
  holder.$eval('canvas', (canvas) => {
    const row = new Uint32Array(canvas.getContext('2d').getImageData(0, 187, 320, 1).data.buffer);
    const inGame = (row.indexOf(0xffffffff) + row.lastIndexOf(0xffffffff) + 1) / 2;
    const { left, width } = canvas.getBoundingClientRect();
    return { inGame, onPage: left + (inGame * width) / 320 };
  });
const batIsAt = (page, x) => becomes(async () => Math.abs((await batOf(page)).onPage - x) <= 3, true);

test('the bat is under the pointer', { skip: unlessFull }, async (context) => {
  const page = await openPasted(context, 'game');
  for (const x of [200, 750]) {
    await page.mouse.move(x, 300);
    await batIsAt(page, x);
  }
});

test("the bat follows a finger's drag that starts below the canvas", { skip: isFirefox }, async (context) => {
  const page = await openPasted(context, 'game', { width: 390, height: 700, hasTouch: true, isMobile: true });
  await page.touchscreen.touchStart(100, 500);
  for (const x of [140, 200, 300]) {
    await page.touchscreen.touchMove(x, 500 - x / 4);
    await batIsAt(page, x);
  }
});

test(
  'in Storybook the arrow keys need no click, and the bat stays in the field',
  { skip: unlessFull },
  async (context) => {
    const page = await visit(context, await addressOf('index.html?path=/story/recipes--game'));
    const preview = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
    const game = await frameIn(preview, '.recipe iframe');
    await page.keyboard.down('ArrowLeft');
    await becomes(async () => (await batOf(game)).inGame, 24);
    await frames(game, 10);
    assert.equal((await batOf(game)).inGame, 24);
  },
);

test('the text of the HTML recipes is at least 12 cells high, on a phone too', async (context) => {
  for (const name of ['headline', 'clearing-card']) {
    const page = await openPasted(context, name, { width: 320, height: 700 });
    const heights = await page.$$eval('retro-html :is(h1, h2, p)', (texts) =>
      texts.map((text) => parseFloat(getComputedStyle(text).fontSize) / text.closest('retro-html').pixelSize),
    );
    assert.ok(heights.length && Math.min(...heights) >= 12, `${name} has ${heights}`);
  }
});
