// Builds the benchmark as a static site, runs it in Chromium and prints the figures. See docs/figures.md.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { DRAWS_HTML, launchChromium } from '../scripts/browsers/launch.mjs';
import { serveFolder } from '../scripts/serve.mjs';
import { makeClips, makePhotos } from './media.mjs';

const SITE = 'bench/site';
const { values, positionals: jobs } = parseArgs({
  allowPositionals: true,
  options: { photos: { type: 'string' }, 'build-only': { type: 'boolean' } },
});

makeClips(`${SITE}/media`);
const folder = values.photos ? resolve(process.env.INIT_CWD ?? '.', values.photos) : 'stories/media';
writeFileSync(`${SITE}/photos.json`, JSON.stringify(await makePhotos(folder, `${SITE}/photos`)));
// A GPU's machine may have no fonts.
cpSync(execSync('fc-match -f %{file} monospace', { encoding: 'utf8' }), `${SITE}/media/monospace.ttf`);
cpSync('dist', `${SITE}/dist`, { recursive: true });
for (const page of ['index.html', 'frame.html']) cpSync(`bench/page/${page}`, `${SITE}/${page}`);
await build({
  entryPoints: ['main.js', 'frame.js', ...readdirSync('bench/page/jobs').map((job) => `jobs/${job}`)].map(
    (file) => `bench/page/${file}`,
  ),
  outdir: SITE,
  bundle: true,
  format: 'esm',
  external: ['/dist/*'],
});

if (!values['build-only']) {
  let finish;
  const posted = new Promise((resolve) => (finish = resolve));
  const site = await serveFolder(SITE, (request, response) => {
    if (request.method !== 'POST') return false;
    finish(json(request).finally(() => response.writeHead(204).end()));
    return true;
  });
  const browser = await launchChromium([
    '--js-flags=--expose-gc',
    '--enable-precise-memory-info',
    DRAWS_HTML,
  ]);
  const page = await browser.newPage();
  page.on('console', (message) => message.type() === 'info' && console.log(message.text()));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${site.origin}/index.html?${jobs.join('&')}`);
  const { renderer, failures, grids } = await posted;
  // For a later run on a GPU to compare its own with.
  if (grids) writeFileSync(`${SITE}/grids.json`, JSON.stringify({ renderer, grids }));
  await browser.close();
  site.close();
  if (failures.length) process.exitCode = 1;
}
