// Finding a look in the playground, and keeping it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isFirefox, origin, shoot, unlessFull, visit } from '../support.mjs';
import {
  addressOf,
  becomes,
  drop,
  enter,
  frameIn,
  openStory,
  press,
  PREVIEW,
  snippetOf,
  STAGED,
  stagedColors,
  textOf,
} from './storybook.mjs';

const BRAND = '#1b1035 #e8507a #ffd9a0';

const controlOf = (page, name) => () =>
  page.$eval(`[data-option=${name}]`, (control) => [
    control.querySelector('[id]').value,
    control.querySelector('small').textContent.trim(),
  ]);

async function pressUndo(page) {
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
}

test('a control shows the value in effect, resets to it, and says what overrules it', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await page.click('[data-preset=eink]');
  await becomes(controlOf(page, 'dither'), ['atkinson', '']);
  await enter(page, '#dither', 'bayer2');
  await becomes(() => page.$eval(STAGED, ({ dither }) => dither), 'bayer2');
  await press(page, 'Reset dither');
  await becomes(controlOf(page, 'dither'), ['atkinson', '']);
  await enter(page, '#inks', 'cmyk');
  await becomes(controlOf(page, 'dither'), ['atkinson', 'Overruled by inks.']);
  assert.deepEqual(page.problems, []);
});

test('a value that is not valid is named, and changes nothing', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await enter(page, '#palette', '102030 ffeedd');
  await becomes(stagedColors(page), '#102030 #ffeedd');
  await enter(page, '#palette', '#12 #ggg');
  await page.waitForSelector('#palette[aria-invalid=true]');
  assert.match((await controlOf(page, 'palette')())[1], /is not valid/);
  assert.equal(await page.$eval(STAGED, ({ palette }) => palette), '#102030 #ffeedd');
  await press(page, 'Reset palette');
  await becomes(controlOf(page, 'palette'), ['#102030 #ffeedd', '']);
  await enter(page, '#pixelSize', '1,5');
  await page.waitForSelector('#pixelSize[aria-invalid=true]');
  await pressUndo(page);
  await becomes(controlOf(page, 'pixelSize'), ['2', '']);
  assert.equal(await stagedColors(page)(), '#102030 #ffeedd');
});

test('a width of your own gives the cells and the copied code, and outlasts a reload', async (context) => {
  const page = await openStory(context, 'playground--picture');
  const fitted = await page.$eval(`${STAGED} > img`, ({ width }) => width);
  assert.match(await snippetOf(page, 'link'), new RegExp(`&width=${fitted}$`));
  await enter(page, '#width', '1,200');
  await becomes(textOf(page, '#width-note'), '600 × 375 cells');
  await enter(page, '#width', '50%');
  await becomes(
    textOf(page, '#width-note'),
    '"50%" is not valid. It takes a whole number of pixels from 1 to 4096.',
  );
  assert.match(await snippetOf(page, 'command'), / --width 1200 /);
  await page.$eval('#width + label', (label) => label.click());
  await becomes(() => page.evaluate(() => location.hash.endsWith('&width=1200&page=dark')), true);
  await page.reload();
  await page.waitForSelector('playground-stage[data-dark] > :state(ready)');
  await becomes(textOf(page, '#width-note'), '600 × 375 cells');
  assert.equal(await page.$eval('#width', ({ value }) => value), '1200');
});

test('undo brings back the colours that a preset took, by keyboard too', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await enter(page, 'textarea', '102030, ffeedd');
  await becomes(stagedColors(page), '#102030 #ffeedd');
  await page.focus('[data-preset=c64-classic]');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await becomes(stagedColors(page), '#000000 #ffffff');
  await pressUndo(page);
  await becomes(stagedColors(page), '#102030 #ffeedd');
  await press(page, 'Redo');
  await becomes(stagedColors(page), '#000000 #ffffff');
});

test('in a field, undo takes back unsent text first, and then the look', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await enter(page, '#palette', '102030 ffeedd');
  await becomes(stagedColors(page), '#102030 #ffeedd');
  const typed = async () => (await controlOf(page, 'palette')())[0];
  const sent = await typed();
  await page.keyboard.press('End');
  await page.keyboard.type('x');
  await pressUndo(page);
  await becomes(typed, sent);
  assert.equal(await stagedColors(page)(), '#102030 #ffeedd');
  await pressUndo(page);
  await becomes(stagedColors(page), BRAND);
});

// Firefox's driver starts no drag.
test('a swatch is dragged to another place', { skip: isFirefox }, async (context) => {
  const page = await openStory(context, 'playground--picture');
  const [first, , last] = await page.$$('.swatch');
  await first.hover();
  await page.mouse.down();
  const { x, y } = await last.clickablePoint();
  await page.mouse.move(x, y, { steps: 10 });
  await page.mouse.up();
  await becomes(stagedColors(page), '#e8507a #ffd9a0 #1b1035');
});

test("dragging a preset's thumbnail does not open it as a file", { skip: isFirefox }, async (context) => {
  const page = await openStory(context, 'playground--picture');
  await page.evaluate(() =>
    addEventListener('dragstart', (event) => (globalThis.isDragged = !event.defaultPrevented)),
  );
  const { x, y } = await (
    await page.waitForSelector('[data-preset=poster] :state(ready) img')
  ).clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y, { steps: 5 });
  await page.mouse.up();
  await becomes(() => page.evaluate(() => globalThis.isDragged), false);
});

test('the wheel moves the row of presets in a wide window', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await page.hover('.presets');
  await page.mouse.wheel({ deltaY: 200 });
  await becomes(() => page.$eval('.presets', ({ scrollLeft }) => scrollLeft > 0), true);
});

test('Dark page turns currentColor white on black', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await enter(page, '#palette', 'currentColor red');
  const shown = async () => (await shoot(page, `${STAGED} > img`)).colors();
  await becomes(stagedColors(page), '#000000 #ff0000');
  await page.click('#width + label');
  await becomes(stagedColors(page), '#ffffff #ff0000');
  await becomes(shown, ['#ff0000', '#ffffff']);
  assert.equal(
    await page.$eval(STAGED, (element) => getComputedStyle(element).backgroundColor),
    'rgb(0, 0, 0)',
  );
});

test('swatches are chosen, moved, added, picked and removed', async (context) => {
  const page = await openStory(context, 'playground--picture');
  const swatches = () => page.$$eval('.swatch', (all) => all.map(({ ariaLabel }) => ariaLabel).join(' '));
  await becomes(swatches, BRAND);
  await page.focus('.swatch');
  await page.keyboard.press('ArrowRight');
  await press(page, 'Move later');
  await becomes(swatches, '#1b1035 #ffd9a0 #e8507a');
  await press(page, 'Add a colour');
  await page.$eval('[type=color]', (picker) =>
    Object.assign(picker, { value: '#00ff00' }).dispatchEvent(new Event('change')),
  );
  await press(page, '#1b1035');
  await press(page, 'Remove this colour');
  await becomes(stagedColors(page), '#ffd9a0 #e8507a #00ff00');
});

test("the look is in Storybook's address, and comes back from it", async (context) => {
  const page = await visit(context, await addressOf('index.html'));
  const frame = await frameIn(page, PREVIEW);
  await frame.type('textarea', '102030 ffeedd\n');
  const hash = () => page.evaluate(() => location.hash);
  await becomes(hash, '#look=1&pixel-size=2&enhance=1&palette=%23102030+%23ffeedd');
  await frame.$eval('#save', (popover) => popover.showPopover());
  await press(frame, 'Terminal');
  await becomes(() => frame.$eval(STAGED, ({ grid }) => grid.columns), 80);
  // Save was open when the tool left the page.
  await page.$eval('#manual--manual', (link) => link.click());
  await frame.waitForSelector('.recipe');
  await page.click('#playground--video');
  await frame.waitForSelector('retro-video');
  assert.equal(await frame.$eval(STAGED, ({ resolution }) => resolution), undefined);
  await becomes(hash, '#look=1&pixel-size=2&enhance=1&palette=%23102030+%23ffeedd');
  const colleague = await visit(context, await page.evaluate(() => location.href));
  await becomes(stagedColors(await frameIn(colleague, PREVIEW)), '#102030 #ffeedd');
});

test('a link of the first release opens in Storybook', async (context) => {
  const link = 'index.html?path=/story/playground--picture&args=palette:mono;dither:bayer8';
  const frame = await frameIn(await visit(context, await addressOf(link)), PREVIEW);
  await becomes(stagedColors(frame), '#000000 #ffffff');
  assert.deepEqual(await frame.$eval(STAGED, ({ preset, dither }) => [preset, dither]), ['nes', 'bayer8']);
});

for (const [story, args, tag, look] of [
  ['video', 'fps:12', 'retro-video', { palette: 'pico8', fps: '12' }],
  ['canvas', 'wobble:3', 'retro-canvas', { preset: 'ps1', wobble: '3' }],
]) {
  test(
    `a link of the first release opens the ${story} story as it then was`,
    { skip: unlessFull },
    async (context) => {
      const page = await openStory(context, `playground--${story}`, `&args=${args}`);
      const stated = (element) =>
        Object.fromEntries(
          ['preset', 'palette', 'enhance', 'fps', 'wobble'].flatMap((name) =>
            element[name] ? [[name, element[name]]] : [],
          ),
        );
      assert.deepEqual(await page.$eval(`playground-stage > ${tag}`, stated), look);
    },
  );
}

test('a link fetches nothing, and its text stays text', async (context) => {
  const file = `url(${await origin()}/linked.png)`;
  const fields = { look: 1, palette: file, dither: file, mark: file, paper: file, inks: file, fog: file };
  const hash = `#${new URLSearchParams({ ...fields, contrast: '<img src="/linked.png">' })}`;
  const page = await openStory(context, 'playground--picture', hash);
  await press(page, 'Copy');
  await page.waitForSelector('[data-snippet]');
  assert.equal((await controlOf(page, 'contrast')())[0], '<img src="/linked.png">');
  assert.match(
    await textOf(page, '.problem')(),
    /link's palette is left out.*contrast="<img src="\/linked.png">" is not valid/,
  );
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.deepEqual(
    fetched.filter((name) => name.includes('linked')),
    [],
  );
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [1400, 800],
]) {
  test(`at ${width}×${height} the picture, Copy, Save and a message can be used beside the last control`, async (context) => {
    const page = await openStory(context, 'playground--picture');
    await page.setViewport({ width, height });
    await page.$$eval('details', (groups) => groups.forEach((group) => (group.open = true)));
    await page.focus('#overlay');
    const isInView = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return element.contains(hit) && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    };
    const expectInView = async (...parts) => {
      for (const part of parts)
        await becomes(async () => [part, await page.$eval(part, isInView)], [part, true]);
    };
    await drop(page, 'mine.png', readFileSync('test/fixtures/quadrants.png'), 'image/png');
    await drop(page, 'notes.mp4', 'Not a clip', 'video/mp4');
    await page.waitForSelector('.message button');
    await expectInView(
      '.message button',
      '.under [type=range]',
      '.sources > :last-child',
      'playground-save > button',
    );
    assert.ok(await page.$eval('.under [type=range]', ({ offsetWidth }) => offsetWidth >= 60));
    await page.click('.message button');
    await press(page, 'Picture');
    await expectInView('#overlay', `${STAGED} > img`, 'playground-copy > button');
    await page.click('playground-save > button');
    await expectInView('#save select', '.download');
    await becomes(() => page.$eval(`${STAGED} > img`, (image) => image.width > innerWidth / 2), true);
  });
}
