// The memory of all the browser's processes, as one picture is added and removed 1,000 times. Linux only.
import { setTimeout as sleep } from 'node:timers/promises';
import { megabytesUnder } from './processes.mjs';
import { pictureUrl, SIDES } from './site.mjs';

/** Runs in the page. Every tenth picture stays long enough to become a background. */
async function churn(rounds, src) {
  for (let round = 0; round < rounds; round++) {
    const element = document.body.appendChild(document.createElement('retro-image'));
    element.innerHTML = `<img src="${src}">`;
    await element.whenRendered();
    if (round % 10 === 0) await new Promise((resolve) => setTimeout(resolve, 400));
    element.remove();
  }
}

export async function memory({ builds, inFreshBrowser }, figure) {
  for (const side of builds) {
    const readings = await inFreshBrowser(SIDES[side], async (page, browser) => {
      const taken = [];
      for (const rounds of [10, 250, 250, 250, 250]) {
        await page.evaluate(churn, rounds, pictureUrl(0));
        await sleep(50);
        taken.push(megabytesUnder(browser.process().pid));
      }
      return taken;
    });
    figure(`${side}: MB after the first 10 rounds, and after each 250 more`, readings);
    figure(
      `${side}: the most over the start`,
      Math.max(...readings) / readings[0],
      side === 'ours' ? { most: 1.3 } : {},
    );
  }
}
