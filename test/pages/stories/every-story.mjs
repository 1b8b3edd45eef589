import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox, shoot, violations, visit } from '../support.mjs';
import { addressOf, becomes, frameIn, openStory, READY, storyIds } from './storybook.mjs';

for (const id of storyIds) {
  test(`the story ${id} shows a picture, with no console error and no axe finding`, async (context) => {
    const page = await openStory(context, id);
    const holder = id.startsWith('recipes') ? await frameIn(page, '.recipe iframe') : page;
    const { x, y, width, height } = await holder.$eval(READY, (element) =>
      (element.querySelector('img, video, canvas') ?? element).getBoundingClientRect().toJSON(),
    );
    await becomes(async () => {
      const shot = await shoot(page);
      const middle = Array.from({ length: 400 }, (_, at) =>
        shot.colorAt(x + width * (0.2 + (at % 20) * 0.03), y + height * (0.15 + at * 0.0015)),
      );
      return new Set(middle).size > 1;
    }, true);
    assert.deepEqual(await violations(page, '#storybook-root'), []);
    assert.deepEqual(page.problems, []);
  });
}

test(
  'the playground has no axe finding in the dark, with every group open',
  { skip: isFirefox },
  async (context) => {
    const page = await openStory(context, 'playground--picture', '#look=1&preset=cmyk&contrast=wrong');
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    await page.$$eval('details', (groups) => groups.forEach((group) => (group.open = true)));
    assert.deepEqual(await violations(page, '#storybook-root'), []);
  },
);

test('Storybook outlasts the turn of a phone', async (context) => {
  const page = await visit(context, await addressOf('index.html'), {
    prepare: (blank) => blank.setViewport({ width: 390, height: 700 }),
  });
  await frameIn(page, '#storybook-preview-iframe');
  await page.setViewport({ width: 844, height: 390 });
  await page.waitForSelector('#playground--video');
  await frameIn(page, '#storybook-preview-iframe');
});

test("an element's controls show what its preset sets", async (context) => {
  const page = await visit(context, await addressOf('index.html?path=/story/elements--image'));
  const preview = await frameIn(page, '#storybook-preview-iframe');
  await (await page.waitForSelector('#control-preset')).select('cga');
  await becomes(() => page.$eval('#control-resolution', ({ value }) => value), '320');
  await becomes(
    () => preview.$eval('retro-image', ({ colors, grid }) => [colors.length, grid.columns]),
    [4, 320],
  );
});

test('opening on a recipe leaves the Controls panel to the other stories', async (context) => {
  const page = await visit(context, await addressOf('index.html?path=/story/recipes--avatars'));
  const hasPanel = () =>
    page.evaluate(() => document.querySelector('#control-preset')?.getBoundingClientRect().width > 0);
  await (await page.waitForSelector('#elements')).click();
  await (await page.waitForSelector('#elements--image')).click();
  await becomes(hasPanel, true);
});
