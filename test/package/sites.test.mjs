// Real Eleventy, Astro and Vite builds, baked by the manual's recipes.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serveFolder } from '../../scripts/serve.mjs';
import { readPng, rendered, shoot, visit } from '../pages/support.mjs';
import { complaintsOf, install, runIn } from './packed.mjs';

const sites = install('test/package/sites');
const manual = readFileSync('docs/bake.md', 'utf8');
const ENV = { ASTRO_TELEMETRY_DISABLED: '1', CHROME_PATH: '/no/browser' };
const PHOTO = 'stories/media/sunset.jpg';
const INK = ['#1c1a24', '#f6f1e5'];

const recipeOf = (heading) => /```\w+\n(.*?)```/s.exec(manual.split(`### ${heading}\n`)[1])[1];

/** A recipe's first line names its file. */
function writeRecipe(heading, folder) {
  const file = join(folder, /^\/\/ (\S+)/.exec(recipeOf(heading))[1]);
  writeFileSync(file, recipeOf(heading));
  return file;
}

for (const { name, photo, build, output, base = '/', count = 1 } of [
  { name: 'Eleventy', photo: 'photo.jpg', build: 'npx --no eleventy', output: '_site' },
  {
    name: 'Astro',
    photo: 'src/photo.jpg',
    build: 'npx --no astro build',
    output: 'dist',
    base: '/studio/',
    count: 2,
  },
  { name: 'Vite', photo: 'photo.jpg', output: 'dist' },
]) {
  test(
    `what ${name} builds arrives with the look, and goes live for another`,
    { timeout: 300_000 },
    async (context) => {
      const folder = join(sites, name.toLowerCase());
      cpSync(PHOTO, join(folder, photo));
      cpSync(join(sites, 'package.json'), join(folder, 'package.json'));
      symlinkSync(join(sites, 'node_modules'), join(folder, 'node_modules'));
      if (build) writeRecipe(name, folder);
      runIn(folder, build ?? recipeOf(name), ENV);
      const site = await serveFolder(join(folder, output), (request, response) => {
        if (request.url === '/favicon.ico') return response.writeHead(204).end();
        if (!request.url.startsWith(base)) return response.writeHead(404).end();
        request.url = request.url.slice(base.length - 1);
      });
      context.after(site.close);

      const originals = [];
      const open = (hasScript) =>
        visit(context, site.origin + base, {
          async prepare(page) {
            await page.setViewport({ width: 1280, height: 900 });
            await page.setJavaScriptEnabled(hasScript);
            page.on(
              'request',
              (request) => /\.(jpe?g|webp|avif)$/.test(request.url()) && originals.push(request.url()),
            );
          },
        });
      const plain = await open(false);
      const files = await plain.$$eval('img', (all) =>
        Promise.all(all.map((image) => image.decode().then(() => image.currentSrc))),
      );
      const colors = await Promise.all(
        files.map(async (url) => readPng(await (await fetch(url)).arrayBuffer()).colors()),
      );
      assert.deepEqual(colors, Array(count).fill(INK));

      const page = await open(true);
      await rendered(page);
      assert.deepEqual(
        [(await page.$$(':state(baked)')).length, (await shoot(page, 'img')).colors(), originals],
        [count, INK, []],
      );
      await page.addStyleTag({ content: ':root { --retro-palette: #003 #fc0 }' });
      await rendered(page);
      assert.deepEqual(
        [await page.$(':state(baked)'), (await shoot(page, 'img')).colors()],
        [null, ['#000033', '#ffcc00']],
      );
      assert.deepEqual([originals.length, complaintsOf(page)], [count, []]);
    },
  );
}

test("the route's picture is kept by an element that names its original", async (context) => {
  const { retroResponse } = await import(pathToFileURL(writeRecipe('A server route', sites)));
  const folder = join(sites, 'route');
  mkdirSync(join(folder, 'retro'), { recursive: true });
  writeFileSync(
    join(folder, 'retro/photo.png'),
    Buffer.from(await (await retroResponse(PHOTO)).arrayBuffer()),
  );
  cpSync(join(sites, 'node_modules/retro-media/dist'), join(folder, 'dist'), { recursive: true });
  const markup = /^<retro-image.*\/retro\/.*/m.exec(manual)[0];
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><script type="module" src="dist/retro-media.js"></script>${markup}`,
  );
  const site = await serveFolder(folder);
  context.after(site.close);
  const page = await visit(context, site.origin);
  await rendered(page);
  assert.ok(await page.$(':state(baked)'));
  assert.deepEqual([(await shoot(page, 'img')).colors(), page.problems], [INK, []]);
});

test('the feed, the card and the page get one look', () => {
  const folder = join(sites, 'cards');
  cpSync(PHOTO, join(folder, 'dist/photo.jpg'));
  writeFileSync(
    join(folder, 'dist/index.html'),
    '<retro-image><img src="photo.jpg" width="320"></retro-image>',
  );
  runIn(folder, `node ${writeRecipe('A feed and a social card', folder)}`, ENV);
  const onPage = / src="([^"]+)"/.exec(readFileSync(join(folder, 'dist/index.html'), 'utf8'))[1];
  const pictures = ['card.png', 'feed/photo.png', onPage].map((name) =>
    readPng(readFileSync(join(folder, 'dist', name))),
  );
  assert.deepEqual(
    pictures.map(({ width, colors }) => [width, colors().join()]),
    [1200, 600, 320].map((width) => [width, '#1b1035,#e8507a,#ffd9a0']),
  );
});
