// retro-media bake and bake(), installed outside the checkout, with no browser to be had.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { serveFolder } from '../../scripts/serve.mjs';
import { readPng } from '../pages/support.mjs';
import { root, runIn, tarball } from './packed.mjs';

const project = join(root, 'bake');
fs.mkdirSync(project);
fs.writeFileSync(join(project, 'package.json'), '{}');
runIn(project, `npm install ${tarball}`);
const BIN = join(project, 'node_modules/.bin/retro-media');
const { bake } = await import(pathToFileURL(join(project, 'node_modules/retro-media/lib/node.js')));

const flat = (background) =>
  sharp({ create: { width: 120, height: 80, channels: 3, background } })
    .png()
    .toBuffer();
const [DARK, LIGHT] = await Promise.all(['#111', '#eee'].map(flat));
const PHOTO = await sharp('stories/media/sunset.jpg').resize(240).jpeg({ quality: 95 }).toBuffer();
const MONO = 'palette="#000 #fff" dither="none"';
const tag = (child, look = MONO) => `<retro-image ${look}>${child}</retro-image>`;
const image = (src, look) => tag(`<img src="${src}" width="120">`, look);

/** A new folder whose `site` has these files, and ways to bake and read it. */
function workplace(files) {
  const cwd = fs.mkdtempSync(join(project, 'work-'));
  const at = (name = '') => join(cwd, 'site', name);
  function write(all = files) {
    for (const [name, content] of Object.entries(all)) {
      fs.mkdirSync(dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), content);
    }
  }
  write();
  const read = (name = 'index.html') => fs.readFileSync(at(name), 'utf8');
  return {
    cwd,
    at,
    write,
    read,
    run: (...words) =>
      spawnSync(BIN, ['bake', ...words], {
        cwd,
        encoding: 'utf8',
        env: { ...process.env, CHROME_PATH: '/no/browser' },
      }),
    bake: (options) => bake(at(), { cache: join(cwd, 'cache'), ...options }),
    /** The colours of each baked `src` or `poster` on a page, in order. */
    colors: (name) =>
      Array.from(read(name).matchAll(/ (?:src|poster)="[^"]*(_retro\/[^"]+)"/g), ([, file]) =>
        readPng(fs.readFileSync(at(file)))
          .colors()
          .join(),
      ),
    /** Every file, with the time of its last change. */
    state: () =>
      fs
        .readdirSync(at(), { recursive: true })
        .sort()
        .map((name) => [name, fs.lstatSync(at(name)).mtimeMs]),
  };
}

/** Takes out all that the baker adds, and puts the address back. */
const unbaked = (html, src) =>
  html.replace(/ (original|srcset|sizes)="[^"]*"| baked='[^']*'/g, '').replace(/"[^"]*_retro\/[^"]*"/g, src);

test('it changes only what it bakes, says what it saved, and a second run changes nothing', () => {
  const html = `\uFEFF<!DOCTYPE html>\r\n<P CLASS=a>1 < 2 &amp é<!-- ${image('photo.jpg')} -->\r\n<script>'${image('photo.jpg')}'</script><template>${image('photo.jpg')}</template><textarea>${image('photo.jpg')}</textarea><img src=photo.jpg>`;
  const own = `<RETRO-IMAGE\tpreset=ink ><img alt='a "b" > c'\r\n src=photo.jpg width=240 /></RETRO-IMAGE>`;
  const { at, read, run, state } = workplace({
    'index.html': html + own,
    'plain.html': html,
    'photo.jpg': PHOTO,
  });
  fs.chmodSync(at('index.html'), 0o640);
  const { status, stdout, stderr } = run('site');
  assert.deepEqual([status, stderr], [0, '']);
  assert.ok(read().startsWith(html));
  assert.deepEqual([unbaked(read().slice(html.length), 'photo.jpg'), read('plain.html')], [own, html]);
  assert.deepEqual(
    [fs.readFileSync(at('photo.jpg')), fs.statSync(at('index.html')).mode & 0o777],
    [PHOTO, 0o640],
  );

  const file = fs.readFileSync(at(/ src="(_retro[^"]+)"/.exec(read())[1]));
  assert.deepEqual([readPng(file).width, readPng(file).colors(), file[24]], [240, ['#1c1a24', '#f6f1e5'], 1]);
  assert.equal(
    stdout.match(/[\d,]+(?= bytes)/)[0].replace(',', ''),
    String(PHOTO.length < 10_000 ? PHOTO.length : file.length),
  );
  assert.match(stdout, /^Baked 1 picture, and changed 1 page\. .* saved\.\n$/);
  for (const name of fs.readdirSync(at('_retro')))
    assert.equal(
      name,
      `photo.${createHash('sha256')
        .update(fs.readFileSync(at(`_retro/${name}`)))
        .digest('hex')
        .slice(0, 12)}.png`,
    );

  const before = state();
  assert.match(run('site').stdout, /changed 0 pages/);
  assert.deepEqual(state(), before);
});

test('the cache serves a clean build in another place, and never a changed picture or a damaged entry', async () => {
  const files = { 'index.html': image('a.png'), 'a.png': DARK };
  const [first, second] = [workplace(files), workplace(files)];
  const cache = join(first.cwd, 'cache');
  await first.bake();
  const [entry] = fs.readdirSync(cache).map((name) => join(cache, name));
  const { ino } = fs.statSync(entry);
  await second.bake({ cache });
  assert.deepEqual(
    [second.read(), fs.statSync(entry).ino, fs.readdirSync(cache).length],
    [first.read(), ino, 1],
  );

  fs.truncateSync(entry, fs.statSync(entry).size - 5);
  fs.rmSync(second.at('_retro'), { recursive: true });
  await second.bake({ cache });
  assert.deepEqual(
    second.state().map(([name]) => name),
    first.state().map(([name]) => name),
  );
  second.write({ 'a.png': LIGHT });
  await second.bake({ cache });
  assert.deepEqual([first.colors(), second.colors()], [['#000000'], ['#ffffff']]);
});

test('a cache that cannot be written is only a warning', async () => {
  const site = workplace({ 'index.html': image('a.png'), 'a.png': DARK });
  const { baked, warnings } = await site.bake({ cache: site.at('a.png/cache') });
  assert.deepEqual([baked, warnings.length], [1, 1]);
  assert.match(warnings[0].message, /cache could not be written/);
});

test('attributes overrule inline styles, and those the flags, which also stand for what only a page knows', async () => {
  const { bake, colors, cwd, run } = workplace({
    'index.html': `${image('a.png', '')}<p style="color:red; /* ; */ --retro-palette: #00f !important">${image('a.png', '')}${image('a.png', 'palette="lime"')}</p>
      ${image('a.png', 'palette="var(--brand)"')}${image('a.png', 'preset="our-own"')}${image('a.png', 'palette="url(p/a%20b.hex)"')}`,
    'p/a b.hex': 'ff00ff\n',
    'a.png': DARK,
  });
  await bake({ palette: '#f00' });
  assert.deepEqual(colors(), ['#ff0000', '#0000ff', '#00ff00', '#ff0000', '#ff0000', '#ff00ff']);
  fs.writeFileSync(join(cwd, 'brand.gpl'), 'GIMP Palette\n255 255 0\n');
  run('site', '--palette', 'brand.gpl');
  assert.deepEqual(colors(), ['#ffff00', '#0000ff', '#00ff00', '#ffff00', '#ffff00', '#ff00ff']);
});

test('it follows <base>, a sub-path, and names in any spelling, and answers each address in its own form', async () => {
  const names = [
    'caf%C3%A9%20%26%20b.png',
    'café &amp; b.png',
    ' ./x/../caf&eacute; %26 b.png?v=1#top ',
    '写真.png',
    '100%.png',
  ];
  const { bake, read, colors } = workplace({
    'a b/ü/index.html': `<base href="/blog/img/">${names.map((name) => image(name)).join('')}`,
    'post/index.html': ['../img/100%25.png', '/blog/img/写真.png', 'https://example.org/blog/img/写真.png']
      .map((name) => image(name))
      .join(''),
    'img/café & b.png': DARK,
    'img/写真.png': LIGHT,
    'img/100%.png': DARK,
  });
  const { live } = await bake();
  assert.match(live[0].message, /add --base \/blog\/\.$/);
  assert.deepEqual((await bake({ base: 'https://example.org/blog' })).live, []);
  assert.deepEqual(colors('a b/ü/index.html'), ['#000000', '#000000', '#000000', '#ffffff', '#000000']);
  const foldersIn = (name) => Array.from(read(name).matchAll(/ src="([^"]*\/)/g), ([, folder]) => folder);
  assert.deepEqual(new Set(foldersIn('a b/ü/index.html')), new Set(['../_retro/']));
  assert.deepEqual(foldersIn('post/index.html'), [
    '../_retro/',
    '/blog/_retro/',
    'https://example.org/blog/_retro/',
  ]);
});

for (const [encoding, encode, head] of [
  ['windows-1252', (text) => Buffer.from(text, 'latin1'), '<meta charset="iso-8859-1">'],
  ['utf-16le', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), ''],
  ['utf-16be', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(), ''],
]) {
  test(`a page in ${encoding} stays so`, async () => {
    const [before, after] = [`${head}<p>déjà`, '<p>über'];
    const { bake, at } = workplace({ 'index.html': encode(before + image('é.png') + after), 'é.png': DARK });
    assert.deepEqual([(await bake()).baked, (await bake()).changedPages], [1, 0]);
    const text = new TextDecoder(encoding).decode(fs.readFileSync(at('index.html')));
    assert.equal(unbaked(text, '"é.png"'), before + image('é.png') + after);
  });
}

test('each `media` of a <picture> is baked from its own largest file, and a poster keeps its size', async () => {
  const { bake, read, at, colors } = workplace({
    'index.html': `${tag(`<picture><source media="(max-width: 500px)" srcset="light.png"><source type="image/webp" srcset="small.png 60w, dark.png 120w" sizes="120px"><img src="small.png" srcset="small.png 60w,\ndark.png 120w" sizes="120px"></picture>`)}
      <retro-video ${MONO}><video src="clip.webm" poster="light.png" width="60"></video></retro-video>`,
    'dark.png': DARK,
    'light.png': LIGHT,
    'small.png': LIGHT,
  });
  await bake();
  const shown = Array.from(read().matchAll(/ srcset="([^ ]+)/g), ([, file]) =>
    readPng(fs.readFileSync(at(file)))
      .colors()
      .join(),
  );
  assert.deepEqual(
    [shown, colors()],
    [
      ['#ffffff', '#000000', '#000000'],
      ['#000000', '#ffffff'],
    ],
  );
  assert.match(read(), /<source type="image\/png" srcset="[^"]+" sizes="120px">/);
  const poster = readPng(fs.readFileSync(at(/<video src="clip.webm" poster="([^"]+)"/.exec(read())[1])));
  assert.deepEqual([poster.width, poster.height], [120, 80]);
});

test('--select wraps each plain picture once, and other flags bake it again', async () => {
  const { bake, read, colors } = workplace({
    'index.html': `<img src="a.png"><article><img src="a.png"><picture><img src="a.png"></picture>${image('a.png')}<img src="gone.png"><video><img src="a.png"></video></article>`,
    'a.png': DARK,
  });
  const { baked, live } = await bake({ select: 'article img', palette: '#f00' });
  assert.deepEqual([baked, live.length, colors()], [3, 1, ['#ff0000', '#ff0000', '#000000']]);
  await bake({ select: 'article img', palette: '#00f' });
  assert.deepEqual(colors(), ['#0000ff', '#0000ff', '#000000']);
  assert.equal(
    read()
      .match(/<\/?[\w-]+/g)
      .join(''),
    '<img<article<retro-image<link<img</retro-image<retro-image<picture<img</picture</retro-image<retro-image<img</retro-image<img<video<img</video</article',
  );
});

test('baking again keeps what was edited in the baked page', async () => {
  const { bake, read, write, colors } = workplace({
    'index.html': image('a.png'),
    'a.png': DARK,
    'b.png': LIGHT,
  });
  const edit = async (pattern, text) => (
    write({ 'index.html': read().replace(pattern, text) }),
    await bake(),
    colors()
  );
  await bake();
  await edit(/ sizes="[^"]*"/, ' sizes="25vw"');
  assert.deepEqual(await edit('original="a.png"', 'original="b.png"'), ['#ffffff']);
  assert.deepEqual(await edit(/ src="[^"]*"/, ' src="a.png"'), ['#000000']);
  assert.match(read(), /original="a\.png".* sizes="25vw"/);
  assert.equal((await bake()).changedPages, 0);
});

test('what it cannot bake is left as it is, with its line and the reason, and nothing is fetched', async (context) => {
  let requests = 0;
  const server = await serveFolder('.', () => void requests++);
  context.after(server.close);
  const cases = [
    [image(`${server.origin}/test/fixtures/quadrants.png`), /another host/],
    [image('a.png', `palette="url(${server.origin}/p.gpl)"`), /another host/],
    [image('missing.png'), /"missing.png" is not in the folder\.$/],
    [image('../../secret.png'), /not in the folder/],
    [image('..%2Fsecret.png'), /leads out of the folder/],
    [image('link.png'), /leads out of the folder/],
    [image('data:image/png;base64,AAAA'), /data: address/],
    [image('moving.gif'), /animated/],
    [image('logo.svg'), /SVG/],
    [image('text.png'), /kind of picture/],
    [image('a.png', 'preset="ascii"'), /Characters/],
    [image('a.png', 'amount="0.5"'), /shows the original/],
    [image('a.png', 'palette="var(--x)"'), /as a flag/],
    [image('a.png', 'palette="url(text.png)"'), /palette .* cannot be used/],
    [image('a.png', 'resolution="5000x5000"'), /limit is 4096/],
    [image('a.png', 'original="b.png"'), /has the look already/],
    [tag('<img>'), /from a script/],
    [tag('<img src="a.png" data-src="b.png">'), /from a script/],
    [tag('<img src="a.png"><img src="a.png">'), /several/],
    [tag(''), /no <img>/],
  ];
  const html = cases.map(([markup]) => markup).join('\n');
  const site = workplace({
    'index.html': html,
    'a.png': DARK,
    'text.png': 'Not found',
    'moving.gif': fs.readFileSync('test/fixtures/blink.gif'),
    'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    '../secret.png': DARK,
    '../outside/page.html': image('/a.png'),
  });
  fs.symlinkSync('../secret.png', site.at('link.png'));
  fs.symlinkSync('../outside', site.at('linked'));
  const { baked, live } = await site.bake();
  assert.deepEqual(
    [baked, site.read(), site.read('../outside/page.html'), requests],
    [0, html, image('/a.png'), 0],
  );
  assert.deepEqual(
    live.map(({ line }) => line),
    cases.map((_, at) => at + 1),
  );
  live.forEach(({ message }, at) => assert.match(message, cases[at][1]));
  const { status, stderr } = site.run('site');
  assert.equal(status, 0);
  assert.match(stderr, /^retro-media: index\.html:8 \(moving\.gif\): Not baked\. It is animated\.$/m);
});

test('it warns of a missing look, a preloaded original and a file that grew', async () => {
  const site = workplace({
    'index.html': `<link rel="preload" as="image" href="a.png">\n${image('b.jpg', '')}\n${image('a.png', 'preset="halftone"')}`,
    'a.png': await sharp(await flat('#888'))
      .png({ palette: true })
      .toBuffer(),
    'b.jpg': PHOTO,
  });
  const { warnings } = await site.bake();
  assert.deepEqual(
    warnings.map(({ line, message }) => [line, /default|larger|preload/.exec(message)[0]]),
    [
      [2, 'default'],
      [3, 'larger'],
      [3, 'preload'],
    ],
  );
});

for (const [words, message] of [
  [[], /Name one folder/],
  [['nowhere'], /no folder "nowhere"/],
  [['site/empty'], /no HTML file/],
  [['site', '--preset', 'nope'], /preset="nope" is not valid/],
  [['site', '--select', 'a['], /"a\[" is not one/],
  [['site', '--palette', 'https://example.org/a.gpl'], /fetches nothing/],
  [['site', '-o', 'out'], /Unknown option '-o'\. See retro-media bake --help/],
]) {
  test(`bake ${words.join(' ')} is refused before anything is written`, () => {
    const { run, state } = workplace({ 'index.html': image('a.png'), 'a.png': DARK, 'empty/a.txt': '' });
    const before = state();
    const { status, stderr } = run(...words);
    assert.deepEqual([status, state()], [1, before]);
    assert.match(stderr, message);
  });
}

test('it writes nothing through a _retro that leads elsewhere', async () => {
  const site = workplace({ 'index.html': image('a.png'), 'a.png': DARK, '../outside/keep': '' });
  fs.symlinkSync('../outside', site.at('_retro'));
  await assert.rejects(site.bake(), /is a link or a file/);
  assert.deepEqual(fs.readdirSync(site.at('../outside')), ['keep']);
});

test('a run that is cancelled leaves every page whole, and the next one finishes', async () => {
  const numbers = Array.from({ length: 12 }, (_, at) => at);
  const pageOf = (at) => image('a.png', `palette="#000 #fff" exposure="${at + 1}"`);
  const site = workplace({
    ...Object.fromEntries(numbers.map((at) => [`${at}.html`, pageOf(at)])),
    'a.png': DARK,
  });
  const cancelling = new AbortController();
  const onProgress = ({ baked }) => baked === 4 && cancelling.abort();
  await assert.rejects(site.bake({ signal: cancelling.signal, onProgress }), { name: 'AbortError' });
  assert.deepEqual(
    numbers.map((at) => unbaked(site.read(`${at}.html`), '"a.png"')),
    numbers.map(pageOf),
  );
  const { baked, changedPages } = await site.bake();
  assert.ok(baked === 12 && changedPages >= 9 && changedPages < 12, `${changedPages} pages were left`);
  assert.deepEqual(
    site.state().filter(([name]) => name.includes('.retro-media')),
    [],
  );
});

test('a terminal is shown the progress', { skip: process.platform !== 'linux' }, () => {
  const { cwd } = workplace({ 'index.html': image('a.png'), 'a.png': DARK });
  assert.match(
    runIn(cwd, `script --quiet --command '${BIN} bake site' /dev/null`),
    /0\/1 pages, 1 baked: index\.html/,
  );
});
