// Holds the README's least browser versions against MDN's compatibility data, for each API that the elements use.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** What the source cannot show: CSS, events and options. */
const BY_HAND = [
  'css.selectors.state',
  'css.selectors.part',
  'css.selectors.is',
  'css.at-rules.layer',
  'css.at-rules.media.scripting',
  'css.properties.transition-behavior',
  'css.properties.contain',
  'css.properties.overflow.clip',
  'css.properties.image-rendering.pixelated',
  'css.properties.mask-image',
  'css.types.color.color-mix',
  'css.types.clamp',
  'api.Element.transitionrun_event',
  'api.Worker.Worker.ecmascript_modules',
  'javascript.classes.static.initialization_blocks',
  'javascript.operators.import_meta',
];

/** The source checks for these, or only reads them, and does without. */
const OPTIONAL =
  /^api\.(StylePropertyMap|ImageDecoder|ImageTrack|VideoFrame|VideoColorSpace)|\.(computedStyleMap|currentCSSZoom|requestIdleCallback|moveBefore|(request|cancel)VideoFrameCallback|pictureInPictureElement|imageSmoothingQuality|fullscreenElement)$/;

const entryAt = (path) => path.split('.').reduce((entry, key) => entry?.[key], data)?.__compat;

/** Where the data may list a member. TypeScript declares many on mixins, which the data lists under each user. */
const pathsOf = (owners, name) =>
  owners.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner.replace(/^Readonly|Constructor$/, '')}.${name}`,
  ]);

function usedApis() {
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
    '.',
  );
  const program = ts.createProgram(['src/entries/index.ts'], options);
  const checker = program.getTypeChecker();
  const used = new Set();
  function visit(node) {
    const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const receiver = node.parent.name === node && node.parent.expression;
      const owners = receiver
        ? [
            declaration.parent.name?.text,
            checker.getTypeAtLocation(receiver).getNonNullableType().symbol?.name,
            receiver.text,
            'Element',
            'Window',
          ]
        : [];
      const path = [
        ...pathsOf(owners.filter(Boolean), node.text),
        `api.${node.text}`,
        `javascript.builtins.${node.text}`,
      ].find(entryAt);
      if (path) used.add(path);
    }
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  }
  // Exports state their own needs, and say so where one is not met.
  program
    .getSourceFiles()
    .filter(({ fileName }) => /(^|\/)src\/(?!export)/.test(fileName) && !fileName.includes('node_modules'))
    .forEach(visit);
  return [...used];
}

/** The first version with the feature under its own name, with no flag. */
function firstVersion(path, browser) {
  const versions = [entryAt(path).support[browser]]
    .flat()
    .filter(({ prefix, alternative_name: otherName, flags }) => !prefix && !otherName && !flags)
    // Chrome's first :state() took only names that begin with two dashes.
    .filter(({ partial_implementation: isPartial }) => !(isPartial && path.endsWith('.state')))
    .map(({ version_added: version }) => parseFloat(String(version).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

const needed = [...usedApis().filter((path) => !OPTIONAL.test(path)), ...BY_HAND];
const [, ...stated] = /Chrome ([\d.]+), Firefox ([\d.]+) and Safari ([\d.]+\d)/.exec(
  readFileSync('README.md', 'utf8'),
);

['chrome', 'firefox', 'safari'].forEach((browser, at) => {
  test(`${browser} ${stated[at]} is the first that has all that the elements need`, () => {
    assert.ok(needed.includes('api.URL.canParse_static') && needed.length > 200, 'the source was searched');
    const versions = needed.map((path) => [path, firstVersion(path, browser)]);
    assert.deepEqual(
      versions.filter(([, version]) => version > stated[at]),
      [],
    );
    assert.equal(Math.max(...versions.map(([, version]) => version)), Number(stated[at]));
  });
});
