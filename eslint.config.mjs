import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src/. Each may import only from those after it. docs/architecture.md has the picture. */
const LAYERS = (
  'cli entries components export scene element page sources runtime render stages picture options worker files dither ' +
  'palette color util'
).split(' ');

/** The one layer that may import each library. */
const LIBRARIES = { lit: 'components', regl: 'render', 'node:.*': 'cli' };

function importsOf(layer, at) {
  const patterns = Object.entries(LIBRARIES)
    .filter(([, owner]) => owner !== layer)
    .map(([library, owner]) => ({
      regex: `^${library}(/|$)`,
      message: `Only src/${owner} knows ${library}.`,
    }));
  const above = LAYERS.slice(0, at).join('|');
  if (above)
    patterns.push({ regex: `^(\\.\\./)+(${above})/`, message: `src/${layer} lies below that layer.` });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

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
  LAYERS.map(importsOf),
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/only-throw-error': ['error', { allowThrowingUnknown: true }] },
  },
);
