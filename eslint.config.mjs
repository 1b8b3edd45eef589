import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src/, and of the two that have layers within. Each may import only from those after it. */
const LAYERS = {
  src: 'entries components hosts surfaces dom core',
  'src/hosts': 'node portable',
  'src/hosts/browser': 'export scene element html page sources runtime stages worker',
  'src/core': 'baked encode stages picture options panel files dither palette color util',
};
/** The one folder that may import each library. */
const LIBRARIES = { lit: 'components', regl: 'surfaces/gpu', 'node:.*': 'hosts/node', sharp: 'hosts/node' };
/** These run anywhere. tsconfig.core.json keeps the DOM's types from them too. */
const PORTABLE = ['src/core', 'src/surfaces/cpu', 'src/surfaces/caching.ts', 'src/hosts/portable'];
const PAGE_ONLY = '(^|/)(dom|gpu|components|entries)/|hosts/browser/|^(\\.\\./)+browser/';

const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);

function importsOf(folder) {
  const patterns = Object.entries(LIBRARIES)
    .filter(([, owner]) => !isIn(folder, `src/${owner}`))
    .map(([library, owner]) => ({
      regex: `^${library}(/|$)`,
      message: `Only src/${owner} knows ${library}.`,
    }));
  for (const [parent, names] of Object.entries(LAYERS)) {
    const layers = names.split(' ');
    const at = layers.findIndex((layer) => isIn(folder, `${parent}/${layer}`));
    // The command's page draws with the elements themselves.
    if (at > 0 && folder !== 'src/hosts/node/browser/page.ts')
      patterns.push({
        regex: `^(\\.\\./)+(${layers.slice(0, at).join('|')})/`,
        message: `${folder} lies below that layer.`,
      });
  }
  if (PORTABLE.some((portable) => isIn(folder, portable)))
    patterns.push({ regex: PAGE_ONLY, message: `${folder} must run with no page.` });
  return { files: [folder, `${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** A later one overrules an earlier, so each comes after the folder that holds it. */
const FOLDERS = [
  ...Object.entries(LAYERS).flatMap(([parent, names]) => names.split(' ').map((name) => `${parent}/${name}`)),
  ...PORTABLE.slice(1),
  ...['src/surfaces/gpu', 'src/hosts/node/browser/page.ts'],
];

const everywhere = { ...globals.builtin, ...globals['shared-node-browser'] };
const ofOneHost = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in everywhere),
);

export default defineConfig(
  globalIgnores(['dist', 'lib', 'storybook-static', 'bench/site', '.cache']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    // Interfaces and namespaces merge, which is how types are added to the DOM and to frameworks.
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
    },
  },
  FOLDERS.map(importsOf),
  {
    files: PORTABLE.flatMap((path) => [path, `${path}/**`]),
    rules: { 'no-restricted-globals': ['error', ...ofOneHost, 'navigator', 'localStorage'] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/only-throw-error': ['error', { allowThrowingUnknown: true }] },
  },
);
