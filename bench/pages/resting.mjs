// The main thread's time for a page of pictures at rest, while something else happens.
import { setTimeout as sleep } from 'node:timers/promises';
import { inRounds, median } from '../page/timing.js';
import { pictureUrl, SIDES } from './site.mjs';

const FRAMES = 240;

const gallery = (side, count) =>
  `${SIDES[side]}<main style="font-size:0">` +
  Array.from(
    { length: count },
    (_, at) => `<retro-image><img src="${pictureUrl(at % 8)}" width="160" height="120"></retro-image>`,
  ).join('');

/** These run in the page, once in each frame. */
const STEPS = {
  scrolling: (frame) => scrollTo(0, Math.abs(((frame * 16 + 2000) % 4000) - 2000)),
  'an attribute of <body> changing': (frame) => (document.body.dataset.frame = frame),
};

const eachFrame = (page, step, count = FRAMES) =>
  page.evaluate(`(async () => {
    globalThis.marks = {};
    for (let frame = 0; frame < ${count}; frame++) (${step})(frame), marks[frame]?.(), await new Promise(requestAnimationFrame);
  })()`);

/** Draws the first 200, which are all that scrolling reaches, and lets them come to rest. */
async function settle(page) {
  await page.$$eval('retro-image', (elements) =>
    Promise.all(elements.slice(0, 200).map((element) => element.whenRendered?.())),
  );
  await eachFrame(page, STEPS.scrolling);
  await page.evaluate(() => scrollTo(0, 0));
  await sleep(2000);
}

const taskMs = async (page) => (await page.metrics()).TaskDuration * 1000;

async function busyMs(page, action) {
  const before = await taskMs(page);
  await action();
  // What was put off until the end counts too.
  await sleep(500);
  return (await taskMs(page)) - before;
}

/** The time of 240 frames from the middle of a run, so without what its start and its end cost once. */
async function steadyMs(page, step) {
  const running = eachFrame(page, step, FRAMES + 60);
  const atFrame = async (frame) => (
    await page.evaluate(`new Promise((resolve) => (globalThis.marks[${frame}] = resolve))`),
    taskMs(page)
  );
  const [start, end] = await Promise.all([30, 30 + FRAMES].map(atFrame));
  await running;
  await sleep(500);
  return end - start;
}

async function resize(page) {
  for (let step = 0; step < 20; step++) {
    await page.setViewport({ width: 1280 + (step % 2 ? 0 : 60), height: 720 });
    await eachFrame(page, () => {}, 2);
  }
}

/** For each page, the median time of each action. */
async function measure({ inFreshBrowser }, pages, actions, rounds) {
  const trial = (body) => () =>
    inFreshBrowser(body, async (page) => {
      await settle(page);
      const times = [];
      for (const action of actions) times.push(await action(page));
      return times;
    });
  const results = await inRounds(pages.map(trial), rounds);
  return results.map((trials) => actions.map((_, at) => median(trials.map((times) => times[at]))));
}

export async function resting(site, figure) {
  const actions = Object.values(STEPS).map((step) => (page) => steadyMs(page, step));
  actions.push((page) => busyMs(page, () => page.evaluate(() => document.body.classList.add('dark'))));
  const sides = ['bare', ...site.builds];
  const results = await measure(
    site,
    sides.map((side) => gallery(side, 200)),
    actions,
  );
  const [bare, ours] = results;
  Object.keys(STEPS).forEach((name, at) => {
    figure(
      `${name}: ms for ${sides.join(', ')}`,
      results.map((times) => times[at]),
    );
    figure(`${name}: ours over bare`, ours[at] / bare[at], { most: 1.5 });
  });
  figure(
    'one new class on <body>: ms for the same sides',
    results.map((times) => times.at(-1)),
  );
}

export async function crowd(site, figure) {
  const actions = {
    scrolling: (page) => steadyMs(page, STEPS.scrolling),
    resizing: (page) => busyMs(page, () => resize(page)),
  };
  for (const side of ['bare', ...site.builds]) {
    const [few, many] = await measure(
      site,
      [500, 5000].map((count) => gallery(side, count)),
      Object.values(actions),
      1,
    );
    Object.keys(actions).forEach((name, at) =>
      figure(`${side}, ${name}: ms with 500, with 5,000, and their ratio`, [
        few[at],
        many[at],
        many[at] / few[at],
      ]),
    );
  }
}
