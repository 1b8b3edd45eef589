// How well pictures read in a few colours at 150 cells across, beside ffmpeg and ImageMagick.
import { detailScorerFor } from '../detail.js';
import { FEW_COLORS } from '../few-colors.js';
import { readPicture } from '../photos.js';
import { loadImage, wrap } from '../stage.js';
import { mean } from '../timing.js';

/** The mean detail, worst and tone: of our cells with these options, or of the peer's files with this suffix. */
export async function score(options) {
  const names = await (await fetch('photos.json')).json();
  const scores = [];
  for (const index of names.keys()) {
    const src = `photos/${index}-small.png`;
    const element = typeof options === 'object' && wrap(await loadImage(src), { pixelSize: 1, ...options });
    const cells = await (element
      ? element.toImageData()
      : readPicture(src.replace('.png', `-${options}.png`)));
    if (element) element.remove();
    scores.push(detailScorerFor(await readPicture(src))(cells));
  }
  return ['detail', 'worst', 'tone'].map((measure) => mean(scores.map((each) => each[measure])));
}

export async function run({ trial, figure }) {
  for (const [at, { palette, plain, ...least }] of FEW_COLORS.entries()) {
    const [detail, worst, tone] = await trial('score', { palette, enhance: 1 });
    figure(`${palette}: detail with enhance`, detail, { least: least.detail });
    figure(`${palette}: worst with enhance`, worst, { least: least.worst });
    figure(`${palette}: tone with enhance`, tone, { least: 0.95 });
    figure(`${palette}: all three without`, await trial('score', { palette, ...plain }));
    figure(`${palette}: all three with ffmpeg`, await trial('score', at));
  }
  figure('mono: all three with ImageMagick', await trial('score', 'magick'));
}
