import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { origin, visit } from '../support.mjs';

export const storyIds = Object.keys(JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries);

export const READY = ':is(retro-image, retro-video, retro-canvas, retro-backdrop, retro-html):state(ready)';
export const STAGED = 'playground-stage > :first-child';
export const PREVIEW = '#storybook-preview-iframe';

export const addressOf = async (path) => `${await origin()}/storybook-static/${path}`;

/** The story as a whole page. `rest` follows its id in the address. */
export async function openStory(context, id, rest = '', options) {
  const page = await visit(context, await addressOf(`iframe.html?id=${id}${rest}`), options);
  await page.waitForSelector(id.startsWith('recipes') ? '.recipe iframe' : READY);
  return page;
}

export async function frameIn(parent, selector) {
  await parent.waitForFunction(
    (frame, ready) => document.querySelector(frame)?.contentDocument?.querySelector(ready),
    {},
    selector,
    READY,
  );
  return (await parent.$(selector)).contentFrame();
}

/** Waits for `read` to give `expected`. */
export async function becomes(read, expected) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100))
    if (isDeepStrictEqual(await read(), expected)) return;
  assert.deepEqual(await read(), expected);
}

/** Holds a scene at one moment, so that only an option can change its picture. */
export const holdTime = (page) =>
  page.evaluateOnNewDocument(() => {
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (step) => request(() => step(2000));
  });

export const stagedColors = (page) => () => page.$eval(STAGED, ({ colors }) => colors.join(' '));

export const textOf = (page, selector) => () => page.$eval(selector, ({ textContent }) => textContent.trim());

/** Opens Copy, and gives one of its texts. */
export async function snippetOf(page, name) {
  await page.$eval('#copy', (popover) => popover.togglePopover(true));
  await page.$eval(STAGED, (element) => element.whenRendered());
  await page.waitForSelector(`[data-snippet=${name}]`);
  return textOf(page, `[data-snippet=${name}]`)();
}

export const press = (page, label) =>
  page.$$eval(
    'button',
    (buttons, text) =>
      buttons.find((button) => (button.ariaLabel ?? button.textContent.trim()) === text).click(),
    label,
  );

export async function enter(page, selector, text) {
  await page.$eval(selector, (field) => {
    field.closest('details')?.setAttribute('open', '');
    field.focus();
    field.select();
  });
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

export const drop = (page, name, content, type = '') =>
  page.evaluate(
    (name, base64, type) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name, { type }));
      document.body.dispatchEvent(
        Object.defineProperty(new Event('drop', { bubbles: true }), 'dataTransfer', { value: dataTransfer }),
      );
    },
    name,
    Buffer.from(content).toString('base64'),
    type,
  );
