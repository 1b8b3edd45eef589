// The cost of a picture at ten times the cells, and at ten times the elements.
import { loadImage, pictureCost, wrap } from '../stage.js';
import { medians } from '../timing.js';

export const cells = async (resolution) =>
  pictureCost([
    wrap(await loadImage('media/picture.jpg', { width: 1152, height: 720 }), {
      resolution,
      upscale: 'nearest',
    }),
  ]);

export async function elements(count) {
  const images = Array.from({ length: count }, () =>
    loadImage('media/thumbnail.jpg', { width: 160, height: 120 }),
  );
  return pictureCost((await Promise.all(images)).map((image) => wrap(image, { pixelSize: 4 })));
}

export async function run({ trial, figure }) {
  for (const [name, few, many] of [
    ['cells', '320x180', '1012x569'],
    ['elements', 4, 40],
  ]) {
    const costs = await medians([() => trial(name, few), () => trial(name, many)], 7);
    figure(`ms with ${few} and with ${many} ${name}`, costs);
    figure(`ten times the ${name}`, costs[1] / costs[0], { most: 11 });
  }
}
