import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { convert } from '../../lib/node.js';
import { importSource } from '../../scripts/describe/import-source.mjs';
import { detailScorerFor } from '../page/detail.js';
import { mean, pixelsOf, SHEETS, writeSheet } from './sheet.mjs';

const { PANELS } = await importSource('src/core/panel/panels.ts');
const SIZE = { width: 600, height: 400 };

const magick = (input, options) =>
  execFileSync('convert', ['png:-', ...options.split(' ')], { input, maxBuffer: 2 ** 28 });
const bytesOf = (color) => [...Buffer.from(color.slice(1), 'hex')];

/** ImageMagick's Floyd–Steinberg, in some colours that are then shown as the real inks. */
async function remapped(png, colors, inks) {
  const map = `${SHEETS}/map.png`;
  await sharp(Buffer.from(colors.flatMap(bytesOf)), {
    raw: { width: colors.length, height: 1, channels: 3 },
  }).toFile(map);
  const data = magick(png, `-dither FloydSteinberg -remap ${map} -depth 8 rgba:-`);
  for (let at = 0; at < data.length; at += 4)
    data.set(bytesOf(inks[colors.indexOf(`#${data.toString('hex', at, at + 3)}`)]), at);
  return { ...SIZE, data };
}

/**
 * The steps of epdoptimize's preset `balanced`: L* is squeezed into the range of the inks, less so in saturated colours.
 * Floyd–Steinberg in sRGB then takes the nearest of the measured inks.
 */
function byEpdoptimize(png, { inks }) {
  const lab = (input) => magick(input, '-colorspace Lab -depth 8 -set colorspace sRGB rgb:-');
  const colors = inks.map(bytesOf);
  const lights = inks.map((ink) => lab(execFileSync('convert', [`xc:${ink}`, 'png24:-']))[0]);
  const [low, high] = [Math.min(...lights), Math.max(...lights)];
  const [plain, squeezed] = [magick(png, '-depth 8 rgb:-'), lab(png)];
  for (let at = 0; at < plain.length; at += 3) {
    const color = plain.subarray(at, at + 3);
    const saturation = 1 - Math.min(...color) / Math.max(...color) || 0;
    const along = Math.min(Math.max((saturation - 0.18) / 0.5, 0), 1);
    const wanted = low + (squeezed[at] / 255) * (high - low);
    squeezed[at] += (wanted - squeezed[at]) * (1 - 0.85 * along * along * (3 - 2 * along));
  }
  const back = `-size ${SIZE.width}x${SIZE.height} -depth 8 rgb:- -set colorspace Lab -colorspace sRGB rgba:-`;
  const data = new Uint8ClampedArray(
    execFileSync('convert', back.split(' '), { input: squeezed, maxBuffer: 2 ** 28 }),
  );
  const taps = [
    [1, 0, 7],
    [-1, 1, 3],
    [0, 1, 5],
    [1, 1, 1],
  ];
  for (let at = 0; at < data.length; at += 4) {
    const errors = colors.map((color) => color.map((byte, channel) => data[at + channel] - byte));
    const gaps = errors.map((error) => Math.hypot(...error));
    const nearest = gaps.indexOf(Math.min(...gaps));
    data.set(colors[nearest], at);
    for (const [across, down, share] of taps) {
      const x = ((at / 4) % SIZE.width) + across;
      for (let channel = 0; channel < 3 && x >= 0 && x < SIZE.width; channel++)
        data[at + (down * SIZE.width + across) * 4 + channel] += (errors[nearest][channel] * share) / 16;
    }
  }
  return { ...SIZE, data: Buffer.from(data) };
}

const SIDES = {
  ours: async (png, _, panel) => pixelsOf(sharp((await convert(png, { panel, preview: true }))[0].data)),
  "epdoptimize's method": byEpdoptimize,
  "ImageMagick in the file's colours": (png, { file, inks }) => remapped(png, file, inks),
  'ImageMagick in the real inks': (png, { inks }) => remapped(png, inks, inks),
};

/** The detail that each keeps, and in the worst fifth of the picture, as the panel shows it. */
export async function panels(photos) {
  const rows = {};
  for (const name of ['spectra6', 'acep', 'bwry', 'mono']) {
    const scores = Object.keys(SIDES).map(() => []);
    const sheet = [];
    for (const photo of photos) {
      const png = await sharp(photo).resize(SIZE).toColourspace('srgb').removeAlpha().png().toBuffer();
      const score = detailScorerFor(await pixelsOf(sharp(png)));
      const pictures = [];
      for (const draw of Object.values(SIDES)) pictures.push(await draw(png, PANELS[name], name));
      pictures.forEach((picture, side) => scores[side].push(score(picture)));
      sheet.push(pictures);
    }
    await writeSheet(name, sheet);
    rows[name] = Object.fromEntries(
      Object.keys(SIDES).map((side, at) => {
        const [detail, worst] = ['detail', 'worst'].map((figure) =>
          mean(scores[at].map((one) => one[figure])),
        );
        return [side, `${detail.toFixed(2)} (${worst.toFixed(2)})`];
      }),
    );
  }
  return rows;
}
