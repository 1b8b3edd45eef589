// The command and retro-media/node, installed outside the checkout. ffmpeg reads what they write.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { importSource } from '../../scripts/describe/import-source.mjs';
import { ffmpeg, readMedia } from '../pages/read-media.mjs';
import { assertSamePicture, cellsIn, open, rendered, SCRIPT, shoot, until } from '../pages/support.mjs';
import { root, runIn, tarball } from './packed.mjs';

const project = join(root, 'command');
mkdirSync(project);
writeFileSync(join(project, 'package.json'), '{}');
runIn(project, `npm install ${tarball}`);
const BIN = join(project, 'node_modules/.bin/retro-media');
const PHOTO = 'stories/media/sunset.jpg';

/** A new folder with a photograph, a clip and a palette, and a way to run the command in it. */
function workplace() {
  const cwd = mkdtempSync(join(project, 'work-'));
  const at = (name) => join(cwd, name);
  cpSync(PHOTO, at('photo.jpg'));
  cpSync('test/fixtures/quadrants.png', at('small.png'));
  cpSync('test/fixtures/rgb.webm', at('clip.webm'));
  writeFileSync(at('brand.gpl'), 'GIMP Palette\n27 16 53\n255 217 160\n');
  const run = (words, env) =>
    spawnSync(BIN, Array.isArray(words) ? words : words.split(' '), {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
  function succeed(words) {
    const { status, stdout, stderr } = run(words);
    assert.deepEqual([status, stdout + stderr], [0, '']);
  }
  return { cwd, at, run, succeed };
}

const colorsOf = (frame) => [...new Set(frame.toString('hex').match(/.{8}/g))].sort().join(' ');

for (const [flags, look] of [
  ['--preset ink', 'preset="ink"'],
  ['--enhance --palette auto(8) --dither atkinson', 'enhance palette="auto(8)" dither="atkinson"'],
  ['--preset nes --screen crt', 'preset="nes" screen="crt"'],
  ['--inks cmyk --pixel-size 5', 'inks="cmyk" pixel-size="5"'],
  ['--mark ".:#" --pixel-size 8', `mark='".:#"' pixel-size="8" style="font-family: monospace"`],
]) {
  test(`the cells and the shown picture equal the element's, with ${flags}`, async (context) => {
    const { at, succeed } = workplace();
    succeed(`photo.jpg ${flags} --width 400 --scale 1 -o cells.png`);
    succeed(`photo.jpg ${flags} --width 400 -o shown.webp`);
    const page = await open(
      context,
      `${SCRIPT}<retro-image ${look}><img src="/${PHOTO}" width="400" style="display: block"></retro-image>`,
    );
    await rendered(page);
    assertSamePicture(context, readMedia(at('cells.png')), await cellsIn(page));
    assertSamePicture(context, readMedia(at('shown.webp')), await shoot(page, 'img'));
  });
}

test('a clip becomes GIF, WebM or MP4, with every frame', () => {
  const { at, run } = workplace();
  for (const [name, count] of [
    ['out.gif', 3],
    ['out.webm', 60],
    ['out.mp4', 60],
  ]) {
    assert.equal(run(['clip.webm', '--palette', 'red lime blue', '--dither', 'none', '-o', name]).status, 0);
    const { frames, rgbAt, sound } = readMedia(at(name));
    assert.deepEqual(
      [frames.length, rgbAt(9, 9)[0] > 225, rgbAt(9, 9, -1)[2] > 225, Boolean(sound)],
      [count, true, true, count === 60],
    );
  }
});

test('a batch takes any name, goes on past a bad file and names it', () => {
  const { at, run } = workplace();
  const names = ['a b', '#1', '100%25', '写真', "it's (2)"];
  for (const name of names) cpSync(at('small.png'), at(`${name}.png`));
  writeFileSync(at('broken.png'), 'not a picture');
  const { status, stderr } = run([
    'broken.png',
    'gone.png',
    ...names.map((name) => `${name}.png`),
    '--palette',
    'brand.gpl',
    '-o',
    'out/',
  ]);
  assert.equal(status, 1);
  assert.match(
    stderr,
    /^retro-media: broken.png: It is not a picture.*\nretro-media: gone.png: There is no such file.\n$/,
  );
  assert.deepEqual(readdirSync(at('out')).sort(), names.map((name) => `${name}.png`).sort());
  for (const name of names)
    assert.equal(colorsOf(readMedia(at(`out/${name}.png`)).frames[0]), '1b1035ff ffd9a0ff');
});

test('mistakes are refused with their cause, and nothing is written', () => {
  const { cwd, at, run } = workplace();
  cpSync(at('small.png'), at('photo.png'));
  const before = readdirSync(cwd);
  for (const [words, expected, env] of [
    ['small.png -o ./small.png', /would overwrite the input/],
    ['small.png -o .', /would overwrite the input/],
    ['photo.jpg photo.png -o out/', /"photo.jpg" and "photo.png" would both become/],
    ['small.png -o out.tiff', /Use png, webp, gif, webm, mp4/],
    ['small.png', /Say where to write/],
    ['small.png --palete mono -o out.png', /--palete/],
    ['small.png --dither wavy -o out.png', /dither.*"wavy"/],
    ['small.png --preset gamebo -o out.png', /preset.*"gamebo"/],
    ['small.png --palette gone.gpl -o out.png', /no file "gone.gpl"/],
    ['small.png --width wide -o out.png', /width: wide/],
    ['small.png -o out.png', /does not exist. Install Chrome/, { CHROME_PATH: '/no/browser' }],
    ['small.png -o out.png', /The browser "\/bin\/false" stopped/, { CHROME_PATH: '/bin/false' }],
  ]) {
    const { status, stderr } = run(words, env);
    assert.match(stderr, expected);
    assert.equal(status, 1);
  }
  assert.deepEqual(readdirSync(cwd), before);
  assert.deepEqual(readFileSync(at('small.png')), readFileSync('test/fixtures/quadrants.png'));
});

test('the help lists every picture option', async () => {
  const { pictureOptionNames, attributeOf } = await importSource('src/core/options/table.ts');
  const { stdout } = workplace().run('--help');
  assert.deepEqual(
    pictureOptionNames.filter((name) => !stdout.includes(`  --${attributeOf(name)} `)),
    [],
  );
});

const isLinux = process.platform === 'linux';

test('a terminal gets progress', { skip: !isLinux }, () => {
  const { cwd } = workplace();
  assert.match(runIn(cwd, `script -qec "${BIN} clip.webm -o out.gif" /dev/null`), /1\/1 \d+% clip.webm/);
});

test(
  'it serves only what was named, and Ctrl-C leaves no browser and no file',
  { skip: !isLinux },
  async () => {
    const { cwd, at } = workplace();
    ffmpeg([
      ...'-f lavfi -i testsrc=s=320x240:d=120 -pix_fmt yuv420p -preset ultrafast'.split(' '),
      at('long.mp4'),
    ]);
    mkdirSync(at('tmp'));
    const before = readdirSync(cwd);
    // The browser's profile is made in TMPDIR, so its processes can be told from all others.
    const browsers = () => spawnSync('pgrep', ['-af', at('tmp')], { encoding: 'utf8' }).stdout;
    const child = spawn(BIN, ['long.mp4', '-o', 'out.gif'], {
      cwd,
      env: { ...process.env, TMPDIR: at('tmp') },
    });
    const exit = once(child, 'exit');
    await until(() => browsers().includes('--type=renderer'), 'its page opens');
    const [page] = /http:\/\/127\.0\.0\.1:\d+\/[\w-]{36}\//.exec(browsers());
    const statuses = ['', '/', '/command-page.js', 'photo.jpg', '..%2fpackage.json'].map(
      async (path) => (await fetch(new URL(path, page))).status,
    );
    assert.deepEqual(await Promise.all(statuses), [200, 404, 404, 404, 404]);
    child.kill('SIGINT');
    assert.deepEqual(await exit, [130, null]);
    await until(() => !browsers(), 'its browser has gone');
    assert.deepEqual(readdirSync(cwd), before);
  },
);

test("the manual's build script runs, and ends by itself", () => {
  const { cwd, at } = workplace();
  writeFileSync(at('build.mjs'), /```js\n(.*?)```/s.exec(readFileSync('docs/command.md', 'utf8'))[1]);
  runIn(cwd, 'node build.mjs');
  const card = readMedia(at('site/card.png'));
  assert.deepEqual(
    [card.width, colorsOf(card.frames[0]), existsSync(at('site/clip.gif'))],
    [1200, '1b1035ff ffd9a0ff', true],
  );
});

test('installing brings no browser', () => {
  const megabytes = parseInt(runIn(project, 'du -sm node_modules'));
  assert.ok(megabytes < 40, `${megabytes} MB`);
});
