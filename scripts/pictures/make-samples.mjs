// Renders the named files of stories/media, or all of them. Needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { launchChromium } from '../browsers/launch.mjs';

/** Each file's shader, the size that it is drawn at, its frames, and ffmpeg's options. */
const SAMPLES = {
  'still-life.jpg': ['still-life', [2400, 1500], 1, '-vf scale=1600:1000 -q:v 3'],
  'sunset.jpg': ['sunset', [2560, 1600], 1, '-vf scale=1280:800 -q:v 4'],
  'sunset.webm': [
    'sunset',
    [800, 500],
    144,
    '-vf scale=640:400:out_range=tv -pix_fmt yuv420p -c:v libvpx-vp9 -crf 34 -b:v 0 -g 48',
  ],
};

const browser = await launchChromium(['--disable-gpu-watchdog']);
const page = await browser.newPage();
await page.addScriptTag({ path: createRequire(import.meta.url).resolve('regl') });

function startDrawing(frag, size) {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = size;
  const regl = globalThis.createREGL(canvas);
  const pass = regl({
    frag,
    vert: 'attribute vec2 corner; void main() { gl_Position = vec4(corner, 0, 1); }',
    attributes: { corner: [-1, -1, 3, -1, -1, 3] },
    uniforms: { size, turn: regl.prop('turn') },
    depth: { enable: false },
    count: 3,
  });
  return (turn) => {
    pass({ turn });
    return canvas.toDataURL('image/jpeg', 0.97).split(',')[1];
  };
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SAMPLES)) {
  const [shader, size, count, options] = SAMPLES[name];
  const draw = await page.evaluateHandle(
    startDrawing,
    readFileSync(`scripts/pictures/${shader}.frag`, 'utf8'),
    size,
  );
  const frames = [];
  while (frames.length < count)
    frames.push(
      Buffer.from(await draw.evaluate((render, turn) => render(turn), frames.length / count), 'base64'),
    );
  execFileSync('ffmpeg', `-v error -y -f image2pipe -r 24 -i - ${options} stories/media/${name}`.split(' '), {
    input: Buffer.concat(frames),
  });
}
await browser.close();
