// render() in Node, from the built package. test/render/surfaces.test.js holds it against the elements.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { render, RetroError } from '../../lib/render.js';
import { parsePosition } from '../../src/hosts/portable/box.ts';
import { BAYER4, hex, linear, rgb } from '../support/colors.js';

const paint = (width, height, colorAt) => ({
  width,
  height,
  data: Uint8Array.from(
    { length: width * height * 4 },
    (_, at) => colorAt((at >> 2) % width, Math.floor(at / 4 / width))[at % 4] ?? 255,
  ),
});
const flat = (color, width = 8, height = width) => paint(width, height, () => rgb(color));
const LETTERS = { '#ff0000': 'R', '#00ff00': 'G', '#0000ff': 'B', '#000000': 'k', '#ffffff': 'w' };
const colorAt = ({ data, width }, x, y) =>
  hex([...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)]);

/** One letter a pixel, a dot for a clear one, and a space between rows. */
const sketch = (picture) =>
  Array.from({ length: picture.height }, (_, y) =>
    Array.from({ length: picture.width }, (_, x) =>
      picture.data[(y * picture.width + x) * 4 + 3] ? (LETTERS[colorAt(picture, x, y)] ?? '?') : '.',
    ).join(''),
  ).join(' ');

const BARS = paint(6, 2, (x) => [0, 1, 2].map((channel) => (channel === x >> 1 ? 220 : 30)));
const INKS = { palette: 'red lime blue', dither: 'none', pixelSize: 1 };

describe('render()', () => {
  it('gives the cells, the colours and the grid, and leaves its input alone', async () => {
    const before = BARS.data.slice();
    const result = await render(BARS, { ...INKS, pixelSize: 2 });
    assert.deepEqual(
      [sketch(result), result.colors, result.grid],
      ['RGB', ['#ff0000', '#00ff00', '#0000ff'], { columns: 3, rows: 1 }],
    );
    assert.ok(result.data instanceof Uint8ClampedArray);
    assert.deepEqual(BARS.data, before);
  });

  it('lights the cells whose Bayer threshold lies below the light', async () => {
    for (const grey of [70, 137, 200]) {
      const lit = (x, y) => linear(grey / 255) > (BAYER4[y][x] + 0.5) / 16;
      const expected = paint(4, 4, (x, y) => rgb(lit(x, y) ? '#ffffff' : '#000000'));
      assert.equal(
        sketch(await render(flat(hex([grey, grey, grey]), 4), { palette: 'mono', pixelSize: 1 })),
        sketch(expected),
      );
    }
  });

  for (const [options, expected] of [
    [{ width: 3 }, 'RGB'],
    [{ height: 1 }, 'RGB'],
    [{ width: 2, height: 2 }, 'GG GG'],
    [{ width: 2, height: 2, position: 'right' }, 'BB BB'],
    [{ width: 3, height: 2, fit: 'fill' }, 'RGB RGB'],
    [{ width: 3, height: 3, fit: 'contain', position: 'center bottom' }, '... ... RGB'],
    [{ width: 3, pixelRatio: 2, shown: true }, 'RRGGBB RRGGBB'],
    [{ pixelSize: 2, shown: true }, 'RRGGBB RRGGBB'],
  ]) {
    it(`lays out ${JSON.stringify(options)}`, async () =>
      assert.equal(sketch(await render(BARS, { ...INKS, ...options })), expected));
  }

  it('takes a Buffer at any offset', async () => {
    const data = Buffer.concat([Buffer.of(0), BARS.data]).subarray(1);
    assert.equal(sketch(await render({ ...BARS, data }, INKS)), 'RRGGBB RRGGBB');
  });

  it('knows CSS colours and calc()', async () => {
    const palette = [
      'RebeccaPurple',
      'hsl(120 100% 25%)',
      'color-mix(in srgb, red 20%, blue)',
      'oklch(1 0 0 / 0.2)',
      'rgb(1, 2, 3)',
      'color(display-p3 1 0 0)',
    ];
    const { colors, grid } = await render(BARS, { palette, pixelSize: 'calc(1px + 1px)' });
    assert.deepEqual(
      [colors, grid.columns],
      [['#663399', '#008000', '#3300cc', '#ffffff33', '#010203', '#ff0000'], 3],
    );
  });

  it('finds the colours of a picture, and diffuses a quarter of the light to a quarter of the cells', async () => {
    assert.deepEqual(
      (
        await render(
          paint(8, 8, (x) => rgb(x < 4 ? '#000000' : '#ffffff')),
          { palette: 'auto(2)', pixelSize: 1 },
        )
      ).colors,
      ['#000000', '#ffffff'],
    );
    const cells = sketch(
      await render(flat('#898989', 40), { palette: 'mono', dither: 'floyd-steinberg', pixelSize: 1 }),
    );
    assert.ok(Math.abs(cells.split('w').length / 1600 - 0.25) < 0.02);
  });

  it('reads a palette and tiles from addresses', async () => {
    const strip = paint(4, 2, (x, y) => rgb(x < 2 ? '#0000ff' : x - 2 === y ? '#ff0000' : '#00ff00'));
    const mark = `url(data:image/png;base64,${Buffer.from(encode(strip)).toString('base64')})`;
    const ramp = paint(4, 2, (x) => rgb(x < 2 ? '#000000' : '#ffffff'));
    assert.equal(sketch(await render(ramp, { mark, pixelSize: 2, shown: true })), 'BBRG BBGR');
    assert.deepEqual((await render(ramp, { palette: 'url(data:,ff0000%0A0000ff)' })).colors, [
      '#ff0000',
      '#0000ff',
    ]);
  });

  it('fades to the original and to nothing', async () => {
    const shown = (look) =>
      render(flat('#ff0000', 64), { palette: 'blue', pixelSize: 1, shown: true, ...look });
    assert.deepEqual(
      [...(await shown({ amount: 0.2, presence: 0.4 })).data.subarray(0, 4)],
      [204, 0, 51, 102],
    );
    assert.equal(colorAt(await shown({ amount: 0 }), 9, 9), '#ff0000');
    const cells = sketch(await shown({ amount: 0.25, fade: 'dissolve' }));
    assert.deepEqual([cells.split('B').length - 1, cells.split('R').length - 1], [1024, 3072]);
  });

  for (const [pixels, options, code, expected] of [
    [undefined, {}, 'media', /takes \{ width, height, data \}/],
    [{ ...BARS, data: [1, 2] }, {}, 'media', /RGBA bytes/],
    [{ ...BARS, data: new Uint8Array(36) }, {}, 'media', /take 48 bytes as RGBA, and data has 36/],
    [BARS, { palete: 'mono' }, 'option', /no option "palete"/],
    [BARS, { field: 'waves' }, 'option', /no option "field"/],
    [BARS, { palette: 'redd' }, 'option', /palette="redd" is not valid/],
    [BARS, { pixelSize: '1em' }, 'option', /pixel-size="1em" is not valid/],
    [BARS, { preset: 'ascii' }, 'option', /Characters .* need a browser/],
    [BARS, { width: -1 }, 'option', /width: -1 is not valid/],
    [BARS, { fit: 'crop' }, 'option', /fit: crop is not valid/],
    [BARS, { position: 'top top' }, 'option', /position: top top is not valid/],
    [BARS, { palette: 'url(brand.gpl)' }, 'palette', /"brand.gpl" cannot be used/],
    [BARS, { width: 16000, pixelSize: 1 }, 'limit', /The grid would be/],
    [BARS, { width: 16000, pixelSize: 99, shown: true }, 'limit', /75 megapixels/],
  ]) {
    it(`refuses, with ${expected}`, () =>
      assert.rejects(
        render(pixels, options),
        (error) => error instanceof RetroError && error.code === code && expected.test(error.message),
      ));
  }

  it('imports no module of Node, and no native code', async () => {
    const { metafile } = await build({
      entryPoints: ['lib/render.js'],
      bundle: true,
      platform: 'neutral',
      mainFields: ['module', 'main'],
      write: false,
      metafile: true,
    });
    assert.deepEqual(
      Object.keys(metafile.inputs).filter((path) => /sharp|node_modules\/lit|chunk-gpu/.test(path)),
      [],
    );
  });
});

it('a position means the same by keywords in either order, by lengths, and from the far sides', () => {
  const share = fc.constantFrom(0, 1, 2);
  fc.assert(
    fc.property(share, share, fc.integer({ min: 1, max: 99 }), (across, down, pixels) => {
      const words = [['left', 'center', 'right'][across], ['top', 'center', 'bottom'][down]];
      const expected = [across, down].map((step) => ({ share: step / 2, pixels: 0 }));
      for (const text of [
        words.join(' '),
        words.toReversed().join(' ').toUpperCase(),
        `${across * 50}% ${down * 50}%`,
      ])
        assert.deepEqual(parsePosition(text), expected);
      assert.deepEqual(parsePosition(`bottom ${pixels}px left 25%`), [
        { share: 0.25, pixels: 0 },
        { share: 1, pixels: -pixels },
      ]);
    }),
    { seed: 24 },
  );
});
