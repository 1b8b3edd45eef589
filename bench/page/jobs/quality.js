// The default look beside ffmpeg's paletteuse.
import { loadPhotos, meanScore, readPicture } from '../photos.js';
import { greyFloor } from '../score.js';
import { mean } from '../timing.js';

const PALETTES = ['mono', 'cga', 'c64', 'pico8', 'nes'];

export async function score(palette) {
  const photos = await loadPhotos();
  return [
    await meanScore(photos, ({ quantize }) => quantize({ palette })),
    await meanScore(photos, ({ index }) => readPicture(`photos/${index}-${palette}.png`)),
  ];
}

export async function run({ trial, figure }) {
  for (const palette of PALETTES) {
    const [ours, theirs] = await trial('score', palette);
    figure(`${palette} error, ours and ffmpeg's`, [ours.error, theirs.error]);
    figure(`${palette} grain, ours and ffmpeg's`, [ours.grain, theirs.grain]);
    figure(`${palette} error ratio`, ours.error / theirs.error);
    figure(`${palette} grain ratio`, ours.grain / theirs.grain);
  }
  const photos = await loadPhotos();
  figure('the least error that mono can have', mean(photos.map(({ pixels }) => greyFloor(pixels))));
}
