// The formats that a page shares with the command, drawn with WebGL and without.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { readAnsi } from '../support/terminal.mjs';
import { evaluate, readBack } from './exported.mjs';
import { assertSamePicture, open, SCRIPT, shoot } from './support.mjs';

const PHOTO = '<img src="/stories/media/sunset.jpg" width="240" height="144" style="display: block">';
const pageWith = (context, look) => open(context, `${SCRIPT}<retro-image ${look}>${PHOTO}</retro-image>`);
const blobOf = (page, options) => evaluate(page, `(element) => element.toBlob(${JSON.stringify(options)})`);
const bytesOf = ({ bytes }) => Buffer.from(bytes, 'base64');

test('a BMP and an SVG equal the screen, and terminal art has the cells', async (context) => {
  const page = await pageWith(context, 'palette="pico8"');
  const screen = await shoot(page, 'img');
  const [bmp, svg] = [
    await blobOf(page, { type: 'image/bmp', shown: true }),
    await blobOf(page, { type: 'image/svg+xml', shown: true }),
  ];
  assert.deepEqual([bmp.type, svg.type], ['image/bmp', 'image/svg+xml']);
  assertSamePicture(context, readBack(bmp), screen);
  assertSamePicture(
    context,
    { width: 240, height: 144, data: await sharp(bytesOf(svg)).raw().toBuffer() },
    screen,
  );
  const lines = readAnsi(String(bytesOf(await blobOf(page, { type: 'text/x-ansi' }))));
  const upperCells = lines.map((line, row) =>
    line.map((_, column) => readPixel(screen, column * 3, row * 6)),
  );
  assert.deepEqual([lines.length, lines.map((line) => line.map(({ paper }) => paper))], [24, upperCells]);
});

function readPixel({ data, width }, x, y) {
  return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}

for (const renderer of ['gpu', 'cpu']) {
  test(`on the ${renderer}, the browser draws an SVG of inks as the element shows, and each plate has its ink's dots`, async (context) => {
    const page = await pageWith(
      context,
      `inks="#0ff #f0f" color-space="srgb" pixel-size="24" renderer="${renderer}"`,
    );
    const screen = await shoot(page, 'img');
    const svg = await blobOf(page, { type: 'image/svg+xml', shown: true });
    const plates = [readBack(await blobOf(page, { plate: 1 })), readBack(await blobOf(page, { plate: 2 }))];
    const drawn = await shoot(
      await open(context, `<img src="data:image/svg+xml;base64,${svg.bytes}" style="display: block">`),
      'img',
    );
    const gap =
      screen.data.reduce((sum, byte, at) => sum + Math.abs(byte - drawn.data[at]), 0) / screen.data.length;
    assert.ok(gap < 2, `${gap}`);
    // Cyan takes away all the red, and magenta all the green.
    for (const [channel, { data }] of plates.entries()) {
      const wrong = screen.data.filter((byte, at) => at % 4 === channel && Math.abs(byte - data[at]) > 200);
      assert.ok(wrong.length < 0.002 * 240 * 144 && data.includes(0), `${wrong.length}`);
    }
  });
}

test('a panel, a turn and other colours work on a page, and mistakes are named', async (context) => {
  const page = await pageWith(context, 'palette="none" resolution="240x144"');
  const { width, height, data } = readBack(
    await blobOf(page, { panel: 'bwr', rotate: 90, recolor: 'navy white tomato' }),
  );
  assert.deepEqual(
    [width, height, [...new Set(data.toString('hex').match(/.{8}/g))].sort()],
    [144, 240, ['000080ff', 'ff6347ff', 'ffffffff']],
  );
  for (const [options, words] of [
    [{ plate: 1 }, /Plates need inks/],
    [{ type: 'text/plain' }, /needs characters/],
    [{ panel: 'kindle' }, /panel: kindle/],
    [{ recolor: 'redd' }, /recolor: redd/],
  ])
    await assert.rejects(blobOf(page, options), words);
});

test("exportAnimation gives one turn of a backdrop's loop, as APNG and as WebP", async (context) => {
  const page = await open(
    context,
    `${SCRIPT}<retro-backdrop loop="0.5" speed="16" palette="gameboy" style="width: 90px; height: 60px"></retro-backdrop>`,
  );
  const write = (options) =>
    evaluate(
      page,
      `(element, all) => all.exportAnimation(element, ${JSON.stringify({ fps: 10, ...options })})`,
    );
  const { frames } = readBack(await write({}));
  const twice = readBack(await write({ duration: 1 }));
  assert.deepEqual([frames.length, twice.frames], [5, [...frames, ...frames]]);
  const webp = sharp(bytesOf(await write({ type: 'image/webp' })), { animated: true });
  assert.deepEqual(await webp.ensureAlpha().raw().toBuffer(), Buffer.concat(frames));
});
