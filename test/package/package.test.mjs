// The package as its users get it: installed outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serveFolder } from '../../scripts/serve.mjs';
import { readPng, rendered, shoot, unlessFull, visit } from '../pages/support.mjs';
import { apps, complaintsOf, root, run, site, tarball } from './installed.mjs';

// Frameworks warn only in their development builds.
run('npx vite build --mode development', apps, { NODE_ENV: 'development' });

/** Uses every part that loads on demand. The page has `element`, `exportGif` and `exportVideo`. */
async function expectAllPartsWork(context, path) {
  const page = await visit(context, site.origin + path);
  await page.waitForFunction(() => globalThis.element);
  const types = await page.evaluate(async () => {
    const { element, exportGif, exportVideo } = globalThis;
    Object.assign(element, {
      pixelSize: 4,
      dither: 'atkinson',
      colorCell: '4x2 2',
      palette: 'url(/picture.png)',
      innerHTML: '<img src="/picture.png">',
    });
    document.body.append(element);
    const files = [await element.toBlob(), await exportGif(element), await exportVideo(element)];
    Object.assign(element, { palette: 'red lime blue yellow', dither: false });
    return files.map(({ type }) => type);
  });
  await rendered(page);
  assert.deepEqual(types, ['image/png', 'image/gif', 'video/webm']);
  assert.deepEqual((await shoot(page, 'img')).colors(), ['#0000ff', '#00ff00', '#ff0000', '#ffff00']);
  assert.deepEqual(complaintsOf(page), []);
}

const SCRIPT_TAG_PAGE = `<!doctype html><script type="module" src="node_modules/retro-media/dist/retro-media.js"></script>
  <script type="module">
    import { exportGif, exportVideo } from './node_modules/retro-media/dist/retro-media-export.js';
    Object.assign(globalThis, { element: document.createElement('retro-image'), exportGif, exportVideo });
  </script><body>`;

test('it works by script tag', (context) => {
  writeFileSync(join(apps, 'tag.html'), SCRIPT_TAG_PAGE);
  return expectAllPartsWork(context, '/apps/tag.html');
});

test('it works through Vite', (context) => expectAllPartsWork(context, '/apps/dist/plain/index.html'));

test('it works through webpack', { skip: unlessFull }, (context) => {
  cpSync(join(apps, 'plain/main.ts'), join(apps, 'entry.js'));
  run('npx webpack ./entry.js --mode production --output-path packed');
  writeFileSync(join(apps, 'packed/index.html'), '<!doctype html><body><script src="main.js"></script>');
  return expectAllPartsWork(context, '/apps/packed/index.html');
});

test('it works when installed from a git URL', { skip: unlessFull }, (context) => {
  const folder = join(root, 'from-git');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'tag.html'), SCRIPT_TAG_PAGE);
  run(`npm install git+${pathToFileURL('.')}`, folder);
  run('npx --no retro-media ../picture.png --palette "#f00 #00f" -o out.png', folder);
  assert.deepEqual(readPng(readFileSync(join(folder, 'out.png'))).colors(), ['#0000ff', '#ff0000']);
  return expectAllPartsWork(context, '/from-git/tag.html');
});

for (const app of ['react', 'vue', 'svelte', 'hydrated']) {
  test(`props and events work in the ${app} app, with no warning`, async (context) => {
    if (app === 'hydrated') {
      run('npx vite build --ssr hydrated/server.js --outDir server');
      const file = join(apps, 'dist/hydrated/index.html');
      writeFileSync(
        file,
        readFileSync(file, 'utf8').replace(/\s*<!--app-->\s*/, run('node server/server.js')),
      );
    }
    const page = await visit(context, `${site.origin}/apps/dist/${app}/index.html`);
    await page.waitForFunction(() => document.querySelector('button')?.textContent === '16');
    for (const ink of ['#ff0000', '#0000ff']) {
      await rendered(page);
      const shot = await shoot(page, 'img');
      assert.ok(shot.colors().includes(ink));
      const quadrant = Array.from({ length: 32 }, (_, x) => [
        shot.colorAt(x, 1),
        shot.colorAt(x, 5),
        shot.colorAt(x, 30),
        shot.colorAt(x, 34),
      ]);
      assert.equal(new Set(quadrant.map(String)).size, 1, 'dither is off');
      await page.click('button');
    }
    assert.deepEqual(await page.$eval('img', (image) => image.getAttributeNames().sort()), ['alt', 'src']);
    assert.deepEqual(complaintsOf(page), []);
  });
}

test('React hydrates a baked page as it is, and then restyles it', async (context) => {
  const folder = join(root, 'baked');
  for (const name of ['hydrated', 'assets'])
    cpSync(join(apps, 'dist', name), join(folder, name), { recursive: true });
  cpSync(join(root, 'picture.png'), join(folder, 'picture.png'));
  assert.match(run(`npx --no retro-media bake ${folder}`), /^Baked 1 picture,/);
  const baked = await serveFolder(
    folder,
    ({ url }, response) => url === '/favicon.ico' && response.writeHead(204).end(),
  );
  context.after(baked.close);
  const page = await visit(context, `${baked.origin}/hydrated/index.html`);
  await page.waitForFunction(() => document.querySelector('button').textContent === '16');
  assert.ok(await page.$(':state(baked)'));
  assert.ok((await shoot(page, 'img')).colors().includes('#ff0000'));
  await page.click('button');
  await rendered(page);
  // Only a development build says this, and nobody bakes one.
  const complaints = complaintsOf(page).filter(
    (text) => !text.startsWith('A tree hydrated but some attributes'),
  );
  assert.deepEqual([(await shoot(page, 'img')).colors(), complaints], [['#000000', '#0000ff'], []]);
});

test('the types hold in TypeScript, React, Vue and Svelte', () => {
  assert.equal(run('npx tsc --skipLibCheck false'), '');
  assert.equal(run('npx vue-tsc --project vue'), '');
  assert.match(
    run('npx svelte-check --workspace svelte --tsconfig tsconfig.json --output machine'),
    /0 ERRORS/,
  );
});

test('every entry point imports in Node', () => {
  const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
    (entry) => !/\*|json|css/.test(entry),
  );
  const script = entries.map((entry) => `await import('retro-media${entry.slice(1)}');`).join('');
  assert.equal(run(`node --input-type=module -e "${script} console.log('imported')"`), 'imported\n');
});

test('dist/ has the licence of each package that is bundled in it', () => {
  const notices = readFileSync(join(apps, 'node_modules/retro-media/dist/LICENSES.txt'), 'utf8');
  for (const name of [
    'regl',
    '@lit/reactive-element',
    'fast-png',
    'fflate',
    'pako',
    'iobuffer',
    'gifenc',
    'modern-gif',
    'mediabunny',
  ]) {
    const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen/i.test(entry));
    assert.ok(notices.includes(readFileSync(`node_modules/${name}/${file}`, 'utf8').trim()), name);
  }
});

test('the package holds its builds and its manual, and nothing else', () => {
  assert.deepEqual(
    readdirSync(join(apps, 'node_modules/retro-media')).filter((name) => name !== 'node_modules'),
    [
      'CHANGELOG.md',
      'CONTRIBUTING.md',
      'LICENSE',
      'README.md',
      'custom-elements.json',
      'dist',
      'docs',
      'lib',
      'package.json',
    ],
  );
});

test('publint and arethetypeswrong pass', () => {
  assert.match(run(`npx publint run ${tarball} --strict`, '.'), /All good/);
  assert.doesNotThrow(() =>
    run(`npx attw ${tarball} --profile esm-only --exclude-entrypoints cloak.css`, '.'),
  );
});
