// sizes.json records the gzipped bytes of script that typical pages fetch, so that growth shows in a review.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { open, QUADRANTS, rendered, SCRIPT } from '../pages/support.mjs';

const RECORD = 'test/package/sizes.json';
const UNRECORDED_GROWTH = 0.05;

const picture = (look) => `<retro-image ${look}><img src="${QUADRANTS}"></retro-image>`;
const PAGES = {
  'a picture in c64': picture('preset="c64"'),
  'an enhanced picture in three colours': picture('enhance palette="#1b1035 #e8507a #ffd9a0"'),
  'a diffused picture in its own colours': picture('palette="auto" dither="floyd-steinberg"'),
  'a halftone that dissolves': picture('preset="halftone" fade="dissolve"'),
  'a baked picture': picture('preset="ink" original="/photo.jpg"'),
  'a video': '<retro-video><video src="/test/fixtures/quadrants.webm" preload="auto"></video></retro-video>',
  'a backdrop': '<retro-backdrop style="height: 90px"></retro-backdrop>',
  'a picture behind text': `<retro-backdrop field="url(${QUADRANTS})" style="height: 90px"></retro-backdrop>`,
  'a headline': '<retro-html palette="#1b1035 #e8507a #ffd9a0"><h1>Hello</h1></retro-html>',
};

const recorded = JSON.parse(readFileSync(RECORD, 'utf8'));

for (const [name, markup] of Object.entries(PAGES)) {
  test(`the scripts for ${name} have not outgrown their record`, async (context) => {
    const paths = new Set();
    const prepare = (page) => page.on('request', (request) => paths.add(new URL(request.url()).pathname));
    await rendered(await open(context, SCRIPT + markup, { prepare }));
    const scripts = [...paths].filter((path) => path.startsWith('/dist/'));
    assert.ok(scripts.includes('/dist/retro-media.js'), 'its requests were seen');
    const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0);
    context.diagnostic(`${bytes} bytes in ${scripts.length} files`);
    if (process.env.RETRO_RECORD)
      writeFileSync(RECORD, `${JSON.stringify(Object.assign(recorded, { [name]: bytes }), null, 2)}\n`);
    assert.ok(
      bytes < recorded[name] * (1 + UNRECORDED_GROWTH),
      `It fetches ${bytes} bytes, and the record is ${recorded[name]}. If that is meant, run again with RETRO_RECORD=1.`,
    );
  });
}

test('no script that draws must wait for another before it runs', () => {
  const names = readdirSync('dist').filter((name) => /^retro-media(?!-export).*\.js$/.test(name));
  const importsAnother = (name) =>
    ts
      .createSourceFile(name, readFileSync(`dist/${name}`, 'utf8'), ts.ScriptTarget.Latest)
      .statements.some(({ moduleSpecifier }) => moduleSpecifier);
  assert.ok(names.includes('retro-media-enhance.js'));
  assert.deepEqual(names.filter(importsAnother), []);
});
