// Screenshots docs/pictures from the built elements: all of them, or those named. Needs ffmpeg, to pack them.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { launchChromium } from '../browsers/launch.mjs';
import { serveFolder } from '../serve.mjs';
import { strips } from './option-strips.mjs';
import { sheets } from './sheets.mjs';

const PAGES = {
  ...sheets,
  ...Object.fromEntries(Object.entries(strips).map(([name, strip]) => [`options/${name}`, strip])),
};
const LENS_OPENS_MS = 1500;
/** A third of the size. With no dither of ffmpeg's, every pattern is our own. */
const IN_256_COLORS = '-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';

const { outputFiles } = await build({
  stdin: {
    resolveDir: '.',
    contents: `import { reglScene } from './stories/scenes/regl-scene.ts';
      for (const scene of [...document.querySelectorAll('canvas')].map(reglScene)) {
        (function draw() { scene.draw(2); requestAnimationFrame(draw); })();
      }`,
  },
  external: ['retro-media/scene'],
  bundle: true,
  format: 'esm',
  write: false,
});
const HEAD = `<!doctype html><meta charset="utf-8">
  <script type="importmap">{ "imports": { "retro-media/scene": "/dist/retro-media-scene.js" } }</script>
  <script type="module" src="/dist/retro-media.js"></script><script type="module" src="/scenes.js"></script>
  <style>
    main { display: grid; gap: 8px; padding: 8px; width: max-content; font: 13px/22px monospace; color: #1b1035 }
    img, canvas { display: block; object-fit: cover }
    p { margin: 0 }
  </style>`;

const site = await serveFolder('.', ({ url }, response) => {
  if (url === '/scenes.js')
    return response.writeHead(200, { 'content-type': 'text/javascript' }).end(outputFiles[0].text);
  const markup = PAGES[url.slice(1)];
  return markup && response.writeHead(200, { 'content-type': 'text/html' }).end(HEAD + markup);
});
const browser = await launchChromium();
mkdirSync('docs/pictures/options', { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PAGES)) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: name === 'presets' ? 2700 : 1000 });
  await page.goto(`${site.origin}/${name}`);
  await page.$$eval('retro-image, retro-canvas, retro-backdrop, retro-html', (elements) =>
    Promise.all(elements.map((element) => element.whenRendered())),
  );
  if (name === 'options/lens') await page.hover('img').then(() => sleep(LENS_OPENS_MS));
  const input = await (await page.$('main')).screenshot({ captureBeyondViewport: false });
  const colors = name === 'presets' ? '-pix_fmt rgb24' : IN_256_COLORS;
  const packing = `-v error -y -i - ${colors} -compression_level 9 docs/pictures/${name}.png`;
  execFileSync('ffmpeg', packing.split(' '), { input });
  await page.close();
}
await browser.close();
site.close();
