// The package, installed outside the checkout, and folders to run its command in.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, runIn, tarball } from './packed.mjs';

export const project = join(root, 'command');
mkdirSync(project);
writeFileSync(join(project, 'package.json'), '{}');
runIn(project, `npm install ${tarball}`);
export const BIN = join(project, 'node_modules/.bin/retro-media');
export const PHOTO = 'stories/media/sunset.jpg';
export const NO_BROWSER = { CHROME_PATH: '/no/browser' };
export const OUTSIDE = resolve(process.env.RETRO_TEST_DATA ?? '../shared/data');

/** As a shell would split them, with ' for quotes. */
const wordsIn = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replace(/^'(.*)'$/, '$1'));

/** A new folder with a photograph, a clip and a palette, and a way to run the command in it. */
export function workplace() {
  const cwd = mkdtempSync(join(project, 'work-'));
  const at = (name) => join(cwd, name);
  cpSync(PHOTO, at('photo.jpg'));
  cpSync('test/fixtures/quadrants.png', at('small.png'));
  cpSync('test/fixtures/rgb.webm', at('clip.webm'));
  writeFileSync(at('brand.gpl'), 'GIMP Palette\n27 16 53\n255 217 160\n');
  const run = (words, env, more) =>
    spawnSync(BIN, Array.isArray(words) ? words : wordsIn(words), {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, ...env },
      ...more,
    });
  function succeed(words, env) {
    const { status, stdout, stderr } = run(words, env);
    assert.deepEqual([status, stdout + stderr], [0, '']);
  }
  return { cwd, at, run, succeed };
}

export const colorsOf = (frame) => [...new Set(frame.toString('hex').match(/.{8}/g))].sort().join(' ');

export const { convert } = await import(pathToFileURL(join(project, 'node_modules/retro-media/lib/node.js')));
