// Runs each recipe of docs/engines.md with the real library.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { serveFolder } from '../../scripts/serve.mjs';
import { frames, shoot, until, visit } from '../pages/support.mjs';
import { complaintsOf, install } from './packed.mjs';

const [RED, NAVY] = ['#ff004d', '#1d2b53'];
const MOUNT = `import { createElement, StrictMode } from 'react'; import { createRoot } from 'react-dom/client';
  createRoot(document.querySelector('main')).render(createElement(StrictMode, null, createElement(Game)));`;

const folder = install('test/package/engines');
const site = await serveFolder(
  folder,
  ({ url }, response) => url === '/favicon.ico' && response.writeHead(204).end(),
);
after(() => site.close());

const manual = readFileSync('docs/engines.md', 'utf8');
const [, rule] = /^```css\n(.*?)^```/ms.exec(manual);
const recipes = [...manual.matchAll(/^## (.*?)\n.*?^```(jsx?)\n(.*?)^```/gms)];

async function openRecipe(context, [, title, language, code], style) {
  const name = title.replace(/\W/g, '');
  await build({
    stdin: { contents: language === 'jsx' ? code + MOUNT : code, loader: language, resolveDir: folder },
    outfile: join(folder, `${name}.js`),
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
  });
  const element = language === 'jsx' ? '' : '<retro-canvas palette="pico8"></retro-canvas>';
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><meta charset="utf-8"><style>body { margin: 50px } ${style}</style>
    <main>${element}</main><script type="module" src="${name}.js"></script>`,
  );
  return visit(context, `${site.origin}/${name}.html`);
}

const warningsOf = (page) => complaintsOf(page).filter((text) => text.startsWith('<retro-'));

test('there is a recipe for each engine', () =>
  assert.deepEqual(
    recipes.map(([, title]) => title),
    ['Phaser', 'PixiJS', 'p5.js', 'Chart.js', 'React Three Fiber'],
  ));

for (const recipe of recipes) {
  test(`${recipe[1]} fills the element, follows a resize, and takes input where it is aimed`, async (context) => {
    const page = await openRecipe(context, recipe, rule);
    // The page has margins of 50, and a cell is 3 pixels.
    for (const [width, height, x, y] of [
      [1000, 700, 420, 250],
      [700, 500, 580, 230],
    ]) {
      await page.setViewport({ width, height });
      await page.waitForFunction(
        (width, height) => {
          const element = document.querySelector('retro-canvas:state(ready)');
          const box = element?.querySelector('canvas').getBoundingClientRect();
          return box?.width === width && box.height === height && element.grid.columns === width / 3;
        },
        {},
        width - 100,
        height * 0.6,
      );
      const colorIs = (color) => async () => (await shoot(page)).colorAt(x, y) === color;
      await until(colorIs(NAVY), 'it is drawn');
      await page.mouse.click(x, y, { delay: 100 });
      await until(colorIs(RED), 'the click lands');
      assert.notEqual((await shoot(page)).colorAt(x - 130, y), RED);
    }
    assert.deepEqual(warningsOf(page), []);
  });
}

// The others keep a size of their own there.
for (const recipe of recipes.filter(([, title]) => ['Phaser', 'p5.js'].includes(title))) {
  test(`${recipe[1]} in an inline element gets one warning, with the fix`, async (context) => {
    const page = await openRecipe(context, recipe, '');
    await until(() => warningsOf(page).length, 'it warns');
    await page.setViewport({ width: 800, height: 600 });
    await frames(page, 60);
    assert.deepEqual(
      warningsOf(page).map((text) => text.includes('display: block')),
      [true],
    );
  });
}
