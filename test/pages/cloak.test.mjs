import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLOCK, isFirefox, open, pass, QUADRANTS, rendered, SCRIPT, shoot } from './support.mjs';

const CLOAK =
  '<link rel="stylesheet" href="/dist/cloak.css"><style>body { margin: 0; background: #fff }</style>';
const [PAGE, ORIGINAL, EFFECT] = ['#ffffff', '#e02020', '#0000ff'];
const picture = (attributes = `src="${QUADRANTS}"`, look = 'palette="#00f"') =>
  `<retro-image ${look}><img width="64" height="48" alt="Four colours" ${attributes}></retro-image><p>After</p>`;
const cornerOf = async (page) => (await shoot(page)).colorAt(4, 4);
const loadScript = (page) => page.evaluate(() => import('/dist/retro-media.js').then(() => {}));
const seekCloak = (page, ms) =>
  page.evaluate(
    (time) =>
      document.getAnimations().forEach((animation) => (animation.pause(), (animation.currentTime = time))),
    ms,
  );

/** Counts the frames, as they are about to be painted, in which a loaded child shows its own picture. */
const countFlashes = (page) =>
  page.evaluate(() => {
    globalThis.flashes = 0;
    const look = () => {
      for (const image of document.images)
        if (image.naturalWidth && !getComputedStyle(image).objectPosition.startsWith('-100000'))
          globalThis.flashes++;
    };
    requestAnimationFrame(function everyFrame() {
      setTimeout(look);
      requestAnimationFrame(everyFrame);
    });
  });

test('the original never shows before the effect, and nothing moves', async (context) => {
  const page = await open(context, CLOAK + picture());
  await seekCloak(page, 0);
  const layout = () =>
    page.$$eval('img, p', (all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const before = await layout();
  assert.equal(await cornerOf(page), PAGE);
  await countFlashes(page);
  await loadScript(page);
  await rendered(page);
  assert.deepEqual(
    [await cornerOf(page), await page.evaluate(() => globalThis.flashes), await layout(), page.problems],
    [EFFECT, 0, before, []],
  );
});

test('a picture that starts to load after three seconds is covered, with an animation of its own too', async (context) => {
  const fade = '<style>img { animation: arrive 1ms } @keyframes arrive { from { opacity: 0 } }</style>';
  const page = await open(
    context,
    CLOAK +
      CLOCK +
      SCRIPT +
      picture('') +
      picture('').replace('<img', `${fade.replace('img', '#own')}<img id="own"`),
  );
  await page.waitForFunction(() => customElements.get('retro-image'));
  await pass(page, 3300);
  await page.evaluate(() => document.getAnimations().forEach((animation) => (animation.currentTime += 3300)));
  await countFlashes(page);
  await page.$$eval(
    'retro-image',
    (elements, src) => {
      for (const element of elements) {
        // A look that waits for the worker.
        element.dither = 'atkinson';
        element.querySelector('img').src = src;
      }
    },
    QUADRANTS,
  );
  await rendered(page);
  assert.deepEqual([await cornerOf(page), await page.evaluate(() => globalThis.flashes)], [EFFECT, 0]);
});

test("the author's object-position holds for the effect", async (context) => {
  const image = `src="${QUADRANTS}" style="width:16px;object-fit:none;object-position:right"`;
  const page = await open(context, CLOAK + SCRIPT + picture(image, 'palette="none"'));
  await rendered(page);
  assert.equal(await cornerOf(page), '#20e020');
});

test('without the script it shows after three seconds, and a late script does not hide it again', async (context) => {
  const page = await open(context, CLOAK + picture(undefined, 'palette="url(/never)"'));
  await seekCloak(page, 2900);
  assert.equal(await cornerOf(page), PAGE);
  await seekCloak(page, 3000);
  assert.equal(await cornerOf(page), ORIGINAL);
  await page.evaluate(() => (globalThis.fetch = () => new Promise(() => {})));
  await loadScript(page);
  await page.waitForSelector(':state(uncloaked)');
  assert.equal(await cornerOf(page), ORIGINAL);
});

test(
  'without JavaScript it shows at once',
  { skip: isFirefox && 'Puppeteer cannot turn it off' },
  async (context) => {
    const page = await open(context, CLOAK + SCRIPT + picture(), {
      prepare: (tab) => tab.setJavaScriptEnabled(false),
    });
    assert.equal(await page.$eval('img', (image) => image.getAnimations().length), 0);
    assert.equal(await cornerOf(page), ORIGINAL);
  },
);

for (const [name, look, state] of [
  ['an error', 'palette="url(/missing.gpl)"', 'error'],
  ['amount="0"', 'amount="0"', 'ready'],
]) {
  test(`${name} shows the original`, async (context) => {
    const page = await open(context, CLOAK + SCRIPT + picture(undefined, look));
    await page.waitForSelector(`:state(${state})`);
    assert.equal(await cornerOf(page), ORIGINAL);
  });
}

test('alt text and controls show under the cloak', async (context) => {
  const page = await open(
    context,
    `${CLOAK}<retro-image><img src="/missing.png" alt="Some words"></retro-image>
    <retro-video><video controls preload="auto" width="320" src="/test/fixtures/quadrants.webm"></video></retro-video>`,
  );
  await page.waitForFunction(() => document.querySelector('video').readyState > 1);
  await seekCloak(page, 0);
  assert.ok((await shoot(page, 'img')).colors().length > 4);
  const video = await shoot(page, 'video');
  assert.deepEqual([video.colorAt(4, 4), video.colors().length > 4], [PAGE, true]);
});

test('retrofy does not hide a picture that has been seen', async (context) => {
  const page = await open(context, `${CLOAK}<img src="${QUADRANTS}">`);
  await page.evaluate(async () => {
    globalThis.fetch = () => new Promise(() => {});
    (await import('/dist/retro-media.js')).retrofy('img', { palette: 'url(/never)' });
  });
  await page.waitForSelector(':state(uncloaked)');
  assert.equal(await cornerOf(page), ORIGINAL);
});
