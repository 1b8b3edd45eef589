import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { cutCells, fitOf } from '../../src/core/baked/fit.ts';
import { settingsOf } from '../../src/core/baked/look.ts';
import { parseRecord } from '../../src/core/baked/record.ts';
import { parseSrcset } from '../../src/core/baked/srcset.ts';
import { Page, select } from '../../src/hosts/node/bake/page.ts';
import { widthBySizes } from '../../src/hosts/node/bake/sizes.ts';
import { spareColumns, widthsFor } from '../../src/hosts/node/bake/widths.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 25, numRuns: 300 });
const between = (min, max) => fc.integer({ min, max });
const CENTRE = { share: 0.5, pixels: 0 };
const RATIOS = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);
const boxOf = (width, height, pixelRatio, fit = 'fill') => ({
  width,
  height,
  pixelRatio,
  fit,
  position: [CENTRE, CENTRE],
});
const sized = (pixelSize) => settingsOf({ attributes: { 'pixel-size': String(pixelSize) } });
const spareOf = (width, height) => ({ name: '', width, height, cell: { width: 1, height: 1 } });

it('a srcset gives back its candidates, however it is spaced', () => {
  const candidate = fc.record({
    url: fc.stringMatching(/^[\w/é]([\w,%/.?=]*[\w])?$/),
    width: between(1, 5000),
  });
  const space = fc.constantFrom(' ', '\n', '\r\n\t', '  ');
  check(
    fc.array(candidate, { maxLength: 5 }),
    space,
    fc.constantFrom(',', ', ', ' ,\n', ',,'),
    (all, gap, comma) => {
      const text = all.map(({ url, width }) => `${url}${gap}${width}w`).join(comma);
      assert.deepEqual(
        parseSrcset(gap + text),
        all.map((one) => ({ ...one, density: 1 })),
      );
    },
  );
  assert.deepEqual(
    parseSrcset('a.jpg, b.jpg 1.5x').map(({ url, density }) => [url, density]),
    [
      ['a.jpg', 1],
      ['b.jpg', 1.5],
    ],
  );
});

for (const [sizes, onPhone, onLaptop] of [
  ['300px', 300, 300],
  ['(min-width: 700px) 25vw, 50vw', 200, 320],
  ['(max-width:40em) calc(100vw - 2rem),600px', 368, 600],
  ['AUTO, (width >= 64rem) 20REM, 100dvw', 400, 320],
  ['(300px < width <= 400px) 10px, 20px', 10, 20],
  ['(min-width: 300px) and (max-width: 500px) min(90vw, 300px), clamp(100px, 50vw, 500px)', 300, 500],
  ['not (min-width: 800px) 1px, 2px', 1, 2],
  ['(orientation: portrait) 50vh, (hover: hover) 1px, 50%, 7px', 400, 7],
  ['auto', undefined, undefined],
]) {
  it(`sizes="${sizes}" is worked out`, () => {
    const windows = [
      { width: 400, height: 800 },
      { width: 1280, height: 720 },
    ];
    assert.deepEqual(
      windows.map((window) => widthBySizes(sizes, window)),
      [onPhone, onLaptop],
    );
  });
}

it('no text breaks the readers of sizes and of a record', () =>
  check(
    fc.oneof(fc.json(), fc.string({ unit: fc.constantFrom(...'(),<=: 1', 'px', 'calc(', 'width') })),
    (text) => {
      assert.ok(!(widthBySizes(text, { width: 400, height: 800 }) <= 0));
      assert.equal(parseRecord(text), undefined);
    },
  ));

it('some file suits every width from a small card to the stated one, on every screen', () =>
  check(
    between(300, 1920),
    between(2, 4),
    RATIOS,
    fc.double({ min: 0, max: 1, noNaN: true }),
    (stated, pixelSize, ratio, share) => {
      const natural = { width: 1500, height: 1000 };
      const settings = sized(pixelSize);
      const widths = widthsFor({ width: stated, density: 1 }, natural);
      const known = widths.views.map(
        ({ width, pixelRatio }) => (width * pixelRatio) / Math.round(pixelSize * pixelRatio),
      );
      const grids = [...known, ...spareColumns(widths, settings, known)];
      const width = 150 + share * (stated - 150);
      const box = boxOf(width, width / 1.5, ratio);
      assert.ok(
        grids.some((columns) => fitOf(spareOf(columns, columns / 1.5), box, natural, settings).suits),
      );
      assert.ok(
        new Set(grids.map(Math.round)).size <= 2 * widths.views.length,
        'there are no more spare files than screens',
      );
    },
  ));

it("a box gets a file's cells in order, none twice but at its edges, and where the picture has them", () =>
  check(
    between(60, 250),
    between(85, 115),
    between(40, 160),
    RATIOS,
    fc.constantFrom('cover', 'contain'),
    (columns, percent, tall, ratio, fit) => {
      const file = spareOf(columns, columns);
      const data = new Uint8Array(columns * columns * 4).map(
        (_, at) => [(at >> 2) % columns, (at >> 2) / columns, 0, 255][at % 4],
      );
      const side = (columns * 3 * percent) / 100;
      const other = (side * (fit === 'cover' ? Math.min : Math.max)(tall, 100)) / 100;
      const box = boxOf(other, side, ratio, fit);
      const natural = { width: 100, height: 100 };
      const cells = cutCells({ ...file, data }, file, box, natural, {
        ...sized(3),
        ...fitOf(file, box, natural, sized(3)).grid,
      });
      const row = Array.from({ length: cells.width }, (_, x) => cells.data.subarray(x * 4, x * 4 + 4));
      const shown = row.filter(([, , , alpha]) => alpha).map(([column]) => column);
      assert.ok(shown.slice(2, -2).every((column, at) => column === shown[2] + at));
      const lost = Math.max(0, (columns * (1 - other / side)) / 2);
      const slack = 2 + columns * 0.02;
      assert.ok(Math.abs(shown[0] - lost) <= slack && Math.abs(columns - 1 - shown.at(-1) - lost) <= slack);
    },
  ));

it('a page keeps every byte outside the tags that change, even bytes that are no text', () => {
  const pieces = fc.constantFrom(
    '<p>',
    '\r\n',
    'é',
    '😀',
    '<!-- <img src=a> -->',
    '1 > 0',
    '<script>"<img>"</script>',
    [0xff],
    [0xe2, 0x82],
    [0],
  );
  const junk = fc
    .array(pieces, { maxLength: 8 })
    .map((all) => Buffer.concat(all.map((piece) => Buffer.from(piece))));
  check(junk, junk, fc.string({ unit: fc.constantFrom(...'"\'<>& é') }), (before, after, text) => {
    const around = (tag) => Buffer.concat([Buffer.from('<!doctype html>'), before, Buffer.from(tag), after]);
    const address = new URL('https://example.org/');
    const page = new Page(around('<IMG\r\n SRC=a.jpg alt="1 > 0"/>'), address);
    const [image] = select('img', page.document);
    page.setAttributes(image, { src: 'b.png', sizes: '1px' });
    page.wrap(image, 'x-y', {}, '');
    assert.deepEqual(page.edited(), around('<x-y><IMG\r\n src="b.png" alt="1 > 0" sizes="1px"/></x-y>'));

    const again = new Page(around('<img>'), address);
    again.setAttributes(select('img', again.document)[0], { alt: text });
    assert.deepEqual(
      { ...select('img', new Page(again.edited(), address).document)[0].attribs },
      { alt: text },
    );
  });
});
