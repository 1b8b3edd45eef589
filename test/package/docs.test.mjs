// Runs each example of the README and the docs against the installed package.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { rendered, shoot, visit } from '../pages/support.mjs';
import { apps, complaintsOf, root, run, site } from './installed.mjs';

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const examples = pages
  .filter(({ path }) => path !== 'docs/engines.md')
  .flatMap(({ path, text }) =>
    [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code], at) => ({
      title: `example ${at + 1} of ${path}`,
      language,
      code,
    })),
  )
  // Commands install and test the package, as CI itself does. Diagrams do not run. Other files here run what needs a build tool or Node.
  .filter(
    ({ language, code }) =>
      !['sh', 'text', 'astro', 'jsx'].includes(language) &&
      !/\[--retro-|retro-media\/(node|render)/.test(code),
  );

const ELEMENTS = {
  'retro-image': '<img src="/photo.jpg" alt="">',
  'retro-video': '<video src="/clip.webm" preload="auto"></video>',
  'retro-canvas': '<canvas width="320" height="240"></canvas>',
};
const MOUNT = {
  tsx: "import { createElement } from 'react'; import { createRoot } from 'react-dom/client'; createRoot(app).render(createElement(App));",
  vue: "import { createApp } from 'vue'; createApp(App).mount(app);",
  svelte: "import { mount } from 'svelte'; mount(App, { target: app });",
};

/** Gives the markup and the script of a page that holds the example. */
function pageFor({ language, code }, name) {
  if (language === 'html') {
    const script = code.includes('<script') ? '' : "import 'retro-media';";
    return [code, code.includes('<media-') ? `${script} import 'media-chrome';` : script];
  }
  writeFileSync(join(apps, `${name}.${language}`), code);
  if (language !== 'js')
    return ['<div id="app"></div>', `import App from './${name}.${language}'; ${MOUNT[language]}`];
  const tag = Object.keys(ELEMENTS).find((known) => code.includes(known)) ?? 'retro-image';
  return [`<${tag}>${ELEMENTS[tag]}</${tag}>`, `import 'retro-media'; await import('./${name}.js');`];
}

const runnable = examples.filter(({ language }) => language !== 'json');
for (const name of ['three', 'regl', 'media-chrome'])
  symlinkSync(resolve('node_modules', name), join(apps, 'node_modules', name));
const scripts = runnable.map((example, at) => {
  const [markup, script] = pageFor(example, `example-${at}`);
  writeFileSync(join(apps, `page-${at}.js`), `${script} globalThis.finished = true;`);
  const head = `<!doctype html><meta charset="utf-8"><script type="module" src="built/page-${at}.js"></script>`;
  writeFileSync(join(root, `page-${at}.html`), head + markup);
  return `page-${at}.js`;
});
writeFileSync(
  join(apps, 'examples.config.js'),
  `import config from './vite.config.js';
  export default { ...config, build: { outDir: '../built', target: 'es2022',
    rollupOptions: { input: ${JSON.stringify(scripts)}, output: { entryFileNames: '[name].js' } } } };`,
);
// Vue resolves a template's image at build time.
cpSync('stories/media/sunset.jpg', join(apps, 'public/photo.jpg'));
run('npx vite build --config examples.config.js');
cpSync(join(apps, 'node_modules/retro-media/dist'), join(root, 'dist'), { recursive: true });
cpSync('stories/media/sunset.jpg', join(root, 'photo.jpg'));
cpSync('test/fixtures/noisy.webm', join(root, 'clip.webm'));
writeFileSync(join(root, 'brand.gpl'), 'GIMP Palette\n27 16 53\n255 217 160\n');

runnable.forEach(({ title, code }, at) => {
  test(`${title} runs and draws`, async (context) => {
    const page = await visit(context, `${site.origin}/page-${at}.html`);
    await page.waitForFunction(
      () => globalThis.finished && document.querySelector('img, video, canvas, retro-backdrop, retro-html'),
    );
    await rendered(page);
    assert.deepEqual(complaintsOf(page), []);
    // Nothing draws on the canvas of such an example.
    const isEmptyCanvas = code.includes('retro-canvas') && !code.includes('retro-media/scene');
    if (isEmptyCanvas) return assert.equal(await page.$(':state(ready), :state(error)'), null);
    assert.ok(await page.$(':state(ready)'));
    if (code.includes('autoplay'))
      await page.waitForFunction(() => document.querySelector('video').currentTime > 0);
    assert.equal((await page.$$(':state(ready)')).length, (await page.$$('pierce/#output')).length);
    assert.ok((await shoot(page, 'img, video, canvas, retro-backdrop, retro-html')).colors().length > 1);
  });
});

test('the editor settings name files that the package has', () => {
  const settings = examples.filter(({ language }) => language === 'json');
  const files = settings.flatMap(({ code }) => Object.values(JSON.parse(code)).flat());
  assert.deepEqual(
    files.map((file) => existsSync(join(apps, file))),
    [true, true],
  );
});

test('every link in the docs leads to a file that the package has', () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\(([^)#]+)/g)].map(([, target]) => join(dirname(path), target)),
  );
  assert.deepEqual(
    links.filter((link) => !existsSync(join(apps, 'node_modules/retro-media', link))),
    [],
  );
});

test('the hero preloads just what its look fetches', async (context) => {
  const at = runnable.findIndex(({ code }) => code.includes('modulepreload'));
  const markup = runnable[at].code.replace(/<link rel="modulepreload".*/g, '');
  writeFileSync(join(root, 'hero.html'), `<!doctype html>${markup}`);
  const fetched = [];
  const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
  await rendered(await visit(context, `${site.origin}/hero.html`, { prepare }));
  const partsIn = (text) => text.match(/retro-media-[\w-]+\.js/g).sort();
  assert.deepEqual(partsIn(fetched.join()), partsIn(runnable[at].code));
});
