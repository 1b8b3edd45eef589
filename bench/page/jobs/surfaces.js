// Compares the CPU with this machine's WebGL, in every preset, on every photograph.
import { builtInPresets } from '../../../src/core/options/presets.ts';
import { loadImage, pixelsOf, shareChanged, wrap } from '../stage.js';
import { mean } from '../timing.js';

const WIDTH = 640;

async function draw(photo, options) {
  const element = wrap(await loadImage(`photos/${photo}.png`, { width: WIDTH }), options);
  const cells = await element.toImageData();
  const shown = pixelsOf(await createImageBitmap(await element.toBlob({ shown: true })));
  element.remove();
  return { cells, shown };
}

export async function compare(presets, photos) {
  // A GPU's machine may have no fonts.
  document.fonts.add(await new FontFace('Bench', 'url(media/monospace.ttf)').load());
  document.body.style.fontFamily = 'Bench';
  const results = {};
  for (const preset of presets) {
    const own = [];
    for (let photo = 0; photo < photos; photo++) {
      const cpu = await draw(photo, { preset, renderer: 'cpu' });
      const gpu = await draw(photo, { preset, renderer: 'gpu' });
      const gaps = cpu.shown.data.map((byte, at) => Math.abs(byte - gpu.shown.data[at]));
      own.push([100 * shareChanged(cpu.cells, gpu.cells), mean(gaps)]);
    }
    results[preset] = own;
  }
  return results;
}

export async function run({ trial, figure }) {
  const { length } = await (await fetch('photos.json')).json();
  for (const [preset, own] of Object.entries(await trial('compare', Object.keys(builtInPresets), length))) {
    const cells = own.map(([share]) => share);
    figure(`${preset}: % of cells that differ`, mean(cells), { most: 0.05 });
    figure(`${preset}: at worst, and the shown picture's mean gap in levels`, [
      Math.max(...cells),
      mean(own.map(([, gap]) => gap)),
    ]);
  }
}
