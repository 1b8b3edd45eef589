// dist/ is for script tags, and holds everything. lib/ is for bundlers and Node, and imports its dependencies.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { css } from './scripts/build/css.mjs';
import { glsl } from './scripts/build/glsl.mjs';
import { licenses } from './scripts/build/licenses.mjs';
import { precompiledRegl } from './scripts/build/regl/index.mjs';
import { typescript } from './scripts/build/typescript.mjs';

const ENTRIES = [
  'index',
  'image',
  'video',
  'canvas',
  'backdrop',
  'html',
  'elements',
  'scene',
  'export',
  'render',
];

/** The name in dist/ of a module that the main script loads on demand: that of its file, or of an index's folder. */
const fileOf = (id) => `retro-media-${basename(id.replace(/([\\/]index)?\.ts$/, ''))}.js`;

/**
 * Each stands alone in dist/. Rollup's own chunks would import the main script, which then runs twice at an address
 * such as `retro-media.js?v=2`, and would import each other, which makes a chain of requests.
 */
const ON_DEMAND = new Set(
  readdirSync('src', { recursive: true })
    .filter(
      (file) =>
        file.endsWith('.ts') && !/^(text-imports|entries|hosts.(node|portable|browser.export))\b/.test(file),
    )
    .flatMap((file) =>
      Array.from(readFileSync(`src/${file}`, 'utf8').matchAll(/import\('(\..+?)\.js'\)/g), ([, path]) =>
        resolve('src', dirname(file), `${path}.ts`),
      ),
    ),
);

/** The worker is built before lib/ is. */
const withInlineWorker = {
  name: 'inline-worker',
  load: (id) =>
    id === resolve('src/hosts/browser/worker/inline-source.ts')
      ? `export const inlineSource = ${JSON.stringify(readFileSync('lib/retro-media-worker.js', 'utf8'))};`
      : null,
};

const plugins = () => [
  precompiledRegl(),
  typescript(),
  glsl(),
  css(),
  nodeResolve({ exportConditions: ['browser'] }),
];

const minify = {
  name: 'minify',
  renderChunk: async (code) =>
    (
      await transform(code, {
        minify: true,
        format: 'esm',
        target: 'es2022',
        legalComments: 'none',
        banner: '/*! See LICENSES.txt */',
      })
    ).code,
};

const besideMainScript = {
  name: 'on-demand',
  async resolveDynamicImport(source, importer) {
    const { id } = await this.resolve(source, importer);
    return ON_DEMAND.has(id) ? { id: `./${fileOf(id)}`, external: true } : null;
  },
};

const script = (input, ...files) => ({
  input,
  makeAbsoluteExternalsRelative: false,
  // Only Lit's reactive base class is used, not its templates.
  treeshake: { moduleSideEffects: (id) => !/node_modules.lit(-html|-element)?[\\/]/.test(id) },
  plugins: [besideMainScript, ...plugins(), minify, licenses('dist/LICENSES.txt')],
  output: files.map((file) => ({ file, format: 'es' })),
});

export default [
  script('src/entries/index.ts', 'dist/retro-media.js'),
  script('src/hosts/browser/worker/index.ts', 'dist/retro-media-worker.js', 'lib/retro-media-worker.js'),
  script(
    'src/hosts/browser/worker/cpu-worker.ts',
    'dist/retro-media-cpu-worker.js',
    'lib/retro-media-cpu-worker.js',
  ),
  ...[...ON_DEMAND].map((input) => script(input, `dist/${fileOf(input)}`)),
  script('src/entries/scene.ts', 'dist/retro-media-scene.js'),
  {
    ...script('src/entries/export.ts'),
    preserveEntrySignatures: 'strict',
    output: {
      dir: 'dist',
      entryFileNames: 'retro-media-export.js',
      chunkFileNames: 'retro-media-export-[name].js',
    },
  },
  {
    input: ENTRIES.map((entry) => `src/entries/${entry}.ts`),
    external: /^(lit|pako|fast-png|gifenc|mediabunny|modern-gif|@exodus|@csstools)\b/,
    plugins: [withInlineWorker, ...plugins()],
    output: { dir: 'lib', format: 'es', chunkFileNames: 'chunk-[name].js' },
  },
  {
    input: {
      node: 'src/entries/node.ts',
      command: 'src/hosts/node/command.ts',
      'node-thread': 'src/hosts/node/thread.ts',
    },
    external:
      /^(node:|sharp|pako|fast-png|modern-gif|@exodus|@csstools|parse5|css-select|html-encoding-sniffer)/,
    // Node cannot import gifenc by its names, so it is bundled.
    plugins: [...plugins(), licenses('dist/LICENSES.txt')],
    output: {
      dir: 'lib',
      chunkFileNames: 'node-[name].js',
      banner: ({ name }) => (name === 'command' ? '#!/usr/bin/env node' : ''),
    },
  },
  // The command's page is served beside the scripts of dist/, and draws with those.
  {
    input: 'src/hosts/node/browser/page.ts',
    external: (id) => id.includes('/entries/'),
    makeAbsoluteExternalsRelative: false,
    plugins: [typescript()],
    output: {
      file: 'lib/command-page.js',
      paths: (id) => (id.endsWith('export.js') ? './retro-media-export.js' : './retro-media.js'),
    },
  },
];
