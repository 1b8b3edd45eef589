// The CPU against WebGL in every preset, and what a page without WebGL gets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from '../../scripts/describe/import-source.mjs';
import { cellsOf, open, readPng, rendered, SCRIPT } from './support.mjs';

const { builtInPresets } = await importSource('src/core/options/presets.ts');

/** Diffusion spreads the smallest difference, and is the same code for both, so these are compared before it. */
const ditherOf = (preset) => (builtInPresets[preset].dither === 'atkinson' ? 'dither="none"' : '');

test('in every preset, 99.95% of cells are equal, and what shows is within half a level on average', async (context) => {
  const page = await open(context, SCRIPT);
  const misses = [];
  for (const preset of Object.keys(builtInPresets)) {
    // So wide that even characters have enough cells to measure that share.
    const picture = (renderer) =>
      `<retro-image preset="${preset}" renderer="${renderer}" ${ditherOf(preset)}><img src="/stories/media/sunset.jpg" width="768"></retro-image>`;
    await page.evaluate((markup) => (document.body.innerHTML = markup), picture('cpu') + picture('gpu'));
    await rendered(page);
    const elements = await page.$$('retro-image');
    const [cpu, gpu] = (await Promise.all(elements.map(cellsOf))).map(({ data }) => data);
    // With no palette, a colour may be rounded to the next byte.
    const differing = new Set(
      [...cpu.keys()].filter((at) => Math.abs(cpu[at] - gpu[at]) > 1).map((at) => at >> 2),
    ).size;
    const count = cpu.length / 4;
    const shown = await Promise.all(
      elements.map(async (element) => {
        const file = await element.evaluate(async (own) =>
          new Uint8Array(await (await own.toBlob({ shown: true })).arrayBuffer()).toBase64(),
        );
        return readPng(Buffer.from(file, 'base64')).data;
      }),
    );
    const gap = shown[0].reduce((sum, byte, at) => sum + Math.abs(byte - shown[1][at]), 0) / shown[0].length;
    assert.ok(new Set(cpu.filter((_, at) => at % 4 === 1)).size > 1 && cpu.length === gpu.length, preset);
    if (differing > count * 0.0005 || gap > 0.5)
      misses.push(`${preset}: ${differing} of ${count} cells, ${gap} levels`);
  }
  assert.deepEqual([misses, page.problems], [[], []]);
});

test('a first picture starts no worker, so the strictest policy has nothing to report', async (context) => {
  const looks = ['', 'enhance palette="#000 #fff"', 'preset="cmyk"', 'resolution="1200x800"'];
  const pictures = looks.map(
    (look) =>
      `<retro-image overlay="always" ${look}><img src="/stories/media/sunset.jpg" width="400"></retro-image>`,
  );
  const policy = "default-src 'self'; worker-src 'none'; require-trusted-types-for 'script'";
  const page = await open(context, SCRIPT + pictures.join(''), {
    headers: { 'content-security-policy': policy },
  });
  await rendered(page);
  assert.deepEqual(page.problems, []);
});

test('a still keeps its look where the code for WebGL cannot be fetched', async (context) => {
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      request.url().endsWith('-gpu.js') ? request.abort() : request.continue(),
    );
  };
  const page = await open(
    context,
    `${SCRIPT}<retro-image><img src="/stories/media/sunset.jpg" width="60"></retro-image><retro-canvas><canvas></canvas></retro-canvas>`,
    { prepare },
  );
  const outcome = await page.evaluate(async () => {
    const [still, canvas] = document.body.querySelectorAll('retro-image, retro-canvas');
    await still.whenRendered();
    const { data } = await Object.assign(still, { palette: '#00f' }).toImageData();
    canvas.firstChild.getContext('2d').fillRect(0, 0, 9, 9);
    return [
      [...data.slice(0, 4)],
      await canvas.whenRendered().catch(({ code, message }) => `${code} ${message.split(':')[0]}`),
    ];
  });
  assert.deepEqual(outcome, [[0, 0, 255, 255], 'webgl WebGL needs the files that come with the main script']);
});
