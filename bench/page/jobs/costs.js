// What one frame costs in the dearer modes, beside plain mix. The source is small, so that it hides little.
import { BOX, createCanvas, loadImage, pictureCost, wrap } from '../stage.js';
import { medians } from '../timing.js';

const LOOKS = [
  ['enhance', 1, 1.5],
  ['outline', 0.5],
  ['sharpen', 1],
  ['colorCell', '8x8 2', 4],
  ['colorCell', '8x8 2 same-brightness', 4, 'zx-spectrum'],
  ['colorCell', '4x8 3 shared', 4],
  ['screen', 'crt'],
  ['screen', 'lcd'],
  ['upscale', 'bilinear'],
];

export async function frame(options) {
  const canvas = createCanvas({ width: 640, height: 360 });
  canvas.getContext('2d').drawImage(await loadImage('media/picture.jpg'), 0, 0, 640, 360);
  const image = await loadImage(canvas.toDataURL(), BOX);
  return pictureCost([wrap(image, { pixelSize: 4, ...options })]);
}

export async function run({ trial, figure }) {
  const [plain, ...costs] = await medians([
    () => trial('frame', {}),
    ...LOOKS.map(
      ([option, value, , palette]) =>
        () =>
          trial('frame', { [option]: value, palette }),
    ),
  ]);
  figure('ms with plain mix', plain);
  LOOKS.forEach(([option, value, most], at) =>
    figure(`${option} ${value}, over plain mix`, costs[at] / plain, { most }),
  );
  const [mono, enhancedMono, tone] = await medians(
    [{}, { enhance: 1 }, { match: 'tone' }].map(
      (options) => () => trial('frame', { palette: 'mono', ...options }),
    ),
  );
  figure('enhance in mono, over mono alone', enhancedMono / mono, { most: 1.5 });
  figure('enhance in mono, over match="tone" alone', enhancedMono / tone);
}
