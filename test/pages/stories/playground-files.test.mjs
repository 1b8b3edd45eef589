// What goes into the playground.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { makeFile } from '../exported.mjs';
import { visit } from '../support.mjs';
import {
  addressOf,
  becomes,
  drop,
  frameIn,
  openStory,
  press,
  PREVIEW,
  STAGED,
  stagedColors,
  textOf,
} from './storybook.mjs';

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const stagedName = (page) => () => page.$eval(`${STAGED} > *`, (child) => child.alt ?? child.ariaLabel);
const problemOf = (page) => textOf(page, '.problem')();
const says = (page, pattern) =>
  becomes(async () => pattern.test(await problemOf(page)) || problemOf(page), true);

test('palette files, strips, logos and the camera are each taken for what they are', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await drop(page, 'two.hex', '102030\r\nfFeEdD\r\n');
  await becomes(stagedColors(page), '#102030 #ffeedd');
  const strip = makeFile('strip.png', '-i test/fixtures/quadrants.png -vf crop=16:8:24:0');
  await drop(page, 'strip.png', readFileSync(`.${strip}`), 'image/png');
  await becomes(stagedColors(page), '#e02020 #20e020');
  await says(page, /^strip.png .* was read as a palette/);
  const logo = makeFile('logo.png', '-i test/fixtures/quadrants.png -vf scale=64:16:flags=neighbor');
  await drop(page, 'logo.png', readFileSync(`.${logo}`), 'image/png');
  await becomes(stagedName(page), 'logo');
  await press(page, 'Use the camera');
  await page.waitForFunction(() => document.querySelector('retro-video:state(ready) video')?.srcObject);
  await press(page, 'Save');
  await becomes(textOf(page, '#save .note'), 'Records three seconds, with no sound.');
  assert.equal(await page.$('#save [type=checkbox]'), null);
  const stream = await page.evaluateHandle(() => document.querySelector('video').srcObject);
  await press(page, 'Undo');
  await becomes(stagedName(page), 'logo');
  assert.equal(await stream.evaluate(({ active }) => active), false);
  await press(page, 'Redo');
  await page.waitForFunction(
    () => document.querySelector('retro-video:state(ready) video')?.srcObject.active,
  );
  assert.deepEqual(page.problems, []);
});

test('your own picture stays through a broken file and another story', async (context) => {
  const page = await visit(context, await addressOf('index.html'));
  const frame = await frameIn(page, PREVIEW);
  await drop(frame, 'mine.png', fixture('quadrants.png'), 'image/png');
  await becomes(stagedName(frame), 'mine');
  await drop(frame, '<b>broken.mp4', 'Not found', 'video/mp4');
  await becomes(
    async () => /^<b>broken.mp4 cannot be used.*JPEG.*MP4.*\.gpl/.test(await problemOf(frame)),
    true,
  );
  await page.click('#playground--video');
  await becomes(() => problemOf(frame), '');
  assert.equal(await stagedName(frame)(), 'mine');
});

test('the thumbnails are of the frame on show', async (context) => {
  const page = await openStory(context, 'playground--picture');
  await drop(page, 'rgb.webm', fixture('rgb.webm'), 'video/webm');
  await page.waitForSelector('retro-video:state(ready)');
  const strongestChannel = () =>
    page.$eval('[data-preset=poster] retro-image', async (element) => {
      const color = [...(await element.toImageData()).data.slice(0, 3)];
      return color.indexOf(Math.max(...color));
    });
  for (const second of [2, 1]) {
    await page.$eval(
      'video',
      (video, time) => void (video.pause(), (video.currentTime = time)),
      second + 0.5,
    );
    await becomes(strongestChannel, second);
  }
});

test('a file that is cut in half is named, and there is a way back to your own', async (context) => {
  const page = await openStory(context, 'playground--picture', '#look=1&preset=ink&width=200');
  await drop(page, 'mine.png', fixture('quadrants.png'), 'image/png');
  await becomes(stagedName(page), 'mine');
  const photo = '-i stories/media/sunset.jpg -vf scale=320:-2';
  const clip = '-i stories/media/sunset.webm -t 2 -vf scale=160:-2';
  for (const [name, type, options] of [
    ['cut.jpg', 'image/jpeg', photo],
    ['cut.png', 'image/png', photo],
    ['cut.gif', 'image/gif', clip],
    ['first.mp4', 'video/mp4', `${clip} -g 5 -movflags faststart`],
    ['last.mp4', 'video/mp4', clip],
  ]) {
    const whole = readFileSync(`.${makeFile(name, options)}`);
    await drop(page, name, whole.subarray(0, whole.length / 2), type);
    await says(page, new RegExp(`^${name} .*is cut off`));
    // What a browser cannot open at all has replaced nothing.
    if ((await stagedName(page)()) !== 'mine') await press(page, 'Go back');
    await becomes(stagedName(page), 'mine');
    assert.ok(
      await page.$eval(
        STAGED,
        async (element) => (await element.whenRendered(), element.grid.columns === 100),
      ),
    );
  }
});

test('colours that cannot be read are named, and change nothing', async (context) => {
  const page = await openStory(context, 'playground--picture', '#look=1&palette=%23123456+%23fedcba');
  await drop(page, 'brand.hex', '102030\nffeedg\n');
  await says(page, /^brand.hex cannot be used: line 2, "ffeedg", is not a hex colour/);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '#0b3d91 #fc3d2 #f5f0e1');
    document.body.dispatchEvent(
      Object.defineProperty(new Event('paste', { bubbles: true }), 'clipboardData', { value: clipboardData }),
    );
  });
  await says(page, /^"#fc3d2" is not a colour/);
  assert.equal(await stagedColors(page)(), '#123456 #fedcba');
  await drop(page, 'alpha.txt', '#FF102030\n#FFFFFFFF\n');
  await says(page, /read as RRGGBBAA/);
  await press(page, 'Close the message');
  await becomes(() => problemOf(page), '');
  assert.deepEqual(page.problems, []);
});
