import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { DRAWS_HTML } from '../../scripts/browsers/launch.mjs';
import {
  frames,
  isFirefox,
  launch,
  open,
  QUADRANTS,
  readPng,
  rendered,
  SCRIPT,
  shoot,
  until,
  violations,
} from './support.mjs';

const PLAIN = '#804020';
const WAYS = { filter: '', ...(!isFirefox && { canvas: 'sharpen="0.01"' }) };
const card = (look) =>
  `<retro-html palette="#00f #00e" dither="none" ${look}><h1>Hello</h1><a href="#">Link</a><input aria-label="Name"></retro-html>`;
const STYLE = `<style>body { margin: 0 } retro-html { padding: 40px; color: #fff; background: ${PLAIN}; print-color-adjust: exact; forced-color-adjust: none }</style>`;

const browser = await (isFirefox ? launch() : launch([DRAWS_HTML]));
after(() => browser.close());

async function openWith(context, body, options) {
  const page = await open(context, body, { browser, ...options });
  context.after(() => page.close());
  return page;
}

const untilGroundIs = (page, color) =>
  until(async () => (await shoot(page)).colorAt(20, 20) === color, `the card is ${color}`);

for (const [way, look] of Object.entries(WAYS)) {
  test(`nothing moves when the script arrives, and a screen reader finds the same: ${way}`, async (context) => {
    const pinned = card(look).replace('<h1>', '<i style="position:absolute;right:0">New</i><h1>');
    const page = await openWith(
      context,
      `<link rel="stylesheet" href="/dist/cloak.css">${STYLE}<main style="width:400px">${pinned}<p>After</p></main>`,
    );
    const describe = async () => [
      await page.$$eval('main *', (all) =>
        all.map((element) => JSON.stringify(element.getBoundingClientRect())),
      ),
      !isFirefox && JSON.stringify(await page.accessibility.snapshot(), ['role', 'name', 'children']),
    ];
    const before = await describe();
    await page.addScriptTag({ url: '/dist/retro-media.js', type: 'module' });
    await rendered(page);
    await untilGroundIs(page, '#0000ee');
    assert.deepEqual(await describe(), before);
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'a');
    assert.deepEqual(
      (await violations(page, 'main')).filter((finding) => !finding.startsWith('color-contrast')),
      [],
    );
    assert.deepEqual(page.problems, []);
  });

  test(
    `the plain HTML shows in forced colours and in print, and the look comes back: ${way}`,
    { skip: isFirefox },
    async (context) => {
      const page = await openWith(context, SCRIPT + STYLE + card(look));
      await rendered(page);
      const session = await page.createCDPSession();
      for (const [value, color] of [
        ['active', PLAIN],
        ['none', '#0000ee'],
      ]) {
        await session.send('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value }] });
        await untilGroundIs(page, color);
        await rendered(page);
      }
      const input = await page.pdf({ width: 400, height: 400 });
      assert.equal(
        readPng(execFileSync('pdftoppm', ['-png', '-r', '96', '-'], { input })).colorAt(20, 20),
        PLAIN,
      );
      assert.match(String(execFileSync('pdftotext', ['-', '-'], { input })), /Hello/);
      await untilGroundIs(page, '#0000ee');
      assert.deepEqual(page.problems, []);
    },
  );
}

test('a strict policy allows the filter, and a large pattern becomes bayer4', async (context) => {
  const headers = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
  const page = await openWith(
    context,
    `${SCRIPT}<retro-html palette="mono"><img src="${QUADRANTS}"></retro-html>`,
    { headers },
  );
  await rendered(page);
  const bayer = await shoot(page, 'img');
  assert.deepEqual([bayer.colors(), page.problems], [['#000000', '#ffffff'], []]);
  await page.$eval('retro-html', (element) =>
    Object.assign(element, { dither: 'blue-noise' }).whenRendered(),
  );
  assert.deepEqual((await shoot(page, 'img')).data, bayer.data);
});

test(
  'a filter fetches one more file and runs no script at rest, and other pages do not fetch it',
  { skip: isFirefox },
  async (context) => {
    const scriptsOf = async (markup) => {
      const names = [];
      const prepare = (blank) =>
        blank.on('request', (request) => names.push(...(/retro-media.*\.js/.exec(request.url()) ?? [])));
      const page = await openWith(context, SCRIPT + markup, { prepare });
      await rendered(page);
      return { page, names };
    };
    assert.ok(
      !(await scriptsOf(`<retro-image><img src="${QUADRANTS}"></retro-image>`)).names.includes(
        'retro-media-html.js',
      ),
    );
    const { page, names } = await scriptsOf(card(''));
    assert.deepEqual(names, ['retro-media.js', 'retro-media-html.js']);
    await until(async () => {
      await page.coverage.startJSCoverage({ includeRawScriptCoverage: true });
      await frames(page, 20);
      const ran = await page.coverage.stopJSCoverage();
      return !ran.some(({ url, ranges }) => url.includes('retro-media') && ranges.length);
    }, 'none of our code runs for 20 frames');
  },
);
