// What cloak.css does to Largest Contentful Paint, where the picture is the largest thing on screen.
import { setTimeout as sleep } from 'node:timers/promises';
import { medians } from '../page/timing.js';
import { pictureUrl, SIDES } from './site.mjs';

const OBSERVE = `<script>new PerformanceObserver((list) => (globalThis.largest = list.getEntries().at(-1))).observe({ type: 'largest-contentful-paint' })</script>`;
const PAGE = `${OBSERVE}${SIDES.ours}<h1>A heading</h1><retro-image><img src="${pictureUrl(0)}" width="600" height="400"></retro-image>`;

export async function cloak({ inFreshBrowser }, figure) {
  const timeOf = (body) => () =>
    inFreshBrowser(body, async (page) => {
      await page.waitForSelector(':state(ready)');
      await sleep(2000);
      const [time, tag] = await page.evaluate('[largest.startTime, largest.element?.localName]');
      if (tag !== 'img') throw new Error(`The largest paint was of <${tag}>.`);
      return time;
    });
  const [plain, cloaked] = await medians(
    [PAGE, `<link rel="stylesheet" href="/dist/cloak.css">${PAGE}`].map(timeOf),
    5,
  );
  figure('Largest Contentful Paint: ms without and with cloak.css', [plain, cloaked]);
  figure('Largest Contentful Paint: with over without', cloaked / plain);
}
