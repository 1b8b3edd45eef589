// What leaves the playground is what it showed, and what it said.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { unzipSync } from 'fflate';
import { makeFile, readBack } from '../exported.mjs';
import {
  assertSamePicture,
  cellsIn,
  isFirefox,
  open,
  readPng,
  rendered,
  shoot,
  unlessFull,
  until,
} from '../support.mjs';
import { becomes, drop, enter, openStory, press, snippetOf, STAGED, textOf } from './storybook.mjs';

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const atScaling = (deviceScaleFactor) => ({
  prepare: (page) => page.setViewport({ width: 1000, height: 700, deviceScaleFactor }),
});

const sizesOf = (page) => page.$$eval('#save option', (all) => all.map(({ textContent }) => textContent));

/** Opens Save and chooses a format, and the size whose title matches. Returns that title. */
async function choose(page, format, size = /./) {
  await page.$eval('#save', (popover) => popover.togglePopover(true));
  await page.waitForSelector('#save fieldset');
  await press(page, format);
  await until(async () => (await sizesOf(page)).some((title) => size.test(title)), `Save offers ${size}`);
  const titles = await sizesOf(page);
  const at = titles.findIndex((title) => size.test(title));
  await page.select('#save select', String(at));
  return titles[at];
}

/** The file that the page offers for download. */
async function download(page) {
  await page.evaluate(() => {
    globalThis.offered = undefined;
    HTMLAnchorElement.prototype.click = function () {
      globalThis.offered = this;
    };
  });
  await press(page, 'Download');
  await page.waitForFunction(() => globalThis.offered, { timeout: 120_000 });
  const { name, bytes } = await page.evaluate(async () => ({
    name: globalThis.offered.download,
    bytes: (await (await fetch(globalThis.offered.href)).bytes()).toBase64(),
  }));
  return { name, bytes, content: Buffer.from(bytes, 'base64') };
}

/** Runs the copied command beside the sample, and gives a reader of what it wrote. */
async function runCommand(context, page) {
  const cwd = mkdtempSync(join(tmpdir(), 'retro-copied-'));
  context.after(() => rmSync(cwd, { recursive: true }));
  cpSync('stories/media/still-life.jpg', join(cwd, 'photo.jpg'));
  const command = await snippetOf(page, 'command');
  execSync(command.replace('npx --no retro-media', `node ${resolve('lib/command.js')}`), {
    cwd,
    stdio: 'pipe',
  });
  return { at: (name) => join(cwd, name), read: (name) => readFileSync(join(cwd, name)) };
}

for (const [scaling, look, size, expected, skip] of [
  // 2 px at 125% are three device pixels, so 250 columns. The picture is 1.6 times as wide as it is high.
  [1.25, 'enhance=1&palette=%23123+%23fed&pixel-size=2', /on screen/, [750, 469]],
  [1.25, 'preset=nes', /5 px/, [1280, 800]],
  [2, 'preset=tv', /4 px/, [600, 375]],
  [1.25, 'preset=poster', /on screen/, [750, 469], unlessFull],
  [1, 'palette=currentColor+red&page=dark', /on screen/, [600, 375], unlessFull],
  [2, 'preset=eink&screen=crt', /on screen/, [1200, 750], unlessFull],
  [1.5, 'preset=c64-classic', /on screen/, [900, 563], unlessFull],
  [1.25, 'preset=halftone', /10 px/, [1250, 782], unlessFull],
]) {
  test(
    `at ${scaling * 100}%, Save states the size of ${look}, and the command writes that file`,
    { skip: isFirefox || skip },
    async (context) => {
      const page = await openStory(
        context,
        'playground--picture',
        `#look=1&width=600&${look}`,
        atScaling(scaling),
      );
      const title = await choose(page, 'PNG', size);
      const { name, content } = await download(page);
      const saved = readPng(content);
      assert.deepEqual([[saved.width, saved.height], title.split(',')[0]], [expected, expected.join(' × ')]);
      assertSamePicture(context, readPng((await runCommand(context, page)).read(name)), saved);
      assert.deepEqual(page.problems, []);
    },
  );
}

test('a PNG is the picture on screen, with none of the comparison', async (context) => {
  const page = await openStory(context, 'playground--picture', '#look=1&preset=ink&width=320');
  const shown = await shoot(page, `${STAGED} > img`);
  await page.$eval('.under [type=range]', (slider) =>
    Object.assign(slider, { value: 0.5 }).dispatchEvent(new Event('input')),
  );
  await choose(page, 'PNG');
  const { name, content } = await download(page);
  assert.deepEqual([name, readPng(content).colors()], ['photo-retro.png', ['#1c1a24', '#f6f1e5']]);
  assertSamePicture(context, readPng(content), shown);
});

test('the smallest GIF of tv has the scanlines of the screen', async (context) => {
  const page = await openStory(context, 'playground--picture', '#look=1&preset=tv&width=640');
  await drop(
    page,
    'grey.png',
    readFileSync(`.${makeFile('grey.png', '-f lavfi -i color=gray:640x400 -frames:v 1')}`),
    'image/png',
  );
  await page.waitForSelector(`${STAGED} > img[alt=grey]`);
  await rendered(page);
  /** How far rows differ in the middle, each as the mean of its green. */
  function depthOf({ data, width }) {
    const rows = Array.from(
      { length: 16 },
      (_, row) =>
        Array.from({ length: 24 }, (_, x) => data[((192 + row) * width + 308 + x) * 4 + 1]).reduce(
          (sum, green) => sum + green,
        ) / 24,
    );
    return Math.max(...rows) - Math.min(...rows);
  }
  await choose(page, 'GIF');
  assert.deepEqual(await sizesOf(page), [
    '640 × 400, as on screen',
    '1280 × 800, 8 px a cell',
    '2560 × 1600, 16 px a cell',
  ]);
  const { frames, width } = readBack(await download(page));
  const onScreen = depthOf(
    readPng(
      Buffer.from(
        await page.$eval(STAGED, async (element) =>
          (await (await element.toBlob({ shown: true })).bytes()).toBase64(),
        ),
        'base64',
      ),
    ),
  );
  assert.ok(onScreen > 40, `the screen's scanlines are ${onScreen} levels deep`);
  assert.ok(Math.abs(depthOf({ data: frames[0], width }) - onScreen) < 8);
});

test(
  'SVG, plates and terminal art are the files that the command writes',
  { skip: isFirefox },
  async (context) => {
    const page = await openStory(
      context,
      'playground--picture',
      '#look=1&inks=%230078bf+%23ff48b0&pixel-size=8&width=320&screen=crt',
    );
    await choose(page, 'SVG');
    const svg = await download(page);
    assert.match(await textOf(page, '#save [role=alert]')(), /leaves out the screen/);
    assert.match(String(svg.content), /^<svg [^>]*width="320" height="200".*<circle/s);
    assert.ok(svg.content.equals((await runCommand(context, page)).read(svg.name)));

    assert.equal(await choose(page, 'Plates'), '480 × 300, 12 px a cell');
    const plates = unzipSync((await download(page)).content);
    const { at, read } = await runCommand(context, page);
    assert.deepEqual(Object.keys(plates), ['photo-1-0078bf.png', 'photo-2-ff48b0.png']);
    assert.deepEqual(readdirSync(at('plates')), Object.keys(plates));
    for (const [name, bytes] of Object.entries(plates))
      assertSamePicture(context, readPng(bytes), readPng(read(`plates/${name}`)));

    await choose(page, 'Terminal', /80/);
    await becomes(textOf(page, '#save .note'), '80 × 25 characters. Show it with cat.');
    const { name, content } = await download(page);
    const lines = stripVTControlCharacters(String(content)).trimEnd().split('\n');
    assert.deepEqual([lines.length, lines[0].length], [25, 80]);
    assert.ok(content.equals((await runCommand(context, page)).read(name)));
    assert.deepEqual(page.problems, []);
  },
);

test(
  "a panel shows in its real inks, and its file is the command's at any scaling",
  { skip: isFirefox },
  async (context) => {
    const page = await openStory(context, 'playground--picture', '#look=1', atScaling(1.25));
    await page.select('#panel', 'bwr');
    await page.click('#size + label');
    await enter(page, '#size', '250 x 122');
    await page.waitForFunction(() => document.querySelector('playground-panel img')?.naturalWidth === 250);
    const preview = await page.$eval('playground-panel img', async ({ src }) =>
      (await (await fetch(src)).bytes()).toBase64(),
    );
    assert.deepEqual(readPng(Buffer.from(preview, 'base64')).colors(), ['#1f2226', '#8c1c17', '#c8cac5']);
    assert.equal(await choose(page, 'PNG'), '250 × 122');
    const { name, content } = await download(page);
    assert.deepEqual(readPng(content).colors(), ['#000000', '#ff0000', '#ffffff']);
    // Uncropped, the picture is 195 pixels wide, so 27 stay white on each side.
    assert.deepEqual(
      [...new Set(Array.from({ length: 122 }, (_, y) => readPng(content).colorAt(20, y)))],
      ['#ffffff'],
    );
    assertSamePicture(context, readPng((await runCommand(context, page)).read(name)), readPng(content));
    assert.deepEqual(page.problems, []);
  },
);

test('a clip is saved with or without sound, is cancelled by keyboard, and outlasts a file dropped meanwhile', async (context) => {
  const page = await openStory(context, 'playground--picture', '#look=1&palette=cga&resolution=32');
  await drop(page, 'rgb.webm', fixture('rgb.webm'), 'video/webm');
  await page.waitForSelector('retro-video:state(ready)');
  await page.$eval('video', (video) => video.pause());
  await choose(page, 'WebM', /^640 × 480/);
  await page.focus('.download');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => !document.querySelector('progress'));
  assert.deepEqual(
    [await textOf(page, '#save [role=alert]')(), await textOf(page, ':focus')()],
    ['', 'Download'],
  );

  assert.ok(readBack(await download(page)).audio);
  await page.click('#save [type=checkbox]');
  const saving = download(page);
  await page.waitForSelector('progress');
  await drop(page, 'next.png', fixture('quadrants.png'), 'image/png');
  const { audio, frames, width, height } = readBack(await saving);
  assert.deepEqual([audio, frames.length, width, height], [undefined, 60, 640, 480]);
  await page.waitForSelector(`${STAGED} > img[alt=next]`);
});

test('the copied command keeps a GIF moving', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await drop(page, 'my blink.gif', fixture('blink.gif'), 'image/gif');
  await page.waitForSelector(`${STAGED}:state(ready) > img[alt="my blink"]`);
  assert.match(
    await snippetOf(page, 'command'),
    /^npx --no retro-media 'my blink.gif' .* -o 'my blink-retro.gif'$/,
  );
});

for (const look of ['enhance=1&palette=%23123+%23fed&pixel-size=5', 'mark=%22+░▒▓█%3C%22&pixel-size=7']) {
  test(`copied HTML and CSS give the same cells on a blank page: ${decodeURIComponent(look)}`, async (context) => {
    const display = isFirefox ? {} : atScaling(1.25);
    const page = await openStory(context, 'playground--picture', `#look=1&${look}`, display);
    const [html, css] = [await snippetOf(page, 'HTML'), await snippetOf(page, 'CSS')];
    const expected = await cellsIn(page);
    const markup = html.replace('photo.jpg', 'stories/media/still-life.jpg');
    for (const pasted of [
      markup,
      `<style>${css}</style>${markup.replace(/<retro-image.*>/, '<retro-image>')}`,
    ]) {
      const blank = await open(context, pasted, display);
      await rendered(blank);
      assertSamePicture(context, await cellsIn(blank), expected);
      assert.deepEqual(blank.problems, []);
    }
  });
}
