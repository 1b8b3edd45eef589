import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unlessFull } from '../support.mjs';
import { becomes, holdTime, openStory } from './storybook.mjs';

const switchesOn = (page) => () =>
  page.$$eval('.exhibit input:checked', (all) => all.map(({ name }) => name));

const pictureOf = (page) => () =>
  page.$eval(
    'canvas',
    (canvas) => new Promise((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL()))),
  );

async function changes(page, act) {
  const before = await pictureOf(page)();
  assert.ok(before === (await pictureOf(page)()), 'it holds still');
  await act();
  await becomes(async () => (await pictureOf(page)()) !== before, true);
}

for (const id of ['3d--regl', '3d--three']) {
  test(
    `the switches of ${id} show what a preset sets, turn it off, and give way to the next preset`,
    { skip: id === '3d--three' && unlessFull },
    async (context) => {
      const page = await openStory(context, id, '', { prepare: holdTime });
      await page.select('#preset', 'n64');
      await becomes(switchesOn(page), ['textureFilter', 'textureSaturation', 'fog']);
      await changes(page, () => page.select('#preset', 'ps1'));
      await becomes(switchesOn(page), ['wobble', 'affine', 'textureFilter']);
      await changes(page, () => page.click('input[name=affine]'));
      await becomes(switchesOn(page), ['wobble', 'textureFilter']);
      await changes(page, () => page.select('#textureFilter', 'bilinear'));
      await changes(page, () => page.select('#textureFilter', 'trilinear'));
      await page.click('input[name=wobble]');
      await page.select('#preset', 'n64');
      await page.select('#preset', 'ps1');
      await becomes(switchesOn(page), ['wobble', 'affine', 'textureFilter']);
      assert.equal(await page.$eval('#textureFilter', ({ value }) => value), 'nearest');
    },
  );
}
