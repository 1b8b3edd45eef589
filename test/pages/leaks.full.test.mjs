import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLOCK, isFirefox, launch, open, pass, SCRIPT } from './support.mjs';

/** Runs in the page. Counts what is alive on contexts that have not been given back. */
function countGpuObjects() {
  const live = new Map();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    const context = getContext.call(this, type, ...rest);
    if (type === 'webgl' && !live.has(context)) live.set(context, 0);
    return context;
  };
  for (const [verb, change] of [
    ['create', 1],
    ['delete', -1],
  ]) {
    for (const method of ['Texture', 'Framebuffer', 'Buffer', 'Program'].map((kind) => verb + kind)) {
      const original = WebGLRenderingContext.prototype[method];
      WebGLRenderingContext.prototype[method] = function (...parameters) {
        live.set(this, live.get(this) + change);
        return original.apply(this, parameters);
      };
    }
  }
  globalThis.gpuObjects = () => {
    for (const context of live.keys()) if (context.isContextLost()) live.delete(context);
    return [...live.values()];
  };
}

/** Runs in the page: each round adds an element, restyles it and removes it, ten side by side. */
async function churn(rounds) {
  const children = {
    image: '<img src="/test/fixtures/quadrants.png">',
    video: '<video src="/test/fixtures/quadrants.webm" preload="auto"></video>',
    canvas: '<canvas></canvas>',
  };
  const looks = ['c64', 'gameboy', 'zx-spectrum', 'nes', 'n64', 'rgb8', 'newsprint'];
  const round = async (number) => {
    const kind = { 0: 'video', 1: 'canvas' }[number % 20] ?? 'image';
    const holder = document.body.appendChild(document.createElement('div'));
    holder.innerHTML = `<retro-${kind} pixel-size="4">${children[kind]}</retro-${kind}>`;
    await holder.firstChild.whenRendered();
    holder.style.setProperty('--retro-preset', looks[number % looks.length]);
    await holder.firstChild.whenRendered();
    holder.querySelector('video')?.removeAttribute('src');
    holder.querySelector('video')?.load();
    holder.remove();
  };
  for (let done = 0; done < rounds; done += 10)
    await Promise.all(Array.from({ length: 10 }, (_, index) => round(done + index)));
}

test('1,000 rounds of add, restyle and remove leave nothing behind', { skip: isFirefox }, async (context) => {
  // V8 keeps compiled code on the heap, and compiles more the longer a page runs. So it may only interpret.
  const browser = await launch(['--js-flags=--max-opt=0']);
  context.after(() => browser.close());
  const resident = '<retro-image><img src="/test/fixtures/quadrants.png"></retro-image>';
  const page = await open(context, CLOCK + SCRIPT + resident, {
    browser,
    prepare: (tab) => tab.evaluateOnNewDocument(countGpuObjects),
  });
  const session = await page.createCDPSession();
  const measure = async (rounds) => {
    await page.evaluate(churn, rounds);
    await pass(page, 1500);
    const gpu = await page.evaluate(() => globalThis.gpuObjects());
    for (let sweep = 0; sweep < 3; sweep++) await session.send('HeapProfiler.collectGarbage');
    const { JSEventListeners: listeners, Nodes: nodes, JSHeapUsedSize: heap } = await page.metrics();
    return { counts: { gpu, listeners, nodes }, heap };
  };
  // The first rounds fill the caches, which are of a fixed size.
  const before = await measure(200);
  const after = await measure(1000);
  assert.deepEqual(after.counts, before.counts);
  assert.ok(after.heap - before.heap < 50_000, `the heap grew by ${after.heap - before.heap} bytes`);

  // Contexts outlast the last element by 30 seconds.
  assert.notDeepEqual(after.counts.gpu, []);
  await page.$eval('retro-image', (element) => element.remove());
  await pass(page, 31_000);
  assert.deepEqual(await page.evaluate(() => globalThis.gpuObjects()), []);
});
