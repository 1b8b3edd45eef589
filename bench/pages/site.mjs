import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/browsers/launch.mjs';
import { serveFolder } from '../../scripts/serve.mjs';

export const CACHE = '.cache/bench';
export const OTHER = `${CACHE}/other`;

const scriptTag = (src) => `<script type="module" src="${src}"></script>`;

/** The script tag of each side. */
export const SIDES = {
  ours: scriptTag('/dist/retro-media.js'),
  other: scriptTag(`/${OTHER}/retro-media.js`),
  bare: '',
};

export const PAPER = `/${CACHE}/paper.js`;

/** Each number is a file of its own to the browser: 600×400, and every other one a PNG. */
export const pictureUrl = (number) => `/pictures/${number}.${number % 2 ? 'png' : 'jpg'}`;

/** @param against the `dist/` folder of another build to measure beside ours, if any */
export async function openSite(against) {
  rmSync(OTHER, { recursive: true, force: true });
  if (against) cpSync(against, OTHER, { recursive: true });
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
    /** The sides that draw. Ours is the first. */
    builds: against ? ['ours', 'other'] : ['ours'],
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
