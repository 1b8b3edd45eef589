import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { convert } from '../../lib/node.js';
import { CELL_HEIGHT, CELL_WIDTH, drawAnsi, errorBetween } from '../../test/support/terminal.mjs';
import { detailScorerFor } from '../page/detail.js';
import { mean, pixelsOf, writeSheet } from './sheet.mjs';

const masks = new Map();

/** chafa uses the lines of boxes too. ImageMagick draws them in a terminal's font. */
function maskOf(character) {
  const options = `-background black -fill white -font DejaVu-Sans-Mono -pointsize 128 label:${character}`;
  const sizing = `-shave 1x1 -scale ${CELL_WIDTH}x${CELL_HEIGHT}! -depth 8 gray:-`;
  if (!masks.has(character)) masks.set(character, execFileSync('convert', `${options} ${sizing}`.split(' ')));
  return masks.get(character);
}

const chafa = (flags) => (photo) =>
  execFileSync('chafa', [
    ...`-f symbols -c full -s 80x400 --font-ratio 1/2 ${flags}`.trim().split(' '),
    photo,
  ]);

const SIDES = {
  ours: async (photo) => (await convert(photo, { palette: 'none', resolution: 80, format: 'ans' }))[0].data,
  chafa: chafa(''),
  'chafa at its most work': chafa('-w 9'),
  'chafa in half blocks': chafa('--symbols vhalf'),
};

/** Each is drawn at 8×16 pixels a character, and compared with the source at that size. */
export async function terminal(photos) {
  const [rows, sheet] = [{}, photos.map(() => [])];
  for (const [name, write] of Object.entries(SIDES)) {
    const [errors, details] = [[], []];
    for (const [index, photo] of photos.entries()) {
      const { data, ...size } = drawAnsi(String(await write(photo)), maskOf);
      const source = () => sharp(photo).resize({ ...size, fit: 'fill' });
      // Four pixels across a character are fine enough for what blocks can show.
      const halved = (image) => pixelsOf(image.resize(size.width / 2, size.height / 2, { fit: 'fill' }));
      const score = detailScorerFor(await halved(source()));
      errors.push(errorBetween(data, await source().toColourspace('srgb').removeAlpha().raw().toBuffer()));
      details.push(score(await halved(sharp(data, { raw: { ...size, channels: 3 } }))).detail);
      sheet[index].push({ ...size, data });
    }
    rows[name] = { error: mean(errors), detail: mean(details) };
  }
  await writeSheet('terminal', sheet);
  return rows;
}
