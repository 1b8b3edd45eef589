// The manual, as pages of the site.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { violations, visit } from '../support.mjs';
import { addressOf, frameIn, PREVIEW } from './storybook.mjs';

const FOLDER = 'storybook-static/manual';
const pages = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.html'));

test('every page is listed, and every link and picture leads to its place', () => {
  const broken = pages.flatMap((name) => {
    const own = pathToFileURL(`${FOLDER}/${name}`);
    const addresses = readFileSync(own, 'utf8').matchAll(/<(?:a|img|link) [^>]*?(?:href|src)="([^"]*)"/g);
    return Array.from(addresses, ([, address]) => new URL(address, own))
      .filter(({ protocol }) => protocol === 'file:')
      .filter(
        (url) =>
          !existsSync(fileURLToPath(url)) ||
          (url.hash && !readFileSync(url, 'utf8').includes(`id="${url.hash.slice(1)}"`)),
      )
      .map((url) => `${name}: ${url.href.split('/').pop()}`);
  });
  assert.deepEqual(broken, []);
  const listed = readFileSync(`${FOLDER}/index.html`, 'utf8').split('<nav')[1];
  assert.deepEqual(
    pages.filter((name) => !listed.includes(`"${name}"`)),
    [],
  );
  assert.ok(pages.includes('docs/options.html'));
});

test('a stranger lands on the tool, and reads the manual from there on a phone', async (context) => {
  const page = await visit(context, await addressOf(''), {
    prepare: (blank) => blank.setViewport({ width: 360, height: 700 }),
  });
  const tool = await frameIn(page, PREVIEW);
  assert.ok(await tool.$('retro-playground'));
  await page.goto(await tool.$eval('.masthead a', ({ href }) => href));
  await Promise.all([page.waitForNavigation(), page.click('nav [href$="options.html"]')]);
  assert.match(await page.$eval('main', ({ innerText }) => innerText), /^Options\n.*pixel-size\ta number/s);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual([await violations(page, 'html'), page.problems], [[], []]);
});
