// What baking saves a page, and what it costs a build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { launchChromium } from '../../scripts/browsers/launch.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { inRounds, median } from '../page/timing.js';
import { peakUnder } from './processes.mjs';
import { CACHE } from './site.mjs';

const FOLDER = `${CACHE}/baked`;
const SCREENS = {
  desktop: { width: 1280, height: 800, deviceScaleFactor: 1 },
  'dense desktop': { width: 1440, height: 900, deviceScaleFactor: 2 },
  phone: { width: 412, height: 915, deviceScaleFactor: 2.625, isMobile: true },
};
/** Lighthouse's slow 4G. */
const LINK = { download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 };
const STYLES = `body { margin: 0 } img { display: block; width: 100%; height: auto }
  main { display: grid; grid-template-columns: repeat(4, 1fr); gap: 16px; padding: 16px }
  header img { max-height: 60vh; object-fit: cover }
  @media (max-width: 700px) { main { grid-template-columns: 1fr 1fr } }`;

const count = (length) => Array.from({ length }, (_, at) => at);

async function runBake(site) {
  const began = performance.now();
  const child = spawn(process.execPath, ['lib/command.js', 'bake', site, '--cache', `${FOLDER}/cache`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let said = '';
  child.stdout.on('data', (text) => (said += text));
  const peak = await peakUnder(child.pid, once(child, 'close'));
  return {
    peak,
    time: performance.now() - began,
    baked: Number(/Baked ([\d,]+)/.exec(said)[1].replace(',', '')),
  };
}

/** A hero and twelve covers. Each is another cut of one of the photographs. */
async function writeStudio(photos) {
  const files = readdirSync(photos).filter((name) => /\.(png|jpe?g)$/.test(name));
  const cut = (at, width, height) =>
    sharp(join(photos, files[at % files.length]))
      .flop(Math.floor(at / files.length) % 2 === 1)
      .resize(width + at, height + at)
      .extract({ left: at, top: at, width, height })
      .jpeg({ quality: 80 });
  const imageOf = (at, sizes) =>
    `<img src="${at}.jpg" ${at ? `width="768" height="512" ${sizes}` : 'width="1600" height="900"'} alt="">`;
  const head = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><style>${STYLES}</style>`;
  const pageOf = (wrap, sizes = '') =>
    `${head}<header>${wrap(imageOf(0), 'enhance pixel-size="2" palette="#1b1035 #e8507a #ffd9a0"')}</header>
    <main>${count(12)
      .map((at) => wrap(imageOf(at + 1, sizes), 'preset="ink"'))
      .join('')}</main>`;
  const retro = (image, look) => `<retro-image ${look}>${image}</retro-image>`;
  const script = '<script type="module" src="dist/retro-media.js"></script>';

  const site = `${FOLDER}/studio`;
  cpSync('dist', `${site}/dist`, { recursive: true });
  for (const at of count(13)) await (at ? cut(at, 768, 512) : cut(0, 1600, 900)).toFile(`${site}/${at}.jpg`);
  writeFileSync(
    `${site}/bare.html`,
    pageOf((image) => image),
  );
  writeFileSync(`${site}/plain.html`, pageOf(retro) + script);
  writeFileSync(
    `${site}/sizes.html`,
    pageOf(retro, 'sizes="(max-width: 700px) calc(50vw - 24px), calc(25vw - 20px)"') + script,
  );
  await runBake(site);
  return site;
}

/** Runs in the page. */
function observe() {
  const follow = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  globalThis.seen = { shift: 0 };
  follow('largest-contentful-paint', ({ startTime, element }) =>
    Object.assign(globalThis.seen, { paint: startTime, isHero: Boolean(element?.closest('header')) }),
  );
  follow('layout-shift', ({ value }) => (globalThis.seen.shift += value));
}

async function visit(url, screen) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setViewport(screen);
    await page.emulateNetworkConditions(LINK);
    await page.evaluateOnNewDocument(observe);
    await sleep(1000);
    await page.goto(url, { waitUntil: 'networkidle0', timeout: 120_000 });
    await page.$$eval('retro-image', (all) => Promise.all(all.map((element) => element.whenRendered())));
    await sleep(1000);
    const { isHero, live, ...seen } = await page.evaluate(() => {
      const bytesOf = (pattern) =>
        [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
          .filter(({ name }) => pattern.test(name))
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      const live = document.querySelectorAll('retro-image:not(:state(baked))').length;
      return { ...globalThis.seen, live, pictures: bytesOf(/\.(jpg|png)$/), all: bytesOf(/^http/) };
    });
    if (!isHero || live)
      throw new Error(`${url}: the largest paint was not the hero's, or some pictures went live.`);
    return seen;
  } finally {
    await browser.close();
  }
}

export async function bakedPage({ photos }, figure) {
  rmSync(FOLDER, { recursive: true, force: true });
  const site = await writeStudio(photos);
  const server = await serveFolder(site, ({ url }, response) => {
    const type = { js: 'text/javascript', html: 'text/html' }[url.split('.').pop()];
    return (
      type &&
      response
        .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
        .end(gzipSync(readFileSync(site + url)))
    );
  });
  for (const [name, screen] of Object.entries(SCREENS)) {
    const rounds = await inRounds(
      ['bare', 'sizes', 'plain'].map((page) => () => visit(`${server.origin}/${page}.html`, screen)),
    );
    const of = (key) => rounds.map((runs) => median(runs.map((run) => run[key])));
    const [pictures, all, paint] = ['pictures', 'all', 'paint'].map(of);
    figure(
      `${name}: KB of pictures, bare, baked with sizes and baked without`,
      pictures.map((bytes) => bytes / 1000),
    );
    figure(
      `${name}: KB in all`,
      all.map((bytes) => bytes / 1000),
    );
    figure(`${name}: ms to the largest paint`, paint);
    figure(`${name}: picture bytes over bare, with sizes`, pictures[1] / pictures[0], { most: 0.1 });
    figure(`${name}: picture bytes over bare, without`, pictures[2] / pictures[0], { most: 0.2 });
    figure(`${name}: the later largest paint over bare`, Math.max(paint[1], paint[2]) / paint[0], {
      most: 1,
    });
    figure(
      `${name}: the most layout shift`,
      Math.max(
        ...rounds
          .slice(1)
          .flat()
          .map(({ shift }) => shift),
      ),
      { most: 0 },
    );
  }
  server.close();
}

/** Ten different photographs to a page. */
async function writeGallery(pictures) {
  const site = `${FOLDER}/gallery`;
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  for (const at of count(pictures))
    await sharp('stories/media/still-life.jpg')
      .extract({ left: at % 800, top: (at * 7) % 480, width: 768, height: 512 })
      .toFile(`${site}/${at}.jpg`);
  const tagOf = (at) =>
    `<retro-image preset="ink"><img src="${at}.jpg" width="768" height="512" sizes="(max-width: 700px) 50vw, 25vw"></retro-image>`;
  for (const page of count(pictures / 10))
    writeFileSync(
      `${site}/${page}.html`,
      count(10)
        .map((at) => tagOf(page * 10 + at))
        .join('\n'),
    );
  return site;
}

export async function baking(_, figure) {
  const runs = [];
  for (const pictures of [100, 1000]) {
    rmSync(FOLDER, { recursive: true, force: true });
    runs.push(await runBake(await writeGallery(pictures)));
  }
  runs.push(await runBake(`${FOLDER}/gallery`), await runBake(await writeGallery(1000)));
  if (runs.slice(1).some(({ baked }) => baked !== 1000)) throw new Error('Some pictures were not baked.');
  const [few, first, second, clean] = runs;
  figure('peak MB for 100 and 1,000 pictures', [few.peak, first.peak]);
  figure('1,000 over 100', first.peak / few.peak, { most: 1.3 });
  figure(
    's for a first run, a second, and a clean build with the cache',
    [first, second, clean].map(({ time }) => time / 1000),
  );
  figure('the slower of those over the first', Math.max(second.time, clean.time) / first.time, { most: 0.1 });
}
