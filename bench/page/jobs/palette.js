// What a new palette does to the page.
import { checkShown, COLORS_256, loadImage, wrap } from '../stage.js';
import { frameRate, inRounds, median, pause } from '../timing.js';

async function show(options) {
  const element = wrap(await loadImage('media/picture.jpg', { width: 1152, height: 720 }), {
    pixelSize: 4,
    ...options,
  });
  await element.whenRendered();
  await pause(500);
  return element;
}

/** The longest wait between two of a chain of timers, which no task of the page can exceed. */
export async function longestTask(palette, renderer = 'gpu') {
  const element = await show({ renderer });
  const start = performance.now();
  let [longest, last, took] = [0, start, 0];
  element.palette = palette;
  element.whenRendered().finally(() => (took = performance.now() - start));
  while (!took || last < start + took + 200) {
    await pause(0);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  checkShown(element);
  // A few of auto's colours may round to the same one.
  if (element.colors.length < 250) throw new Error(`It drew with ${element.colors.length} colours.`);
  return { longest, took };
}

export async function transition() {
  const element = await show();
  element.style.cssText = '--retro-palette: #102 #a24 #e94 #ffe; transition: --retro-palette 3s linear';
  await element.whenRendered();
  element.style.setProperty('--retro-palette', '#012 #268 #6ca #eff');
  const seen = new Set();
  const fps = await frameRate(() => seen.add(element.colors.join()), 3000);
  checkShown(element);
  return [fps, seen.size / 3];
}

export async function run({ trial, figure }) {
  for (const [name, palette] of [
    ['256 colours', COLORS_256],
    ['256 in oklch()', COLORS_256.map((_, at) => `oklch(${0.2 + (at >> 4) / 20} 0.1 ${(at & 15) * 22.5})`)],
    [
      '256 that follow currentColor',
      COLORS_256.map((color) => `color-mix(in srgb, ${color} 90%, currentColor)`),
    ],
    ['auto(256)', 'auto(256)'],
  ]) {
    const [results] = await inRounds([() => trial('longestTask', palette)]);
    figure(`${name}: longest task in ms`, Math.max(...results.map(({ longest }) => longest)), { most: 50 });
    figure(`${name}: ms until drawn`, median(results.map(({ took }) => took)));
  }
  figure(
    'a first restyle, which starts WebGL: longest task in ms',
    (await trial('longestTask', COLORS_256, 'auto')).longest,
  );
  figure('a transition of four colours: page fps, palettes a second', await trial('transition'));
}
