import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertSamePicture,
  cellsOf,
  frames,
  isFirefox,
  readPng,
  shoot,
  violations,
  visit,
} from '../support.mjs';
import { addressOf, frameIn, holdTime, openStory, READY, storyIds } from './storybook.mjs';

/** Cells hold only these colours, and at least so many of them. */
const inColors = (list, least = list.split(' ').length) => ({
  allows: (color) => list.includes(color),
  least,
});
const FIVE_BITS = Array.from({ length: 32 }, (_, level) => Math.round((level * 255) / 31));

const BRAND = inColors('1b1035 e8507a ffd9a0');
const INK = inColors('1c1a24 f6f1e5');
const NIGHT = inColors('120a2e 5b2a86');
const PICO8 = inColors(
  '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa',
  6,
);
const CONSOLE = {
  allows: (color) => Buffer.from(color, 'hex').every((byte) => FIVE_BITS.includes(byte)),
  least: 100,
};
/** Inks print over cells that keep the picture's own colours. */
const PRINTED = { allows: () => true, least: 1000, preset: 'riso' };

/** What each story opens with. */
const LOOKS = {
  'playground--picture': BRAND,
  'playground--video': PICO8,
  'playground--canvas': CONSOLE,
  'elements--image': INK,
  'elements--video': inColors('0f380f 306230 8bac0f 9bbc0f'),
  'elements--canvas': CONSOLE,
  'elements--backdrop': NIGHT,
  'elements--html': BRAND,
  'recipes--headline': inColors('8a3ab9 e8507a ffd9a0 1b1035'),
  'recipes--clearing-card': BRAND,
  'recipes--photo-section': inColors('120a2e 5b2a86 b03a6e'),
  'recipes--hero-video': PICO8,
  'recipes--feathered-hero': BRAND,
  'recipes--backdrop': NIGHT,
  'recipes--card-grid': INK,
  'recipes--arrive-on-scroll': PRINTED,
  'recipes--avatars': PICO8,
  'recipes--brand-duotone': inColors('2b1a6e fff3df'),
  'recipes--baked-page': INK,
  'recipes--game': PICO8,
  '3d--regl': CONSOLE,
  '3d--three': CONSOLE,
};

/** Runs in the page. Stops the picture, and uncovers it. */
async function holdStill(element) {
  const video = element.querySelector('video');
  if (video)
    await new Promise((onseeked) => (video.pause(), Object.assign(video, { currentTime: 1, onseeked })));
  if (element.localName === 'retro-backdrop') {
    element.speed = 0;
    for (const child of element.children) child.style.opacity = 0;
  }
  await element.whenRendered();
}

/** Runs in the page: the picture that the element says it shows, and where. */
async function describeShown(element) {
  const child = element.querySelector('img, video, canvas') ?? element;
  const png = new Uint8Array(await (await element.toBlob({ shown: true })).arrayBuffer()).toBase64();
  const { x, y } = child.getBoundingClientRect();
  return { png, left: Math.round(x + child.clientLeft), top: Math.round(y + child.clientTop) };
}

/** The upper middle of a box, which no story rounds off, feathers or puts text on. */
function middleOf({ data, width: stride }, left, top, box) {
  const [x, y] = [left + Math.round(box.width * 0.3), top + Math.round(box.height * 0.15)];
  const [width, height] = [box.width * 0.4, box.height * 0.35].map(Math.round);
  const rowAt = (_, row) => data.subarray(((y + row) * stride + x) * 4, ((y + row) * stride + x + width) * 4);
  return { width, height, data: Buffer.concat(Array.from({ length: height }, rowAt)) };
}

const colorsOf = ({ data }) =>
  [...new Set(data.toString('hex').match(/.{8}/g))].map((color) => color.slice(0, 6));

const CHECK = 'check--this-device';

for (const id of storyIds.filter((story) => story !== CHECK && !story.startsWith('manual'))) {
  test(`the story ${id} shows its look, with no console error and no axe finding`, async (context) => {
    const { allows, least, preset } = LOOKS[id];
    const page = await openStory(context, id, '', { prepare: holdTime });
    const holder = id.startsWith('recipes') ? await frameIn(page, '.recipe iframe') : page;
    assert.deepEqual(await violations(page, '#storybook-root'), []);
    const element = await holder.$(READY);
    await element.evaluate(holdStill);

    if (preset) assert.equal(await element.evaluate((own) => own.preset), preset);
    // Only the screen has the pixels of a filter.
    const isHtml = await element.evaluate(({ localName }) => localName === 'retro-html');
    const onScreen = async () => {
      const { x, y, ...box } = await element.boundingBox();
      return middleOf(await shoot(page), Math.round(x), Math.round(y), box);
    };
    const colors = colorsOf(await (isHtml ? onScreen() : cellsOf(element)));
    assert.deepEqual(
      colors.filter((color) => !allows(color)).slice(0, 9),
      [],
      'colours from outside the look',
    );
    assert.ok(colors.length >= least, `it has ${colors.length} colours`);
    if (isHtml) return assert.deepEqual(page.problems, []);

    const { png, left, top } = await element.evaluate(describeShown);
    const drawn = readPng(Buffer.from(png, 'base64'));
    await frames(page, 2);
    assertSamePicture(context, middleOf(await shoot(page), left, top, drawn), middleOf(drawn, 0, 0, drawn));
    assert.deepEqual(page.problems, []);
  });
}

test(`the story ${CHECK} passes, asks for nothing but scripts, and has no axe finding`, async (context) => {
  const requests = [];
  const page = await visit(context, await addressOf(`iframe.html?id=${CHECK}`), {
    prepare: (blank) => blank.on('request', (request) => requests.push(request)),
  });
  const frame = await frameIn(page, '.recipe iframe');
  await frame.waitForSelector('button:enabled');
  assert.equal(await frame.$eval('[role=status]', ({ textContent }) => textContent), 'All 9 checks passed.');
  assert.deepEqual(await violations(frame, 'main'), []);
  const asked = requests.filter((request) => request.frame() === frame).map((request) => request.url());
  const folder = await addressOf('recipes/dist/');
  assert.ok(asked.includes(`${folder}check.js`));
  const isOurs = (url) => /^(blob:|data:|[\w-]+\.(js|html)$)/.test(url.replace(folder, ''));
  assert.deepEqual([asked.filter((url) => !isOurs(url)), page.problems], [[], []]);
});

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
