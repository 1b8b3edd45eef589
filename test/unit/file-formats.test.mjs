// Our writers, read back by libpng, librsvg and libwebp.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import sharp from 'sharp';
import { createAnimationEncoder } from '../../src/core/encode/animation.ts';
import { encodePng } from '../../src/core/encode/png/still.ts';
import { outlinesOf } from '../../src/core/encode/svg/outlines.ts';
import { blocksOf } from '../../src/core/encode/terminal/blocks.ts';
import { createWebpWriter } from '../../src/core/encode/webp-animation.ts';
import { findRegions, FLAT, PHOTO, STROKE } from '../../src/core/panel/regions.ts';
import { runWhole } from '../../src/core/util/slices.ts';
import { parseSize } from '../../src/hosts/node/file-settings.ts';
import { layOut } from '../../src/hosts/node/layout.ts';
import { hex } from '../support/colors.js';

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 26, numRuns });
const between = (min, max) => fc.integer({ min, max });
const bitmapOf = (width, height, colorAt) => ({
  ...{ width, height },
  data: Uint8Array.from(
    Array.from({ length: width * height }, (_, at) => colorAt(at % width, Math.floor(at / width), at)).flat(),
  ),
});
const pixelsIn = async (file, options) => [
  ...(await sharp(file, options).toColourspace('srgb').ensureAlpha().raw().toBuffer()),
];

const KINDS = {
  color: (at) => [at & 255, at >> 8, 7, 255],
  grey: (at) => [at & 255, at & 255, at & 255, 255],
  translucent: (at) => [at & 255, at >> 8, 7, at % 3 ? 255 : 128],
  'translucent grey': (at) => [at & 255, at & 255, at & 255, 255 - (at >> 8)],
};

it('a PNG holds its pixels exactly, at the least depth', () =>
  check(
    80,
    fc.constantFrom(...Object.values(KINDS)),
    fc.constantFrom(1, 2, 3, 4, 5, 16, 17, 256, 257, 600),
    between(1, 45),
    between(1, 45),
    async (colorOf, count, width, height) => {
      const bitmap = bitmapOf(width, height, (x, y, at) => colorOf((at * 7) % count));
      const png = await encodePng({ bitmap, colors: [] });
      const used = new Set(new Uint32Array(bitmap.data.buffer)).size;
      assert.equal(png[24], used > 16 ? 8 : used > 4 ? 4 : used > 2 ? 2 : 1);
      assert.deepEqual(await pixelsIn(png), [...bitmap.data]);
    },
  ));

it("a PNG's entries keep their numbers, unless it takes fewer bits without the unused ones", async () => {
  const palette = Array.from({ length: 16 }, (_, at) => [at * 16, 0, 9]);
  const listed = async (...used) => {
    const bitmap = bitmapOf(used.length, 1, (x) => [...palette[used[x]], 255]);
    const png = Buffer.from(await encodePng({ bitmap, colors: palette.map(hex) }));
    const start = png.indexOf('PLTE') + 4;
    return [...png.subarray(start, start + png.readUInt32BE(start - 8))]
      .filter((_, at) => at % 3 === 0)
      .map((red) => red / 16);
  };
  assert.deepEqual(await listed(6, 0, 2, 3, 5), [0, 1, 2, 3, 4, 5, 6]);
  assert.deepEqual(await listed(15, 3), [3, 15]);
});

const INKS = [
  [0, 0, 0, 0],
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const grids = fc.tuple(
  between(1, 9),
  between(1, 9),
  fc.array(between(0, 2), { minLength: 81, maxLength: 81 }),
);

it('outlines fill exactly the cells of their colour, with one path each', () =>
  check(60, grids, async ([width, height, inks]) => {
    const bitmap = bitmapOf(width, height, (x, y, at) => INKS[inks[at]]);
    const paths = outlinesOf(bitmap, []);
    const markup = paths.map(([fill, data]) => `<path fill="${fill}" d="${data}"/>`).join('');
    assert.equal(paths.length, new Set(inks.slice(0, width * height).filter(Boolean)).size);
    assert.deepEqual(
      await pixelsIn(Buffer.from(`<svg width="${width}" height="${height}">${markup}</svg>`)),
      [...bitmap.data],
    );
  }));

it('an outline goes round an area and its hole, and not round each cell', () => {
  const ring = bitmapOf(4, 3, (x, y) => INKS[Number(y !== 1 || x % 3 === 0)]);
  assert.deepEqual(outlinesOf(ring, []), [['#ff0000', 'M0 0h4v3h-4zM1 2h2v-1h-2z']]);
});

it('an animated WebP holds each frame that differs, for as long as it shows', () =>
  check(
    15,
    fc.array(fc.tuple(between(0, 6), between(0, 4), between(0, 2)), { minLength: 2, maxLength: 6 }),
    async (dots) => {
      const frames = dots.map(([left, top, ink]) =>
        bitmapOf(7, 5, (x, y) => INKS[x === left && y === top ? ink : 1]),
      );
      const still = ({ data, ...size }) =>
        sharp(data, { raw: { ...size, channels: 4 } })
          .webp({ lossless: true })
          .toBuffer();
      const encoder = createAnimationEncoder(
        createWebpWriter(still),
        { readGrid: ({ grid }) => grid },
        {},
        3,
      );
      const geometry = { cell: { width: 1, height: 1 } };
      for (const [at, grid] of frames.entries())
        await encoder.add({ grid, geometry, colors: [] }, { time: at / 10, duration: 0.1 });
      const file = Buffer.from(await (await encoder.finish()).arrayBuffer());
      const { delay = [100 * frames.length], loop = 3 } = await sharp(file).metadata();
      const pixels = await pixelsIn(file, { animated: true });
      const played = delay.flatMap((ms, at) => Array(ms / 100).fill(pixels.slice(at * 140, (at + 1) * 140)));
      assert.deepEqual([played, loop], [frames.map(({ data }) => [...data]), 3]);
    },
  ));

it('a character is the block that has the shape of its pixels', () => {
  for (const [text, covers] of Object.entries({
    '▂': (x, y) => y >= 6,
    '▋': (x) => x < 5,
    '▝': (x, y) => x >= 4 && y < 4,
    '▚': (x, y) => x < 4 === y < 4,
  })) {
    const blocks = blocksOf(
      bitmapOf(8, 8, (x, y) => INKS[covers(x, y) ? 1 : 2]),
      true,
    );
    assert.deepEqual(blocks, [[{ text, ink: '#ff0000', paper: '#0000ff' }]]);
  }
});

it('a box is flat and a line on it a stroke, but no band of a gradient is either', () => {
  const greyAt = (x, y) => (y >= 40 ? 100 + Math.floor(x / 8) : y === 20 ? 0 : 200);
  const { kinds } = runWhole(findRegions(bitmapOf(160, 80, (x, y) => [...Array(3).fill(greyAt(x, y)), 255])));
  const wanted = kinds.map((_, at) => (at >= 40 * 160 ? PHOTO : Math.floor(at / 160) === 20 ? STROKE : FLAT));
  assert.deepEqual(kinds, wanted);
});

it('a size is read however it is typed', async () => {
  await check(
    100,
    between(1, 9999),
    between(1, 9999),
    fc.constantFrom('x', 'X', '×', ' x ', '*'),
    async (width, height, sign) => assert.deepEqual(parseSize(` ${width}${sign}${height}`), [width, height]),
  );
  assert.deepEqual(
    ['4x6in', '4in x 6in', '101.6x152.4 mm'].map((text) => parseSize(text).map(Math.round)),
    Array(3).fill([384, 576]),
  );
  assert.deepEqual(['800', '0x5', '8x8x8', '1.2.3x4', '99999x1'].map(parseSize), Array(5).fill(undefined));
});

it('with no size, a flat look gets whole cells, near to the shape of the picture', () =>
  check(
    300,
    between(200, 3000),
    between(200, 3000),
    between(40, 512),
    fc.constantFrom(1, 2, 0.833, 1.143, 1.714),
    async (width, height, columns, pixelAspect) => {
      const plain = {
        mark: { kind: 'none' },
        screen: 'none',
        amount: 1,
        presence: 1,
        feather: [],
        upscale: 'sharp',
      };
      const settings = { ...plain, pixelAspect, resolution: { columns } };
      const { box, resolution } = layOut(
        { width, height },
        { settings, frame: {}, look: { shown: true }, format: 'png' },
      );
      assert.deepEqual([box.width % resolution.columns, box.height % resolution.rows], [0, 0]);
      // Rounding the rows adds up to half of one.
      assert.ok(Math.abs((box.width / box.height) * (height / width) - 1) <= 0.031 + 0.6 / resolution.rows);
    },
  ));

it("a JPEG's flat block is a part of its photograph, and a label on it is not", () => {
  const isIn = (x, y, left) => x >= left && x < left + 16 && y >= 32 && y < 48;
  const greyAt = (x, y) => (isIn(x, y, 16) ? 80 : isIn(x, y, 96) ? 255 : 95 + ((x * 7 + y * 3) % 11));
  const { kinds } = runWhole(findRegions(bitmapOf(160, 80, (x, y) => [...Array(3).fill(greyAt(x, y)), 255])));
  assert.deepEqual(
    kinds,
    kinds.map((_, at) => (isIn(at % 160, Math.floor(at / 160), 96) ? FLAT : PHOTO)),
  );
});
