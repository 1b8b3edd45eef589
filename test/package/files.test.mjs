// The size of the command's files, what it takes as input, and how it treats the machine.
import assert from 'node:assert/strict';
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { ffmpeg, readMedia } from '../pages/read-media.mjs';
import { readPng } from '../pages/support.mjs';
import { runIn } from './packed.mjs';
import { BIN, convert, NO_BROWSER, PHOTO, workplace } from './workplace.mjs';

const onLinux = { skip: process.platform !== 'linux' };
const DISC =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 400"><path d="M0 0h300v400H0z" fill="#fff"/><circle cx="150" cy="200" r="60"/></svg>';
const sizeOf = (path) => ['width', 'height'].map((side) => readPng(readFileSync(path))[side]);
/** The box around all that differs from the corner: left, top, width and height. */
async function boundsIn(path) {
  const { info } = await sharp(path).trim().toBuffer({ resolveWithObject: true });
  return [Math.abs(info.trimOffsetLeft), Math.abs(info.trimOffsetTop), info.width, info.height];
}

for (const [where, renderer, env] of [
  ['with no browser', '', NO_BROWSER],
  ['in a browser', '--renderer gpu', {}],
]) {
  test(`${where}, an exact grid or a size crops the picture, and keeps a disc round`, async () => {
    const { at, succeed } = workplace();
    await sharp(Buffer.from(DISC)).toFile(at('disc.png'));
    for (const [flags, size, bounds] of [
      ['--resolution 800x480 --scale 1', [800, 480], [240, 80, 320, 320]],
      ['--resolution 800x480', [800, 480], [240, 80, 320, 320]],
      ['--size 150x150 --position top --pixel-size 1 --pixel-ratio 2', [300, 300], [90, 140, 120, 120]],
      [
        '--size 200x300 --fit contain --position left --rotate 90 --background white --pixel-size 1',
        [200, 300],
        [70, 45, 60, 60],
      ],
    ]) {
      succeed(`disc.png --palette mono --dither none ${flags} ${renderer} -o out.png`, env);
      const found = await boundsIn(at('out.png'));
      assert.deepEqual(sizeOf(at('out.png')), size);
      assert.ok(
        found.every((value, place) => Math.abs(value - bounds[place]) <= 4),
        `${found} for ${flags}`,
      );
    }
  });

  test(`${where}, a flat look has whole cells, or a note of the sizes that do`, () => {
    const { at, run, succeed } = workplace();
    for (const [flags, size, count] of [
      ['--preset mac', [1536, 960], 2],
      ['--preset cga', [1600, 1002], 4],
      ['--palette mono --resolution 70 --width 490', [490, 308], 2],
      ['--palette mono --width 800 --scale 3', [800, 500], 2],
    ]) {
      succeed(`photo.jpg ${flags} ${renderer} -o out.png`, env);
      assert.deepEqual(
        [sizeOf(at('out.png')), readPng(readFileSync(at('out.png'))).colors().length],
        [size, count],
      );
    }
    assert.match(
      run(`photo.jpg --preset mac --width 800 ${renderer} -o out.png`, env).stderr,
      /exact at 512×320 or 1024×640/,
    );
  });
}

test('an SVG with only a viewBox has that size', () => {
  const { at, run } = workplace();
  writeFileSync(at('card.svg'), DISC.replace('300 400', '1200 630'));
  for (const env of [{}, NO_BROWSER]) {
    run('card.svg -o out.png', env);
    assert.deepEqual(sizeOf(at('out.png')), [1200, 630]);
  }
});

test('a pixel ratio gives the same cells larger, and marks are drawn however wide the file is', async () => {
  const fileOf = async (options) => (await convert(PHOTO, options))[0].data;
  const enlarged = sharp(await fileOf({ width: 120 })).resize(360, 225, { kernel: 'nearest' });
  const dense = sharp(await fileOf({ width: 120, pixelRatio: 3 }));
  assert.deepEqual(
    [await dense.raw().toBuffer(), (await dense.metadata()).density],
    [await enlarged.raw().toBuffer(), 288],
  );
  // Dots have soft edges, which plain cells have not.
  assert.ok(
    readPng(await fileOf({ preset: 'halftone', size: '4200x10', pixelRatio: 2 })).colors().length > 20,
  );
});

test('recolor replaces the entries, in a still and in a video', () => {
  const { at, succeed } = workplace();
  succeed("small.png --palette 'black red white' -o plain.png", NO_BROWSER);
  succeed("small.png --palette 'black red white' --recolor '#123 lime #fed' -o other.png", NO_BROWSER);
  const [plain, other] = ['plain', 'other'].map((name) =>
    readMedia(at(`${name}.png`))
      .data.toString('hex')
      .match(/.{8}/g),
  );
  const replacements = { '000000ff': '112233ff', ff0000ff: '00ff00ff', ffffffff: 'ffeeddff' };
  assert.deepEqual(
    other,
    plain.map((pixel) => replacements[pixel]),
  );
  succeed(
    "clip.webm --palette 'red lime blue' --recolor 'white black black' --rotate 90 --size 40x60 --duration 0.2 -o out.webm",
  );
  const { width, height, rgbAt } = readMedia(at('out.webm'));
  assert.deepEqual([width, height, Math.min(...rgbAt(9, 9)) > 240], [40, 60, true]);
});

test('a clip that is cut off says so, and sound that outlasts the picture is kept', () => {
  const { at, run, succeed } = workplace();
  const make = (seconds, flags, name) =>
    ffmpeg([
      ...`-f lavfi -i testsrc=s=96x64:r=10:d=${seconds} -f lavfi -i sine=d=3 -pix_fmt yuv420p ${flags}`
        .trim()
        .split(' '),
      at(name),
    ]);
  for (const [name, flags, said, status] of [
    ['first.mp4', '-movflags faststart', /cut off: it ends after [12]\.\d of its 3\.0 seconds/, 0],
    ['cut.webm', '', /cut off: it ends after [12]\.\d of its 3\.0 seconds/, 0],
    ['last.mp4', '', /cut off or damaged/, 1],
  ]) {
    make(3, flags, name);
    const whole = readFileSync(at(name));
    writeFileSync(at(name), whole.subarray(0, whole.length * 0.6));
    const result = run(`${name} -o out.webm`);
    assert.match(result.stderr, said);
    assert.equal(result.status, status);
  }
  assert.match(run('cut.webm --start 2.9 -o out.png').stderr, /cut off/);
  make(1, '', 'short.webm');
  succeed('short.webm -o out.webm');
  const { sound } = readMedia(at('out.webm'));
  assert.deepEqual(
    [Math.round(sound.length / 800), Math.max(...sound.subarray(22_000, 23_000)) > 10],
    [30, true],
  );
});

test('a folder and a pattern stand for their pictures', () => {
  const { at, succeed } = workplace();
  mkdirSync(at('my (2)/inner.png'), { recursive: true });
  for (const name of ['a.PNG', 'b[1].png', '._a.png', 'notes.txt'])
    cpSync(at('small.png'), at(`my (2)/${name}`));
  cpSync(at('photo.jpg'), at('my (2)/c.jpg'));
  succeed("'my (2)' --width 30 -o all/", NO_BROWSER);
  succeed("--enhance 'm? (2)/*.png' -o some/", NO_BROWSER);
  assert.deepEqual(
    [readdirSync(at('all')), readdirSync(at('some'))],
    [
      ['a.png', 'b[1].png', 'c.png'],
      ['a.png', 'b[1].png'],
    ],
  );
});

test('convert() takes and gives Buffers, with a browser too', async () => {
  const { cwd, at } = workplace();
  const before = [readdirSync(cwd), readdirSync('.')];
  const [small, clip] = ['small.png', 'clip.webm'].map((name) => readFileSync(at(name)));
  const files = await convert([small, new Uint8Array(small), clip], { duration: 0.2 });
  assert.deepEqual(
    files.map(({ output, data }) => [output, Buffer.isBuffer(data)]),
    [
      ['picture-1.png', true],
      ['picture-2.png', true],
      ['picture-3.webm', true],
    ],
  );
  assert.deepEqual([readdirSync(cwd), readdirSync('.')], before);
  await convert(at('small.png'), at('by-path.png'));
  await convert(small, at('by-bytes.png'));
  assert.deepEqual(
    [files[0].data, files[1].data, readFileSync(at('by-bytes.png'))],
    Array(3).fill(readFileSync(at('by-path.png'))),
  );
  writeFileSync(at('out.webm'), files[2].data);
  assert.ok(readMedia(at('out.webm')).frames.length > 1);
  await assert.rejects(convert(Buffer.alloc(0)), /picture: It is empty/);
  await assert.rejects(convert({}), /a path, or the bytes/);
});

test('a replaced file keeps its mode, a link is followed, and a pipe is written to', onLinux, () => {
  const { cwd, at, succeed } = workplace();
  writeFileSync(at('private.png'), '');
  chmodSync(at('private.png'), 0o600);
  symlinkSync('private.png', at('link.png'));
  symlinkSync('later.png', at('dangling.png'));
  for (const name of ['link.png', 'dangling.png']) {
    succeed(`small.png -o ${name}`, NO_BROWSER);
    assert.ok(lstatSync(at(name)).isSymbolicLink());
  }
  runIn(cwd, `mkfifo pipe && (cat pipe > piped.png & ${BIN} small.png --format png -o pipe; wait)`);
  assert.equal(statSync(at('private.png')).mode & 0o777, 0o600);
  assert.deepEqual(
    ['private.png', 'piped.png'].map((name) => readFileSync(at(name))),
    Array(2).fill(readFileSync(at('later.png'))),
  );
  assert.equal(runIn(cwd, `(${BIN} photo.jpg --format bmp --palette none -o - | head -c 2) 2>&1`), 'BM');
});

/** Runs the command as on another system, after a script. sharp is loaded first, while the truth is known. */
function runAs(platform, script, words, env) {
  const place = workplace();
  writeFileSync(
    place.at('system.mjs'),
    `import 'sharp'; import os from 'node:os'; import fs from 'node:fs/promises'; import { syncBuiltinESMExports } from 'node:module';
    Object.defineProperty(process, 'platform', { value: '${platform}' }); ${script}; syncBuiltinESMExports();`,
  );
  const own = { CHROME_PATH: '', NODE_OPTIONS: '--import ./system.mjs', ...env?.(place) };
  return { ...place, ...place.run(words, own) };
}

test('on Windows, a file that is held open is replaced once it is free', () => {
  const held = `const { rename } = fs; let left = 2;
    fs.rename = (...names) => (left-- > 0 ? Promise.reject(Object.assign(new Error('held'), { code: 'EPERM' })) : rename(...names))`;
  const { at, status, stderr } = runAs('win32', held, 'small.png -o out.png');
  assert.deepEqual([status, stderr, sizeOf(at('out.png'))], [0, '', sizeOf(at('small.png'))]);
});

function fakeBrowser(path, words) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\necho "${words}" >&2\n`, { mode: 0o755 });
}

test('Chromium is found on macOS and Windows, and WSL and Ubuntu get their cure', onLinux, () => {
  const flags = 'small.png --renderer gpu -o out.png';
  for (const [platform, path, variable] of [
    ['darwin', 'Applications/Chromium.app/Contents/MacOS/Chromium', 'HOME'],
    ['win32', 'Chromium/Application/chrome.exe', 'LOCALAPPDATA'],
  ]) {
    const { stderr } = runAs(
      platform,
      '',
      flags,
      ({ at, cwd }) => (fakeBrowser(at(path), 'I was started'), { [variable]: cwd }),
    );
    assert.match(stderr, /I was started/);
  }
  const chosen =
    (name, words) =>
    ({ at }) => (fakeBrowser(at(name), words), { CHROME_PATH: at(name) });
  assert.match(
    runAs('linux', "os.release = () => '6.6-microsoft-standard-WSL2'", flags, chosen('chrome.exe')).stderr,
    /Under WSL .* apt install chromium/,
  );
  assert.match(
    runAs('linux', '', flags, chosen('chrome', 'FATAL: No usable sandbox!\n[end of stack trace]')).stderr,
    /Ubuntu 23.10.*AppArmor/,
  );
});

test('a browser leaves nothing in the temporary folder', () => {
  const { at, succeed } = workplace();
  mkdirSync(at('t'));
  succeed('clip.webm --duration 0.2 -o out.gif', { TMPDIR: at('t') });
  assert.deepEqual(readdirSync(at('t')), []);
});

test("the manual's commands run as they are written", onLinux, () => {
  const { cwd, at } = workplace();
  cpSync(at('small.png'), at('chart.png'));
  cpSync(at('clip.webm'), at('clip.mp4'));
  mkdirSync(at('photos'));
  cpSync(at('small.png'), at('photos/a.png'));
  const pages = ['command', 'panels'].map(
    (page) => /```sh\n(.*?)```/s.exec(readFileSync(`docs/${page}.md`, 'utf8'))[1],
  );
  runIn(cwd, `set -e\n${pages.join('')}`);
  const made = [
    'photo.png',
    'out/a.png',
    'clip.gif',
    'plates/photo-2-ff48b0.png',
    'clouds.gif',
    'frame.png',
    'screen.bmp',
    'receipt.png',
  ];
  assert.deepEqual(
    made.map((name) => readMedia(at(name)).width > 50),
    Array(8).fill(true),
  );
});
