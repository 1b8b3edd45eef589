// Files for e-paper, with no browser. They are read by ffmpeg and libpng, and by the rules of the makers' firmware.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';
import { readMedia } from '../pages/read-media.mjs';
import { BARS, dashboard, PHOTO } from '../support/dashboard.mjs';
import { convert, NO_BROWSER, workplace } from './workplace.mjs';

const DASHBOARD = await dashboard();
const greys = (count) =>
  Array.from({ length: count }, (_, at) =>
    Math.round((255 * at) / (count - 1))
      .toString(16)
      .padStart(2, '0')
      .repeat(3),
  );
const SPECTRA6 = '000000 ffffff 0000ff 00ff00 ff0000 ffff00'.split(' ');
const REAL_SPECTRA6 = '1f2226 b9c7c9 233f8e 35563a 62201e c1bb1e'.split(' ');

const hexesOf = async (image) =>
  (await image.toColourspace('srgb').removeAlpha().raw().toBuffer()).toString('hex').match(/.{6}/g);
const pixelsIn = (file, part) => hexesOf(part ? sharp(file).extract(part) : sharp(file));
const colorsIn = async (...where) => [...new Set(await pixelsIn(...where))].sort();
const forPanel = async (input, panel, more) => (await convert(input, { panel, ...more }))[0].data;
const pngOf = (width, height, greyAt) =>
  sharp(
    Uint8Array.from({ length: width * height }, (_, at) => greyAt(at % width, Math.floor(at / width))),
    { raw: { width, height, channels: 1 } },
  )
    .png()
    .toBuffer();

for (const [panel, colors, depth, colorType, bmpDepth] of [
  ['mono', greys(2), 1, 0, 1],
  ['thermal', greys(2), 1, 0, 1],
  ['gray4', greys(4), 2, 0, 4],
  ['gray8', greys(8), 4, 3, 4],
  ['gray16', greys(16), 4, 0, 4],
  ['bwr', ['000000', 'ffffff', 'ff0000'], 2, 3, 24],
  ['bwry', ['000000', 'ffffff', 'ffff00', 'ff0000'], 2, 3, 24],
  ['spectra6', SPECTRA6, 4, 3, 24],
  ['acep', ['000000', 'ffffff', '00ff00', '0000ff', 'ff0000', 'ffff00', 'ff8000'], 4, 3, 24],
]) {
  test(`${panel} has the device's colours, order and depth, as PNG and as BMP`, async () => {
    const { at, succeed } = workplace();
    writeFileSync(at('in.png'), DASHBOARD);
    for (const format of ['png', 'bmp'])
      succeed(`in.png --panel ${panel} --size 402x240 -o out.${format}`, NO_BROWSER);
    const [png, bmp] = ['png', 'bmp'].map((format) => readFileSync(at(`out.${format}`)));
    assert.deepEqual(
      [png.readUInt32BE(16), png.readUInt32BE(20), png[24], png[25], bmp.readUInt16LE(28)],
      [402, 240, depth, colorType, bmpDepth],
    );
    assert.deepEqual(await colorsIn(png), colors.toSorted());
    if (colorType)
      assert.ok(png.toString('hex').includes(`${Buffer.from('PLTE').toString('hex')}${colors.join('')}`));
    assert.ok(readMedia(at('out.bmp')).data.equals(readMedia(at('out.png')).data));
  });
}

test("a piped chart becomes the BMP that TRMNL's firmware asks for, even if it is blank", async () => {
  const { run } = workplace();
  for (const input of [DASHBOARD, await pngOf(8, 8, () => 255)]) {
    const { stdout: bmp, stderr } = run('- --panel mono --size 800x480 --format bmp -o -', NO_BROWSER, {
      input,
      encoding: 'buffer',
    });
    const fields = [2, 10, 14, 18, 22, 30, 34, 46].map((at) => bmp.readInt32LE(at));
    assert.deepEqual([String(stderr), bmp.length, bmp.readUInt16LE(28)], ['', 48062, 1]);
    assert.deepEqual(fields, [48062, 62, 40, 800, 480, 0, 48000, 2]);
    assert.equal(bmp.toString('hex', 54, 62), '00000000ffffff00');
    // The last row is the top one: the dashboard's dark bar.
    assert.equal(bmp.at(-1), input === DASHBOARD ? 0 : 255);
  }
});

test("Waveshare's readers get the four greys from a BMP's numbers alone", async () => {
  const bmp = await forPanel(await pngOf(8, 1, (x) => 85 * (x >> 1)), 'gray4', { format: 'bmp' });
  const levels = [...bmp.subarray(bmp.readUInt32LE(10))].flatMap((byte) => [byte >> 6, (byte & 15) >> 2]);
  assert.deepEqual([levels, bmp.readUInt32LE(10)], [[0, 0, 1, 1, 2, 2, 3, 3], 54 + 16 * 4]);
});

test("a dashboard's areas, lines and text are clean, and its photograph is dithered", async () => {
  const [color, mono] = [await forPanel(DASHBOARD, 'spectra6'), await forPanel(DASHBOARD, 'mono')];
  const part = (left, top, width, height) => ({ left, top, width, height });
  const inside = ({ left, top }) => part(left + 4, top + 4, 32, 32);
  for (const [at, ink] of ['ff0000', '0000ff', '00ff00', 'ffff00'].entries())
    assert.deepEqual(await colorsIn(color, inside(BARS[at])), [ink]);
  assert.deepEqual(await colorsIn(color, inside(BARS[4])), greys(2));
  assert.deepEqual(await colorsIn(color, part(24, 304, 130, 20)), ['ff0000', 'ffffff']);
  assert.equal((await colorsIn(color, PHOTO)).length, 6);

  for (const file of [color, mono]) {
    // The page beside the photograph, the axis, and the faint line of the grid.
    assert.deepEqual(await colorsIn(file, part(437, 44, 13, 300)), ['ffffff']);
    assert.deepEqual(await colorsIn(file, part(41, 260, 378, 1)), ['000000']);
    assert.equal(
      (await pixelsIn(file, part(50, 130, 360, 1))).filter((pixel) => pixel === '000000').length,
      180,
    );
    const pattern = await pixelsIn(file, part(200, 360, 64, 64));
    assert.ok(
      new Set(pattern).size === 2 && pattern.every((pixel, at) => pixel === pattern[(at % 4) + (at & 192)]),
    );
    // In text of 11 pixels, all that is mostly ink is black, and all that is nearly paper is white.
    const line = part(24, 278, 330, 16);
    const [source, result] = [await pixelsIn(DASHBOARD, line), await pixelsIn(file, line)];
    const wrong = source.filter((pixel, at) =>
      pixel < '60' ? result[at] !== '000000' : pixel > 'e8' && result[at] !== 'ffffff',
    );
    assert.deepEqual([wrong, source.filter((pixel) => pixel < '60').length > 300], [[], true]);
  }
});

/** Never flat, so that it counts as a photograph. */
const rampOf = (from, to) => pngOf(256, 64, (x, y) => from + ((to - from) * x) / 255 + ((x + y) % 2));
const whiteShare = async (file, left, width) =>
  (await pixelsIn(file, { left, top: 0, width, height: 64 })).filter((pixel) => pixel === 'ffffff').length /
  width /
  64;

test('a dull photograph reaches both ends of the inks, and a full one is not clipped', async () => {
  const dull = await forPanel(await rampOf(40, 190), 'mono');
  assert.ok((await whiteShare(dull, 0, 8)) < 0.02 && (await whiteShare(dull, 248, 8)) > 0.95);
  const full = await forPanel(await rampOf(0, 254), 'spectra6');
  const shares = await Promise.all([128, 160, 192, 224].map((left) => whiteShare(full, left, 16)));
  assert.ok(
    shares.every((share, at) => share > (shares[at - 1] ?? 0) + 0.08 && share < 0.97),
    String(shares),
  );
});

test('a thermal print has the tones of a panel, once its dots have spread', async () => {
  const source = await rampOf(0, 254);
  /** Each dot is a disc 1.25 times the pixel's diagonal, drawn 8 times enlarged. */
  async function printed(file) {
    const discs = (await pixelsIn(file)).map((pixel, at) =>
      pixel === '000000' ? `<circle cx="${(at % 256) + 0.5}" cy="${(at >> 8) + 0.5}" r="0.884"/>` : '',
    );
    const svg = `<svg width="2048" height="512" viewBox="0 0 256 64">${discs.join('')}</svg>`;
    const alphas = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
    const quarters = [0, 0, 0, 0];
    alphas.forEach((alpha, at) => (quarters[(at % 2048) >> 9] += (1 - alpha / 255) / 512 ** 2));
    return quarters;
  }
  const [mono, thermal] = [await forPanel(source, 'mono'), await forPanel(source, 'thermal')];
  const wanted = await Promise.all([64, 128].map((left) => whiteShare(mono, left, 64)));
  const gapOf = async (file) =>
    Math.max(...(await printed(file)).slice(1, 3).map((light, at) => Math.abs(light - wanted[at])));
  assert.ok((await gapOf(thermal)) < 0.05, `${await gapOf(thermal)}`);
  assert.ok((await gapOf(mono)) > 0.25);
});

test('the preview has the same dots in the real inks, and measured ones may come in any order', async () => {
  const size = '200x120';
  const file = await pixelsIn(await forPanel(DASHBOARD, 'spectra6', { size }));
  const preview = await pixelsIn(await forPanel(DASHBOARD, 'spectra6', { size, preview: true }));
  assert.deepEqual(
    preview,
    file.map((pixel) => REAL_SPECTRA6[SPECTRA6.indexOf(pixel)]),
  );
  const palette = REAL_SPECTRA6.map((color) => `#${color}`).reverse();
  assert.deepEqual(await pixelsIn(await forPanel(DASHBOARD, 'spectra6', { size, palette })), file);
  const brighter = '#e8e8e8 #191e21 #efde44 #b21318 #2157ba #125f20';
  const own = await forPanel(DASHBOARD, 'spectra6', { palette: brighter, preview: true });
  assert.deepEqual(await colorsIn(own, { ...BARS[0], height: 20 }), ['b21318']);
});

test('a turned file keeps its size, and transparency and what contain leaves are paper', async () => {
  const leftHalf = await sharp(
    Buffer.from('<svg width="40" height="40"><rect width="20" height="40"/></svg>'),
  )
    .png()
    .toBuffer();
  const file = await forPanel(leftHalf, 'mono', {
    size: '80x40',
    rotate: 90,
    fit: 'contain',
    position: 'top',
  });
  // Its top is on the right, so its left half is the upper one.
  const wanted = Array.from({ length: 3200 }, (_, at) => (at % 80 >= 40 && at < 1600 ? '000000' : 'ffffff'));
  assert.deepEqual(await pixelsIn(file), wanted);
});

test('large cells, a stated dither and marks come out in the inks too', async () => {
  const photo = readFileSync('stories/media/sunset.jpg');
  for (const look of [{ pixelSize: 4 }, { pixelSize: 4, dither: 'bayer4' }]) {
    const pixels = await pixelsIn(await forPanel(photo, 'spectra6', { size: '160x96', ...look }));
    assert.ok(
      pixels.every(
        (pixel, at) =>
          SPECTRA6.includes(pixel) && pixel === pixels[at - (at % 4) - (Math.floor(at / 160) % 4) * 160],
      ),
    );
  }
  assert.deepEqual(
    await colorsIn(await forPanel(photo, 'mono', { size: '160x96', preset: 'halftone' })),
    greys(2),
  );
});

test('a panel has a plate for each ink but white, and a browser gives an SVG the same care', async () => {
  const svg = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path d="M0 0h10v10H0z"/><path fill="#e53935" d="M10 0h10v10H10z"/></svg>',
  );
  const plates = await convert(svg, { panel: 'bwr', plates: true });
  assert.deepEqual(
    plates.map(({ output, warnings }) => [output, warnings]),
    [
      ['picture-1-black.png', []],
      ['picture-2-red.png', []],
    ],
  );
  for (const [index, { data }] of plates.entries())
    assert.deepEqual(
      await pixelsIn(data),
      Array.from({ length: 300 }, (_, at) => (Math.floor((at % 30) / 10) === index ? '000000' : 'ffffff')),
    );
});

const drawn = (width, height, shapes) =>
  sharp(
    Buffer.from(
      `<svg width="${width}" height="${height}" font-family="DejaVu Sans"><rect width="100%" height="100%" fill="#fff"/>${shapes}</svg>`,
    ),
  )
    .png()
    .toBuffer();

test('letters with holes, hatching and a shrunken code are strokes too, and not photographs', async () => {
  const hatching = Array.from(
    { length: 20 },
    (_, at) => `<path d="M${10 + 4 * at} 100l20 -50" stroke="#000"/>`,
  );
  const modules = Array.from({ length: 400 }, (_, at) =>
    (at * at) % 7 < 3 ? `M${130 + (at % 20) * 3.4} ${45 + Math.floor(at / 20) * 3.4}h3.4v3.4h-3.4z` : '',
  );
  const source = await drawn(
    240,
    120,
    `<text x="8" y="30" font-size="24" fill="#555">good food 809</text>${hatching.join('')}<path d="${modules.join('')}"/>`,
  );
  const [before, after] = [await pixelsIn(source), await pixelsIn(await forPanel(source, 'spectra6'))];
  assert.deepEqual([...new Set(after)].sort(), greys(2));
  assert.deepEqual(
    before.filter((pixel, at) => pixel <= '555555' && after[at] !== '000000'),
    [],
  );
});

test('a line stays whole when the picture is halved, and one on black can be seen', async () => {
  const halved = await forPanel(
    await drawn(80, 400, '<path d="M30 0l12 400" stroke="#000" stroke-width="2"/>'),
    'mono',
    { width: 40 },
  );
  const rows = new Set(
    (await pixelsIn(halved)).flatMap((pixel, at) => (pixel === '000000' ? Math.floor(at / 40) : [])),
  );
  assert.equal(rows.size, 200);
  const onBlack = await drawn(
    40,
    40,
    '<rect width="40" height="40" fill="#111"/><path d="M0 20.5h40" stroke="#f85149"/>',
  );
  assert.deepEqual(
    await colorsIn(await forPanel(onBlack, 'spectra6'), { left: 0, top: 20, width: 40, height: 1 }),
    ['ffffff'],
  );
});

test('a grey photograph gets no red, and a stated gamma lightens it', async () => {
  const source = await rampOf(60, 200);
  assert.deepEqual(await colorsIn(await forPanel(source, 'bwr')), greys(2));
  const shareAt = async (gamma) => whiteShare(await forPanel(source, 'thermal', { gamma }), 0, 256);
  assert.ok((await shareAt(1.3)) > (await shareAt(1)) + 0.02);
});
