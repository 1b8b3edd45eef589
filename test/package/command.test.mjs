// The command and retro-media/node, installed outside the checkout. ffmpeg reads what they write.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { importSource } from '../../scripts/describe/import-source.mjs';
import { ffmpeg, readMedia } from '../pages/read-media.mjs';
import {
  assertSamePicture,
  cellsIn,
  open,
  readPng,
  rendered,
  SCRIPT,
  shoot,
  until,
} from '../pages/support.mjs';
import { root, runIn, tarball } from './packed.mjs';
import { BIN, colorsOf, NO_BROWSER, OUTSIDE, PHOTO, project, workplace } from './workplace.mjs';

for (const [flags, look] of [
  ['--preset ink', 'preset="ink"'],
  ['--enhance --palette auto(8) --dither atkinson', 'enhance palette="auto(8)" dither="atkinson"'],
  ['--preset nes --screen crt', 'preset="nes" screen="crt"'],
  ['--inks cmyk --pixel-size 5', 'inks="cmyk" pixel-size="5"'],
  ['--pixel-size 0.25rem', 'pixel-size="4"'],
  ['--mark ".:#" --pixel-size 8', `mark='".:#"' pixel-size="8" style="font-family: monospace"`],
]) {
  test(`the cells and the shown picture equal the element's, with ${flags}`, async (context) => {
    const { at, run, succeed } = workplace();
    const env = /--mark|em$/.test(flags) ? {} : NO_BROWSER;
    const { status, stderr } = run(`photo.jpg ${flags} --width 400 --scale 1 -o cells.png`, env);
    assert.equal(status, 0);
    assert.match(stderr, /--(screen|inks|mark)/.test(flags) ? /^[^\n]*plain cells.*add --shown.\n$/ : /^$/);
    succeed(`photo.jpg ${flags} --width 400 -o shown.webp`, env);
    const page = await open(
      context,
      `${SCRIPT}<retro-image renderer="cpu" ${look}><img src="/${PHOTO}" width="400" style="display: block"></retro-image>`,
    );
    await rendered(page);
    assertSamePicture(context, readMedia(at('cells.png')), await cellsIn(page));
    assertSamePicture(context, readMedia(at('shown.webp')), await shoot(page, 'img'));
  });
}

const UNCHANGED = 'palette="none" dither="none" alpha="keep" resolution="source"';
const listed = (folder) =>
  existsSync(join(OUTSIDE, folder))
    ? readdirSync(join(OUTSIDE, folder))
        .filter((name) => /\.(png|jpg)$/.test(name))
        .map((name) => join(OUTSIDE, folder, name))
    : [];

test('with no browser, pictures are turned and their colours read as on a page', async (context) => {
  const { at, succeed } = workplace();
  await sharp('test/fixtures/quadrants.png')
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 95 })
    .toFile(at('turned.jpg'));
  const fixtures = ['cmyk.jpg', 'profile.jpg', 'still.webp'].map((name) => resolve('test/fixtures', name));
  const inputs = [at('turned.jpg'), ...fixtures, ...listed('png'), ...listed('exif')];
  const flags = UNCHANGED.replace(/(\w+)="(\w+)"/g, '--$1=$2').split(' ');
  succeed([...inputs, ...flags, ...'--scale 1 --background white -o out/'.split(' ')], NO_BROWSER);
  const page = await open(context, '');
  for (const input of inputs) {
    // The browser's own canvas, with none of our code.
    const plain = await page.evaluate(
      async (base64) => {
        const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]), {
          premultiplyAlpha: 'none',
        });
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', {
          willReadFrequently: true,
        });
        Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, image.width, image.height);
        pen.drawImage(image, 0, 0);
        return new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer()).toBase64();
      },
      readFileSync(input, 'base64'),
    );
    const written = readPng(readFileSync(at(`out/${parse(input).name}.png`)));
    // 16 bits and a gamma are rounded at other steps.
    assertSamePicture(
      { name: `${context.name} ${parse(input).name}` },
      written,
      readPng(Buffer.from(plain, 'base64')),
      2,
    );
  }
  assert.deepEqual([readMedia(at('out/turned.png')).width, inputs.length > 3], [48, true]);
});

test('with no browser, an animated GIF, WebP or APNG keeps every frame', () => {
  const { at, succeed } = workplace();
  // A blue square steps to the right, below a red bar, on nothing.
  const colorAt = (x, y, frame) =>
    y < 2 ? 'ff0000ff' : y >= 6 && y <= 9 && x >> 2 === frame + 1 ? '0000ffff' : 'clear';
  for (const type of ['gif', 'webp', 'png']) {
    succeed(
      [resolve(`test/fixtures/steps.${type}`), '--palette', 'red blue', '--pixel-size', '1', '-o', 'out.gif'],
      NO_BROWSER,
    );
    const { frames, durations } = readMedia(at('out.gif'));
    assert.deepEqual(durations, [0.2, 0.2, 0.2, 0.2], type);
    frames.forEach((frame, index) => {
      const pixels = frame
        .toString('hex')
        .match(/.{8}/g)
        .map((pixel) => (pixel.endsWith('00') ? 'clear' : pixel));
      assert.deepEqual(
        pixels,
        pixels.map((_, place) => colorAt(place % 24, Math.floor(place / 24), index)),
        `${type} ${index}`,
      );
    });
  }
});

test('with no browser, every preset that has no characters is drawn', async () => {
  const { builtInPresets } = await importSource('src/core/options/presets.ts');
  const { cwd, at } = workplace();
  const presets = Object.keys(builtInPresets).filter(
    (name) => !/ascii|"/.test(builtInPresets[name].mark ?? ''),
  );
  const script = `import { convert } from 'retro-media/node';
    for (const preset of ${JSON.stringify(presets)}) await convert('photo.jpg', preset + '.png', { preset, width: 320 });`;
  writeFileSync(at('all.mjs'), script);
  runIn(cwd, 'node all.mjs', NO_BROWSER);
  const files = presets.map((preset) => readPng(readFileSync(at(`${preset}.png`))));
  assert.deepEqual(
    files.filter((file) => file.width !== 320 || file.colors().length < 2),
    [],
  );
  assert.equal(new Set(files.map(({ data }) => Buffer.from(data).toString('base64'))).size, 30);
});

test('with no browser, a batch writes its pictures, names its clip, and warns of a file that is cut off', () => {
  const { at, run } = workplace();
  writeFileSync(at('cut.jpg'), readFileSync(PHOTO).subarray(0, 30_000));
  writeFileSync(
    at('disc.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="0.5in"><circle r="30"/></svg>',
  );
  const { status, stderr } = run(
    'clip.webm small.png cut.jpg disc.svg --format png --width 96 -o out/',
    NO_BROWSER,
  );
  assert.match(
    stderr,
    /^(retro-media: (cut.jpg: The file is cut off|disc.svg: With no browser).*\n){2}retro-media: clip.webm: It is a clip.*Install Chrome.*\n$/,
  );
  assert.deepEqual(
    [status, readdirSync(at('out')).sort(), readMedia(at('out/disc.png')).height],
    [1, ['cut.png', 'disc.png', 'small.png'], 48],
  );
});

test('an SVG is drawn by the browser where there is one, with all of its CSS', () => {
  const { at, succeed } = workplace();
  writeFileSync(
    at('flag.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" style="--ink:#00f"><rect width="9" height="9" style="fill:var(--ink)"/></svg>',
  );
  succeed('flag.svg --palette none -o out.png');
  assert.equal(colorsOf(readMedia(at('out.png')).frames[0]), '0000ffff');
});

test('what a GIF leaves open stays clear, and an animation that is cut off is not passed over', () => {
  const { at, run, succeed } = workplace();
  // Two pixels wide, with one red pixel on the right and no transparent colour.
  const parts = ['474946383961 0200 0100 800000 ff0000 000000', '2c 0100 0000 0100 0100 00 0202440100 3b'];
  writeFileSync(at('half.gif'), Buffer.from(parts.join('').replaceAll(' ', ''), 'hex'));
  succeed('half.gif --palette none --pixel-size 1 -o out.png', NO_BROWSER);
  assert.equal(readMedia(at('out.png')).data.toString('hex'), '00000000ff0000ff');
  for (const type of ['gif', 'png']) {
    writeFileSync(at(`cut.${type}`), readFileSync(`test/fixtures/steps.${type}`).subarray(0, -30));
    assert.match(run(`cut.${type} -o out.gif`, NO_BROWSER).stderr, /cut off or damaged/);
  }
});

test('a signal stops a picture while it is drawn, and an animation reports that it is done', () => {
  const { cwd } = workplace();
  // Drawn to its end, this picture would take many minutes.
  const script = `import { convert } from 'retro-media/node';
    const slow = { colorCell: '1x1 4', palette: 'nes', pixelSize: 1, width: 4000, signal: AbortSignal.timeout(500) };
    const shares = [];
    await convert(${JSON.stringify(resolve('test/fixtures/blink.gif'))}, 'out.gif', { onProgress: ({ share }) => shares.push(share) });
    console.log(await convert('photo.jpg', 'out.png', slow).catch(({ name }) => name), shares.join());`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd,
    encoding: 'utf8',
    timeout: 60_000,
  });
  assert.match(stdout, /^TimeoutError 0,0.25\d*,0.7[45]\d*,1\n$/);
});

test('on twelve cores, each thread writes the same picture, with no word', () => {
  const { at, succeed } = workplace();
  const names = Array.from({ length: 12 }, (_, number) => `${number}.png`);
  for (const name of names) cpSync(at('small.png'), at(name));
  writeFileSync(at('cores.cjs'), "require('node:os').availableParallelism = () => 12;");
  succeed([...names, '-o', 'out/'], { ...NO_BROWSER, NODE_OPTIONS: '--require ./cores.cjs' });
  assert.equal(new Set(names.map((name) => readFileSync(at(`out/${name}`), 'hex'))).size, 1);
});

test('a signal cancels a batch, which then writes no more', () => {
  const { cwd, at } = workplace();
  const names = Array.from({ length: 40 }, (_, number) => `${number}.png`);
  for (const name of names) cpSync(at('small.png'), at(name));
  const script = `import { readdirSync } from 'node:fs';
    import { convert } from 'retro-media/node';
    const stop = new AbortController();
    const options = { signal: stop.signal, onFile: () => stop.abort('enough') };
    console.log(await convert(${JSON.stringify(names)}, 'out/', options).catch(String), readdirSync('out').length);`;
  writeFileSync(at('cancel.mjs'), script);
  const [reason, count] = runIn(cwd, 'node cancel.mjs', NO_BROWSER).trim().split(' ');
  assert.deepEqual([reason, readdirSync(at('out')).length, count < 40], ['enough', Number(count), true]);
});

test('without sharp, the browser draws, and where there is none the cure is named', () => {
  const cwd = join(root, 'no-sharp');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  runIn(cwd, `npm install --omit=optional ${tarball}`);
  const command = `npx --no retro-media ${resolve('test/fixtures/quadrants.png')} --palette blue -o out.png`;
  assert.throws(() => runIn(cwd, command, NO_BROWSER), /npm install sharp/);
  runIn(cwd, command);
  assert.equal(colorsOf(readMedia(join(cwd, 'out.png')).frames[0]), '0000ffff');
});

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
    ['small.png -o out.tiff', /Use png, webp, gif, apng, bmp, svg, ans, txt, webm, mp4/],
    ['small.png', /Say where to write/],
    ['small.png --palete mono -o out.png', /--palete/],
    ['small.png --dither wavy -o out.png', /dither.*"wavy"/],
    ['small.png --preset gamebo -o out.png', /preset.*"gamebo"/],
    ['small.png --palette gone.gpl -o out.png', /no file "gone.gpl"/],
    ['small.png --size 800 -o out.png', /size: 800 is not valid/],
    ['small.png --size 8x8 --width 8 -o out.png', /Leave out one/],
    ['small.png --fit crop -o out.png', /fit: crop .* cover/],
    ['small.png --rotate 45 -o out.png', /rotate: 45 .* 90, 180 or 270/],
    ['small.png --panel spectra -o out.png', /panel: spectra .* spectra6/],
    ['small.png --panel bwr --palette mono -o out.png', /bwr has 3 inks/],
    ['small.png --preview -o out.png', /preview is for a panel/],
    ['small.png --plates -o out/', /Plates need inks/],
    ['small.png --palette mono --recolor cga -o out.png', /recolor lists 4 colours, and the palette has 2/],
    ['small.png --recolor redd -o out.png', /recolor: redd/],
    ['small.png --loop 1.5 -o out.gif', /loop: 1.5/],
    ['small.png --loop -o out.gif', /--loop needs a value/],
    ['small.png --format ansi', /"ansi" is not a format/],
    ['small.png --panel thermal --size 4x6in -o out.png', /size is its pixels/],
    ['small.png -o -', /--format png/],
    ['small.png photo.jpg --format png -o -', /takes one file/],
    ['small.png --field clouds -o out.png', /field is for a backdrop/],
    ['small.png --seed 3 -o out.png', /seed is for a backdrop/],
    ['--field url(small.png) -o out.png', /Name it as the input/],
    ['-o out.png', /Name at least one/],
    ['*.tif -o out/', /\*.tif: There is no such file/],
    ['photo.jpg --inks cmyk --pixel-ratio 16 --plates -o out/', /limit is 16384 .* pixel ratio/],
    ['small.png --width wide -o out.png', /width: wide/],
    ['small.png --palette redd -o out.png', /^retro-media: palette="redd" is not valid/, NO_BROWSER],
    ['small.png --background nope -o out.png', /^retro-media: background: "nope" is not valid/, NO_BROWSER],
    ['small.png --pixel-size 1em -o out.png', /pixel-size="1em" is not valid/, NO_BROWSER],
    [
      'small.png --preset ascii -o out.png',
      /Characters .* need a browser.*does not exist. Install Chrome/,
      NO_BROWSER,
    ],
    ['small.png -o out.mp4', /small.png: Video is written by a browser.*Install Chrome/, NO_BROWSER],
    ['clip.webm -o out.gif', /clip.webm: It is a clip.*Install Chrome/, NO_BROWSER],
    [
      'small.png --renderer gpu -o out.png',
      /The browser "\/bin\/false" stopped/,
      { CHROME_PATH: '/bin/false' },
    ],
  ]) {
    const { status, stderr } = run(words, env);
    assert.match(stderr, expected);
    assert.equal(status, 1);
  }
  assert.deepEqual(readdirSync(cwd), before);
  assert.deepEqual(readFileSync(at('small.png')), readFileSync('test/fixtures/quadrants.png'));
});

test('the help fits one screen, and on request lists every picture option', async () => {
  const { pictureOptionNames, attributeOf } = await importSource('src/core/options/table.ts');
  const { run } = workplace();
  const lines = run('--help').stdout.trimEnd().split('\n');
  assert.deepEqual([lines.length <= 24, lines.filter((line) => line.length > 80)], [true, []]);
  const { stdout } = run('--help all');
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
    assert.deepEqual([readdirSync(cwd), readdirSync(at('tmp'))], [before, []]);
  },
);

test("the manual's use of render() runs", () => {
  const { cwd, at } = workplace();
  writeFileSync(at('card.mjs'), /```js\n(.*?)```/s.exec(readFileSync('docs/render.md', 'utf8'))[1]);
  runIn(cwd, 'node card.mjs', NO_BROWSER);
  const card = readMedia(at('card.png'));
  assert.deepEqual([card.width, card.height, colorsOf(card.frames[0])], [1200, 630, '1c1a24ff f6f1e5ff']);
});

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
  // Half of this is sharp. A browser is 350.
  assert.ok(megabytes < 60, `${megabytes} MB`);
});
