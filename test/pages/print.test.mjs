import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { isFirefox, open, QUADRANTS, readPng, rendered, SCRIPT, untilAtRest } from './support.mjs';

const picture = (attributes = '') =>
  `<retro-image palette="red lime blue yellow" dither="none" pixel-size="4" ${attributes}><img src="${QUADRANTS}" alt=""></retro-image>`;
const PAPER = { width: 400, height: 400 };

const sheetOf = (input, number) =>
  readPng(execFileSync('pdftoppm', ['-png', '-r', '96', '-f', number, '-l', number, '-'], { input }));

test('a printed page has the effect, below the fold too', async (context) => {
  const page = await open(
    context,
    `${SCRIPT}<body style="margin:0">${picture()}<div style="height:3000px;break-after:page"></div>${picture()}`,
  );
  await page.waitForSelector('retro-image:state(ready)');
  const input = await page.pdf(PAPER);
  const pages = Number(/Pages:\s*(\d+)/.exec(execFileSync('pdfinfo', ['-'], { input }))[1]);
  for (const number of [1, pages]) {
    const sheet = sheetOf(input, number);
    assert.deepEqual(
      [sheet.colorAt(16, 12), sheet.colorAt(48, 36)],
      ['#ff0000', '#ffff00'],
      `page ${number}`,
    );
  }
});

for (const [name, attributes, printStyles, skip] of [
  ['at rest', '', '', false],
  // Firefox prints a copy of the page, and tells no script of its layout, so an overlay keeps its size.
  ['on the overlay', 'overlay="always"', '', isFirefox],
  [
    'under print styles that take backgrounds away',
    '',
    '@media print { * { background: none !important } }',
    isFirefox,
  ],
]) {
  test(
    `a picture as wide as the window fits the paper, and the page keeps its size: ${name}`,
    { skip },
    async (context) => {
      const style = `<style>body { margin: 0 } img { display: block; width: 100% } p { width: 100px; margin: 0; border-top: 40px solid #000 } ${printStyles}</style>`;
      const page = await open(context, `${SCRIPT}${style}<p></p>${picture(attributes)}`);
      await page.setViewport({ width: 1400, height: 700 });
      await rendered(page);
      if (!attributes) await untilAtRest(page);
      const sheet = sheetOf(await page.pdf(PAPER), 1);
      assert.deepEqual(
        [sheet.colorAt(96, 36), sheet.colorAt(104, 36)],
        ['#000000', '#ffffff'],
        'the rule is 100 px long',
      );
      assert.deepEqual(
        [sheet.colorAt(190, 180), sheet.colorAt(210, 200), sheet.colorAt(390, 330)],
        ['#ff0000', '#ffff00', '#ffff00'],
      );
    },
  );
}
