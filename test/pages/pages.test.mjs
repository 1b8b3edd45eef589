import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  cellsIn,
  CLOCK,
  countAtRest,
  isFirefox,
  launch,
  open,
  origin,
  pass,
  QUADRANTS,
  rendered,
  SCRIPT,
  shoot,
  untilAtRest,
  violations,
} from './support.mjs';

const INKS = ['#0000ff', '#00ff00', '#ff0000', '#ffff00'];
const ORIGINAL = ['#2020e0', '#20e020', '#e02020', '#e0e020'];
const LOOK = 'palette="red lime blue yellow" dither="none" pixel-size="4"';
const picture = (attributes = LOOK) =>
  `<retro-image ${attributes}><img src="${QUADRANTS}" alt="Four colours"></retro-image>`;
const colorsShown = async (page, selector = 'img') => (await shoot(page, selector)).colors();
/** Well past the time after which a picture would have become a background. */
const REST_MS = 1500;
const recordReports = (page) =>
  page.evaluateOnNewDocument(() => {
    globalThis.reports = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      globalThis.reports.push(`${effectiveDirective} ${blockedURI.split(':')[0]}`),
    );
  });

test('one script tag is enough, and a first picture fetches only its match mode beside it', async (context) => {
  const scripts = [];
  const prepare = (page) =>
    page.on(
      'request',
      (request) => request.url().includes('/dist/') && scripts.push(request.url().split('/').pop()),
    );
  const page = await open(context, SCRIPT + picture() + picture('preset="c64"'), { prepare });
  await rendered(page);
  assert.deepEqual(await colorsShown(page), INKS);
  assert.deepEqual([scripts, page.problems], [['retro-media.js', 'retro-media-mix.js'], []]);
});

test("everything draws under default-src 'self'", async (context) => {
  const looks = [
    'dither="atkinson"',
    'palette="auto(4)"',
    'palette="url(/test/fixtures/quadrants.png)"',
    'preset="zx-spectrum" screen',
  ];
  const video =
    '<retro-video><video src="/test/fixtures/quadrants.webm" preload="auto"></video></retro-video>';
  const page = await open(
    context,
    CLOCK + SCRIPT + picture() + looks.map((look) => picture(look)).join('') + video,
    {
      headers: { 'content-security-policy': "default-src 'self'" },
      prepare: recordReports,
    },
  );
  await rendered(page);
  await pass(page, REST_MS);
  assert.deepEqual(await colorsShown(page), INKS);
  // Finding out that the policy refuses blob: images costs one report, however many pictures there are.
  assert.deepEqual(await page.evaluate(() => globalThis.reports), ['img-src blob']);
  assert.deepEqual(
    page.problems.filter((problem) => !problem.includes('blob:')),
    [],
  );
  assert.ok(page.problems.length <= 1, page.problems.join('\n'));
});

for (const [name, header, policy, attributes, reports, atRest] of [
  [
    'a Report-Only policy costs one report, and keeps the overlay',
    'content-security-policy-report-only',
    "default-src 'self'",
    '',
    1,
    0,
  ],
  [
    'img-src blob: costs none',
    'content-security-policy',
    "default-src 'self'; img-src 'self' blob:",
    '',
    0,
    3,
  ],
  ['overlay="always" costs none', 'content-security-policy', "default-src 'self'", 'overlay="always"', 0, 0],
]) {
  test(name, async (context) => {
    const page = await open(context, CLOCK + SCRIPT + picture(`${LOOK} ${attributes}`).repeat(3), {
      headers: { [header]: policy },
      prepare: recordReports,
    });
    for (const pixelSize of [8, 4]) {
      await page.$$eval(
        'retro-image',
        (elements, size) => elements.forEach((element) => (element.pixelSize = size)),
        pixelSize,
      );
      await rendered(page);
      await (atRest ? untilAtRest(page) : pass(page, REST_MS));
    }
    assert.deepEqual(await colorsShown(page), INKS);
    assert.deepEqual(
      [await page.evaluate(() => globalThis.reports.length), await countAtRest(page)],
      [reports, atRest],
    );
  });
}

test('the script may come from another origin, with its worker and other parts', async (context) => {
  const script = SCRIPT.replace('/dist', `${(await origin()).replace('127.0.0.1', 'localhost')}/dist`);
  const page = await open(
    context,
    script + picture(LOOK.replace('none', 'atkinson')) + picture('preset="c64-hires"'),
  );
  await rendered(page);
  assert.deepEqual([await colorsShown(page), page.problems], [INKS, []]);
});

test('a blank canvas does not hold back the load event, and what is drawn before or after it shows', async (context) => {
  const canvas = (id) =>
    `<retro-canvas ${LOOK}><canvas id="${id}" width="40" height="40"></canvas></retro-canvas>`;
  const script = `<script type="module">
    const draw = (gl) => (gl.clearColor(0.9, 0.1, 0.1, 1), gl.clear(gl.COLOR_BUFFER_BIT));
    draw(early.getContext('webgl'));
    onload = () => draw(late.getContext('webgl'));
  </script>`;
  const page = await open(context, SCRIPT + canvas('early') + canvas('late') + canvas('never') + script);
  await page.waitForFunction(
    async () => (await document.querySelector('#late').parentElement.toImageData()).data[0] === 255,
  );
  await rendered(page);
  assert.deepEqual(
    [await colorsShown(page, '#early'), await colorsShown(page, '#late')],
    [['#ff0000'], ['#ff0000']],
  );
});

test('two copies of the package share the tags and the names', async (context) => {
  const page = await open(context, SCRIPT + SCRIPT.replace('.js', '.js?second') + picture('preset="inks"'));
  await page.evaluate(async () =>
    (await import('/dist/retro-media.js?second')).definePreset('inks', {
      palette: 'red lime blue yellow',
      dither: false,
      pixelSize: 4,
    }),
  );
  await rendered(page);
  assert.deepEqual(await colorsShown(page), INKS);
  assert.deepEqual(
    page.problems.filter((problem) => !problem.includes('preset="inks"')),
    [],
  );
});

test('without JavaScript the original shows', async (context) => {
  const page = await open(context, SCRIPT + picture(), {
    headers: { 'content-security-policy': "script-src 'none'" },
  });
  const shot = await shoot(page);
  assert.deepEqual([shot.colorAt(12, 12), shot.colorAt(60, 50)], [ORIGINAL[2], ORIGINAL[3]]);
});

test('axe passes, and the accessibility tree is the same as without the elements', async (context) => {
  const body = `<main><h1>Media</h1>${picture()}
    <retro-video><video src="/test/fixtures/quadrants.webm" aria-label="A clip" preload="auto" muted></video></retro-video>
    <retro-canvas><canvas role="img" aria-label="A chart" tabindex="0"></canvas></retro-canvas></main>`.replace(
    /\n */g,
    '',
  );
  const page = await open(context, SCRIPT + body);
  await rendered(page);
  assert.deepEqual(await violations(page, 'html'), []);
  await context.test('the tree', { skip: isFirefox && 'Puppeteer cannot read it in Firefox' }, async () => {
    const treeOf = async (tab) =>
      JSON.stringify(await tab.accessibility.snapshot(), ['role', 'name', 'children']);
    const actual = await treeOf(page);
    assert.match(actual, /Four colours.*A chart/);
    assert.equal(actual, await treeOf(await open(context, body)));
  });
});

test('an animated picture holds still under prefers-reduced-motion', async (context) => {
  const browser = await (isFirefox
    ? launch({ 'ui.prefersReducedMotion': 1 })
    : launch(['--force-prefers-reduced-motion']));
  context.after(() => browser.close());
  const page = await open(
    context,
    `${CLOCK}${SCRIPT}<retro-image palette="red blue" dither="none"><img src="/test/fixtures/blink.gif"></retro-image>`,
    { browser },
  );
  await rendered(page);
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('animated-image')),
  );
  // Its frames last 200 ms.
  for (let step = 0; step < 10; step++) {
    await pass(page, 100);
    assert.equal((await cellsIn(page)).data[0], 255);
  }
});

test('an element that is moved to a popup window goes on drawing', async (context) => {
  const video = '<video src="/test/fixtures/rgb.webm" muted preload="auto"></video>';
  const page = await open(context, `${SCRIPT}${picture()}<retro-video ${LOOK}>${video}</retro-video>`);
  await rendered(page);
  await page.mouse.click(600, 500);
  const opened = new Promise((resolve) => page.once('popup', resolve));
  await page.evaluate(() => void (globalThis.popup = window.open('/empty.html')));
  const popup = await opened;
  context.after(() => popup.close());
  await popup.bringToFront();
  await page.waitForFunction(() => document.hidden && globalThis.popup.document.title === 'Empty', {
    polling: 50,
  });
  await page.evaluate(() => {
    const [image, clip] = document.querySelectorAll('retro-image, retro-video');
    globalThis.popup.document.body.append(image, clip);
    image.palette = '#0ff';
    clip.firstChild.load();
    return clip.firstChild.play();
  });
  await popup.waitForFunction(() => document.querySelector('video').ended);
  await untilAtRest(popup);
  const shot = await shoot(popup);
  const middles = await popup.evaluate(() =>
    Array.from(document.querySelectorAll('img, video'), (child) => [
      child.offsetLeft + 20,
      child.offsetTop + 20,
    ]),
  );
  assert.deepEqual(
    middles.map(([x, y]) => shot.colorAt(x, y)),
    ['#00ffff', '#0000ff'],
  );
});
