// The controls of the stories of single elements.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf, visit } from '../support.mjs';
import { addressOf, becomes, enter, frameIn, openStory, press, PREVIEW, textOf } from './storybook.mjs';

const valueOf = (holder, name) => () => holder.$eval(`#${name}`, ({ value }) => value);
const colorsOf = (holder, tag) => () => holder.$eval(tag, ({ colors }) => colors.join(' '));

test('controls show what a preset sets, and one press resets them all', async (context) => {
  const page = await openStory(context, 'elements--image');
  await page.select('#preset', 'cga');
  await becomes(valueOf(page, 'resolution'), '320');
  await becomes(
    () => page.$eval('retro-image', ({ colors, grid }) => [colors.length, grid.columns]),
    [4, 320],
  );
  await press(page, 'Reset all');
  await becomes(colorsOf(page, 'retro-image'), '#1c1a24 #f6f1e5');
  assert.deepEqual([await valueOf(page, 'preset')(), await valueOf(page, 'resolution')()], ['ink', 'none']);
});

test('a backdrop shows its own default of match, and takes mix', async (context) => {
  const page = await openStory(context, 'elements--backdrop', '#look=1&palette=%23120a2e+%235b2a86&speed=0');
  assert.equal(await valueOf(page, 'match')(), 'tone');
  const cells = async () => (await cellsOf(await page.$('retro-backdrop'))).data.toString('base64');
  const byTone = await cells();
  await page.select('#match', 'mix');
  await becomes(() => page.$eval('retro-backdrop', ({ match }) => match), 'mix');
  assert.ok((await cells()) !== byTone);
});

test('a typed palette outlasts a reload and stays with its story, and a bad one is named', async (context) => {
  const page = await visit(
    context,
    await addressOf('index.html?path=/story/elements--image&args=dither:bayer8'),
  );
  await (
    await frameIn(page, PREVIEW)
  ).$eval('#palette', (field) =>
    Object.assign(field, { value: '#102030 #ffeedd' }).dispatchEvent(new Event('change')),
  );
  await becomes(
    () => page.evaluate(() => location.hash),
    '#look=1&preset=ink&palette=%23102030+%23ffeedd&dither=bayer8',
  );
  await page.reload();
  const frame = await frameIn(page, PREVIEW);
  await becomes(colorsOf(frame, 'retro-image'), '#102030 #ffeedd');
  await page.click('#elements--video');
  await frame.waitForSelector('retro-video');
  assert.deepEqual(
    [await valueOf(frame, 'palette')(), await valueOf(frame, 'dither')()],
    ['gameboy', 'bayer4'],
  );
});

test("a palette that cannot be used gives the reader's own message, for as long as it lasts", async (context) => {
  const page = await openStory(context, 'elements--image');
  await enter(page, '#palette', '#12 #ggg');
  await becomes(async () => /is not valid/.test(await textOf(page, '#palette-note')()), true);
  await enter(page, '#palette', 'url(data:,102030%0Affeedg%0A)');
  const isNamed = async () => /line 2, "ffeedg", is not a hex colour/.test(await textOf(page, '.problem')());
  await becomes(isNamed, true);
  await enter(page, '#pixelSize', '5');
  await becomes(() => page.$eval('retro-image', ({ pixelSize }) => pixelSize), '5');
  assert.ok(await isNamed());
  await press(page, 'Reset palette');
  await becomes(textOf(page, '.problem'), '');
});
