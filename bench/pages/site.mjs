import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/browsers/launch.mjs';
import { serveFolder } from '../../scripts/serve.mjs';

const RELEASE = '25ace0e';
const CACHE = '.cache/bench';

const scriptTag = (src) => `<script type="module" src="${src}"></script>`;

/** The script tag of each side. */
export const SIDES = {
  ours: scriptTag('/dist/retro-media.js'),
  released: scriptTag(`/${CACHE}/${RELEASE}/dist/retro-media.js`),
  bare: '',
};

export const PAPER = `/${CACHE}/paper.js`;

/** Each number is a file of its own to the browser: 600×400, and every other one a PNG. */
export const pictureUrl = (number) => `/pictures/${number}.${number % 2 ? 'png' : 'jpg'}`;

function buildRelease() {
  const folder = `${CACHE}/${RELEASE}`;
  if (existsSync(`${folder}/dist`)) return;
  mkdirSync(folder, { recursive: true });
  execSync(`git archive ${RELEASE} | tar x -C ${folder}`);
  if (!existsSync(`${folder}/node_modules`)) symlinkSync(resolve('node_modules'), `${folder}/node_modules`);
  execSync('npx rollup --config --silent', { cwd: folder });
}

export async function openSite() {
  buildRelease();
  await build({
    entryPoints: ['bench/page/paper.js'],
    outdir: CACHE,
    bundle: true,
    minify: true,
    format: 'esm',
  });
  const pictures = {};
  for (const type of ['png', 'jpg']) {
    const file = `${CACHE}/picture.${type}`;
    execFileSync('ffmpeg', [
      '-v',
      'error',
      '-y',
      '-i',
      'stories/media/sunset.jpg',
      '-vf',
      'scale=600:400',
      file,
    ]);
    pictures[type] = readFileSync(file);
  }
  let markup;
  const server = await serveFolder('.', ({ url }, response) => {
    if (url.split('?')[0] === '/')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(markup);
    const picture = url.startsWith('/pictures/') && pictures[url.split('.').pop()];
    return picture && response.writeHead(200, { 'cache-control': 'max-age=600' }).end(picture);
  });
  return {
    origin: server.origin,
    close: server.close,
    /** Opens the page in a browser that has drawn nothing yet, and returns what `measure` makes of it. */
    async inFreshBrowser(body, measure) {
      markup = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${body}`;
      const browser = await launchChromium();
      try {
        const page = await browser.newPage();
        await page.setViewport({ width: 1280, height: 720 });
        // The browser's own start is not the page's cost.
        await sleep(1500);
        await page.goto(server.origin, { timeout: 300_000 });
        return await measure(page, browser);
      } finally {
        await browser.close();
      }
    },
  };
}
