import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox, launch, open, rendered, SCRIPT, shoot, untilAtRest } from './support.mjs';

// Half grey in sRGB, through bayer2, is a chequerboard of cells.
const GREY = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0z" fill="#808080"/></svg>')}`;
const OFFSETS = [0, 0.25, 0.5, 0.7];

function runLengths(colors) {
  const runs = [];
  colors.forEach((color, at) => (color === colors[at - 1] ? runs[runs.length - 1]++ : runs.push(1)));
  return runs.slice(1, -1);
}

for (const ratio of [1, 1.1, 1.25, 1.5, 2.625, 3]) {
  test(`at a device pixel ratio of ${ratio}, cells are equal whole pixels at any offset`, async (context) => {
    // The browser's real ratio: an emulated one only scales the finished page.
    const browser = await (isFirefox
      ? launch({ 'layout.css.devPixelsPerPx': String(ratio) }, { defaultViewport: null })
      : launch([`--force-device-scale-factor=${ratio}`, '--window-size=800,600'], { defaultViewport: null }));
    context.after(() => browser.close());
    const place = (offset, index) =>
      `<retro-image palette="mono" color-space="srgb" dither="bayer2" overlay="always"><img src="${GREY}"
        style="position:absolute;left:${5 + index * 100 + offset}px;top:${5 + offset}px;width:90.3px;height:80.6px"></retro-image>`;
    const placeHtml = (offset, index) =>
      `<retro-html palette="mono" dither="bayer2" style="position:absolute;background:#808080;
        left:${5 + index * 100 + offset}px;top:${105 + offset}px;width:90.3px;height:80.6px"></retro-html>`;
    const page = await open(context, SCRIPT + [...OFFSETS.map(place), ...OFFSETS.map(placeHtml)].join(''), {
      browser,
    });
    await rendered(page);
    const shots = [await shoot(page)];
    await page.$$eval('retro-image', (elements) => elements.forEach((element) => (element.overlay = 'auto')));
    await untilAtRest(page);
    shots.push(await shoot(page));
    const actual = await page.evaluate(() => devicePixelRatio);
    OFFSETS.forEach((offset, index) => {
      const [left, top] = [10 + index * 100, 10].map((css) => Math.round(css * actual));
      const line = (colorAt) => Array.from({ length: Math.floor(70 * actual) }, (_, step) => colorAt(step));
      const linesAt = (shot, from) => [
        line((x) => shot.colorAt(left + x, from)),
        line((y) => shot.colorAt(left, from + y)),
      ];
      const ofHtml = linesAt(shots[0], Math.round(110 * actual));
      for (const colors of [...shots.flatMap((shot) => linesAt(shot, top)), ...ofHtml]) {
        assert.deepEqual([...new Set(colors)].sort(), ['#000000', '#ffffff'], `colours at ${offset}`);
        assert.deepEqual([...new Set(runLengths(colors))], [Math.round(3 * actual)], `sizes at ${offset}`);
      }
      const [onOverlay, atRest] = shots.map((shot) =>
        line((step) => shot.colorAt(left + step, top + (step >> 1))),
      );
      assert.deepEqual(atRest, onOverlay, `no cell moves in the hand-over at ${offset}`);
    });
  });
}
