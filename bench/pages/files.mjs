// What exports and the command cost: bytes, memory and time.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { importSource } from '../../scripts/describe/import-source.mjs';
import { medians } from '../page/timing.js';
import { peakUnder } from './processes.mjs';
import { SIDES } from './site.mjs';

const FOLDER = '.cache/bench/files';
const SAMPLE = 'stories/media/sunset.jpg';

const ffmpeg = (options) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...options], { encoding: 'utf8' });

function clip(name, seconds, filter) {
  const file = `${FOLDER}/${name}.mp4`;
  mkdirSync(FOLDER, { recursive: true });
  const codec = `-t ${seconds} -pix_fmt yuv420p -preset veryfast -crf 23`.split(' ');
  if (!existsSync(file))
    ffmpeg(['-loop', '1', '-r', '25', '-i', SAMPLE, '-filter_complex', filter, ...codec, file]);
  return file;
}

const PAN = 'scale=640:360,scroll=h=0.004';
const FILMS = {
  'still-camera':
    'split[a][b];[a]scale=640:360[back];[b]scale=90:140,negate[thing];[back][thing]overlay=t*120:160,noise=alls=4:allf=t',
  pan: PAN,
  'screen-recording':
    "scale=640:360[back];color=white:s=400x240:r=25,drawtext=text='%{eif\\:t*3\\:d} lines typed':fontsize=28:x=20:y=20+mod(trunc(t)\\,4)*50[window];color=black:s=10x16:r=25[pointer];[back][window]overlay=60:50[both];[both][pointer]overlay=100+min(t\\,2)*150:200",
};

/** One hash for each hundredth of a second, so joined frames count as the same film. */
const hashesOf = (gif) =>
  ffmpeg(['-i', gif, '-vf', 'fps=100', '-pix_fmt', 'rgba', '-f', 'framemd5', '-'])
    .match(/\w{32}$/gm)
    .join();

export function gifSize(_, figure) {
  for (const [name, filter] of Object.entries(FILMS)) {
    const ratios = [
      '--preset gameboy --scale 2',
      '--palette pico8 --pixel-size 2 --scale 1',
      '--palette auto(64) --pixel-size 3',
    ].map((look) => {
      const [ours, theirs] = [`${FOLDER}/ours.gif`, `${FOLDER}/theirs.gif`];
      execFileSync(process.execPath, [
        'lib/command.js',
        clip(name, 4, filter),
        ...look.split(' '),
        '-o',
        ours,
      ]);
      execFileSync('gifsicle', ['-O3', ours, '-o', theirs]);
      if (hashesOf(ours) !== hashesOf(theirs)) throw new Error(`The frames of ${name} differ.`);
      return statSync(ours).size / statSync(theirs).size;
    });
    figure(`${name}: bytes over gifsicle -O3's, in three looks`, ratios);
    figure(`${name}: the most`, Math.max(...ratios), { most: 1.05 });
  }
}

export async function exportMemory({ inFreshBrowser }, figure) {
  for (const write of ['exportGif', 'exportVideo']) {
    const peaks = [];
    for (const seconds of [6, 60]) {
      const markup = `<retro-video preset="gameboy"><video src="/${clip(`pan-${seconds}`, seconds, PAN)}" preload="auto"></video></retro-video>`;
      const script = `import('/dist/retro-media-export.js').then((all) => all.${write}(document.querySelector('retro-video'))).then(({ size }) => (globalThis.size = size))`;
      peaks.push(
        await inFreshBrowser(SIDES.ours + markup, async (page, browser) => {
          await page.evaluate(`void ${script}`);
          return peakUnder(
            browser.process().pid,
            page.waitForFunction('globalThis.size', { timeout: 600_000, polling: 500 }),
          );
        }),
      );
    }
    figure(`${write}: peak MB for 6 s and 60 s`, peaks);
    figure(`${write}: 60 s over 6 s`, peaks[1] / peaks[0], { most: 1.3 });
  }
}

const idleMs = () => cpus().reduce((sum, { times }) => sum + times.idle, 0);

async function runBatch(inputs) {
  const output = `${FOLDER}/out/`;
  rmSync(output, { recursive: true, force: true });
  const began = performance.now();
  const child = spawn(
    process.execPath,
    ['lib/command.js', ...inputs, '--preset', 'ink', '--width', '800', '-o', output],
    { stdio: 'inherit' },
  );
  const idle = idleMs();
  const peak = await peakUnder(child.pid, once(child, 'exit'));
  if (readdirSync(output).length !== inputs.length) throw new Error('Some files are missing.');
  const time = performance.now() - began;
  return { peak, time, busy: 1 - (idleMs() - idle) / cpus().length / time };
}

export async function batch(_, figure) {
  mkdirSync(`${FOLDER}/photos`, { recursive: true });
  ffmpeg([
    '-loop',
    '1',
    '-i',
    SAMPLE,
    '-vf',
    'scale=1600:1067,scroll=h=0.003',
    '-frames:v',
    '900',
    '-q:v',
    '3',
    `${FOLDER}/photos/%d.jpg`,
  ]);
  const photos = Array.from({ length: 900 }, (_, at) => `${FOLDER}/photos/${at + 1}.jpg`);
  const runs = [];
  for (const count of [1, 1, 1, 20, 100, 300, 900]) runs.push(await runBatch(photos.slice(0, count)));
  const one = runs.splice(0, 3).sort((a, b) => a.time - b.time)[1];
  figure('ms for 1 and 100 photographs', [one.time, runs[1].time]);
  figure(`share of ${cpus().length} cores that 100 keep busy`, runs[1].busy, { least: 0.9 });
  figure(
    'peak MB for 20, 100, 300 and 900',
    runs.map(({ peak }) => peak),
  );
}

/** Whole processes, from a 12-megapixel JPEG to 800 pixels across in the colours of c64. */
export async function command(_, figure) {
  const [photo, palette, output] = ['large.jpg', 'c64.png', 'small.png'].map((name) => `${FOLDER}/${name}`);
  const { builtInPalettes } = await importSource('src/core/palette/named.ts');
  mkdirSync(FOLDER, { recursive: true });
  ffmpeg(['-i', SAMPLE, '-vf', 'scale=4240:2830,noise=alls=8', '-q:v', '2', photo]);
  execFileSync('convert', [...builtInPalettes.c64.map((color) => `xc:${color}`), '+append', palette]);
  const timeOf = (program, words) => () => {
    const began = performance.now();
    execFileSync(program, words.split(' '));
    return performance.now() - began;
  };
  const ours = (dither) =>
    timeOf(
      process.execPath,
      `lib/command.js ${photo} --width 800 --pixel-size 1 --dither ${dither} -o ${output}`,
    );
  const theirs = timeOf(
    'convert',
    `${photo} -resize 800x -dither FloydSteinberg -remap ${palette} ${output}`,
  );
  const [diffused, ordered, magick] = await medians([ours('floyd-steinberg'), ours('bayer4'), theirs], 7);
  figure('ms with floyd-steinberg, with bayer4, and for ImageMagick', [diffused, ordered, magick]);
  figure('floyd-steinberg over ImageMagick', diffused / magick, { most: 1 });
}
