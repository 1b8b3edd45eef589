// A CSS animation of `amount` on a picture that fills the window: our dissolve, beside a cross-fade.
import { setTimeout as sleep } from 'node:timers/promises';
import { frameRate, medians } from '../page/timing.js';
import { pictureUrl, SIDES } from './site.mjs';

const STYLE = `<style>
  @keyframes there-and-back { from { --retro-amount: 0.05 } to { --retro-amount: 0.95 } }
  retro-image { animation: there-and-back 1s linear infinite alternate }
</style>`;

export async function dissolve({ builds, inFreshBrowser }, figure) {
  const rateOf = (script, fade) => () =>
    inFreshBrowser(
      `${script}${STYLE}<retro-image pixel-size="4" fade="${fade}"><img src="${pictureUrl(0)}" width="1280" height="716"></retro-image>`,
      async (page) => {
        await page.waitForSelector(':state(ready)');
        await sleep(1500);
        const rate = await page.evaluate(
          `const nextFrame = () => new Promise(requestAnimationFrame); (${frameRate})()`,
        );
        const shot = () => page.screenshot({ encoding: 'base64' });
        if ((await shot()) === (await shot())) throw new Error('The fade stands still.');
        return rate;
      },
    );
  const rates = await medians([
    rateOf(SIDES.ours, 'dissolve'),
    ...builds.map((side) => rateOf(SIDES[side], 'blend')),
  ]);
  const [dissolved, blend, other] = rates;
  figure(`page fps of our dissolve, then of the cross-fade of ${builds.join(', ')}`, rates);
  figure('our dissolve over our cross-fade', dissolved / blend);
  if (other) figure("our dissolve over the other build's cross-fade", dissolved / other);
}
