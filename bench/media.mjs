// Makes the benchmark's clips and photographs with ffmpeg and ImageMagick.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { importSource } from '../scripts/describe/import-source.mjs';
import { FEW_COLORS } from './page/few-colors.js';

const SAMPLE = 'stories/media/sunset.jpg';
const PALETTES = ['mono', 'cga', 'c64', 'pico8', 'nes'];

const ffmpeg = (options, input) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...options], { input });
const fill = (size) => `scale=${size}:force_original_aspect_ratio=increase:flags=area,crop=${size}`;
// The whole picture moves, so a frozen or late frame does not pass for the right one.
const rolling = (size) => `${fill(size)},scroll=h=0.004:v=0.003`;

const CLIPS = {
  '2160p': [rolling('3840:2160'), 8],
  '1080p': [rolling('1920:1080'), 12],
  '400p': [rolling('640:400'), 8],
  noisy: [`${fill('640:400')},noise=alls=10:allf=t`, 4],
  short: [rolling('320:200'), 4],
  long: [rolling('320:200'), 40],
};

export function makeClips(folder) {
  mkdirSync(folder, { recursive: true });
  copyFileSync(SAMPLE, join(folder, 'picture.jpg'));
  ffmpeg(['-i', SAMPLE, '-vf', fill('320:240'), join(folder, 'thumbnail.jpg')]);
  for (const [name, [filter, seconds]] of Object.entries(CLIPS)) {
    const file = join(folder, `${name}.mp4`);
    const codec = `-t ${seconds} -pix_fmt yuv420p -c:v libx264 -preset veryfast -crf 26 -g 30`.split(' ');
    if (!existsSync(file)) ffmpeg(['-loop', '1', '-r', '30', '-i', SAMPLE, '-vf', filter, ...codec, file]);
  }
}

/** `paletteuse` wants exactly 256 entries. */
function paletteImage(colors) {
  const entries = Array.from({ length: 256 }, (_, at) => colors[Math.min(at, colors.length - 1)].slice(1));
  return encode({ width: 16, height: 16, channels: 3, data: Buffer.from(entries.join(''), 'hex') });
}

function crop(from, to, width, height) {
  const plain = ['-frames:v', '1', '-pix_fmt', 'rgb24', '-f', 'rawvideo', '-'];
  // Through raw pixels, so that no colour profile tells ffmpeg and the browser different things.
  const pixels = ffmpeg(['-i', from, '-vf', fill(`${width}:${height}`), ...plain]);
  ffmpeg(['-f', 'rawvideo', '-pix_fmt', 'rgb24', '-s', `${width}x${height}`, '-i', '-', to], pixels);
}

const paletteuse = (from, to, colors) =>
  ffmpeg(['-i', from, '-i', '-', '-lavfi', 'paletteuse', to], paletteImage(colors));

/** Crops each photograph to 384×256 and to 150×100, and has the peers dither those. */
export async function makePhotos(from, folder) {
  const { builtInPalettes } = await importSource('src/core/palette/named.ts');
  const names = readdirSync(from).filter((name) => /\.(png|jpe?g|webp)$/i.test(name));
  if (!names.length) throw new Error(`${from} holds no PNG, JPEG or WebP picture.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  names.forEach((name, index) => {
    const file = (suffix) => join(folder, `${index}${suffix}.png`);
    crop(join(from, name), file(''), 384, 256);
    for (const palette of PALETTES) paletteuse(file(''), file(`-${palette}`), builtInPalettes[palette]);
    crop(join(from, name), file('-small'), 150, 100);
    FEW_COLORS.forEach(({ palette }, at) =>
      paletteuse(file('-small'), file(`-small-${at}`), builtInPalettes[palette] ?? palette.split(' ')),
    );
    const recipe = '-colorspace Gray -normalize -unsharp 0x1.2+1.2+0 -ordered-dither o4x4'.split(' ');
    execFileSync('convert', [file('-small'), ...recipe, file('-small-magick')]);
  });
  return names;
}
