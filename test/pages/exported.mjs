import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { ffmpeg, readMedia } from './read-media.mjs';
import { open, SCRIPT } from './support.mjs';

// Inside the checkout, so that pages can load from it.
mkdirSync('.cache', { recursive: true });
const folder = mkdtempSync('.cache/export-');
after(() => rmSync(folder, { recursive: true }));

/** Has ffmpeg make a file, and returns its address. */
export function makeFile(name, options) {
  ffmpeg([...options.split(' '), join(folder, name)]);
  return `/${folder}/${name}`;
}

/** Runs `write(element, exports)` in the page, and returns its result. */
export const evaluate = (page, write) =>
  page.evaluate(`(async () => {
    const result = await (${write})(document.querySelector('retro-image, retro-video, retro-canvas, retro-backdrop'), await import('/dist/retro-media-export.js'));
    return result instanceof Blob ? { type: result.type, bytes: new Uint8Array(await result.arrayBuffer()).toBase64() } : result;
  })()`);

export async function inPage(context, markup, write) {
  const page = await open(context, SCRIPT + markup);
  const result = await evaluate(page, write);
  assert.deepEqual(page.problems, []);
  return result;
}

export function readBack({ type, bytes }) {
  const path = join(folder, 'file');
  writeFileSync(path, Buffer.from(bytes, 'base64'));
  return { type, ...readMedia(path) };
}

export const exported = async (...parameters) => readBack(await inPage(...parameters));
