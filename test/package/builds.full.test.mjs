// The real build tools, each as a dev server and as a production build. Their components are the manual's recipes.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveFolder } from '../../scripts/serve.mjs';
import { rendered, shoot, visit } from '../pages/support.mjs';
import { complaintsOf, install, runIn } from './packed.mjs';

const builds = install('test/package/builds');
const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NEXT_TELEMETRY_DISABLED: '1' };

const recipes = readFileSync('docs/recipes.md', 'utf8');
for (const [heading, file] of [
  ['Astro', 'astro/src/components/Photo.astro'],
  ['Tailwind', 'astro/src/components/Card.astro'],
  ['Next.js', 'next/app/Photo.jsx'],
]) {
  mkdirSync(dirname(join(builds, file)), { recursive: true });
  writeFileSync(join(builds, file), /```\w+\n(.*?)```/s.exec(recipes.split(`## ${heading}\n`)[1])[1]);
}
for (const folder of ['plain/public', 'astro/public', 'astro/src/assets', 'next/app'])
  cpSync('stories/media/sunset.jpg', join(builds, folder, 'photo.jpg'));

/** Starts a command that serves at PORT until the test ends. */
async function startServer(context, project, command) {
  const spare = await serveFolder(builds);
  spare.close();
  const server = spawn(`npx ${command.replace('PORT', new URL(spare.origin).port)}`, {
    cwd: join(builds, project),
    env,
    shell: true,
    detached: true,
  });
  context.after(() => server.exitCode ?? process.kill(-server.pid, 'SIGKILL'));
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));
  while (!(await fetch(spare.origin).catch(() => false))) {
    assert.equal(server.exitCode, null, log);
    await sleep(200);
  }
  return spare.origin;
}

async function serveOutput(context, folder) {
  const site = await serveFolder(join(builds, folder));
  context.after(site.close);
  return site.origin;
}

async function openDrawn(context, url) {
  const prepare = (page) => {
    page.setDefaultTimeout(180_000);
    return page.evaluateOnNewDocument(() => {
      globalThis.workerReplies = 0;
      globalThis.Worker = class extends Worker {
        constructor(...parameters) {
          super(...parameters);
          this.addEventListener('message', () => globalThis.workerReplies++);
        }
      };
    });
  };
  const page = await visit(context, url, { prepare });
  await page.waitForSelector('retro-image:state(ready), retro-image:state(error)');
  await rendered(page);
  return page;
}

async function expectDiffusedInWorker(context, url) {
  const page = await openDrawn(context, url);
  const colors = await page.$eval('retro-image', (element) => element.colors);
  assert.deepEqual([colors.length, (await shoot(page, 'img')).colors()], [16, colors.toSorted()]);
  assert.ok(await page.evaluate(() => globalThis.workerReplies >= 2), 'a worker did the work');
  const hasCloak = () =>
    [...document.styleSheets].some(({ cssRules }) =>
      [...cssRules].some(({ cssText }) => cssText.includes('--retro-cloaking')),
    );
  assert.ok(await page.evaluate(hasCloak));
  assert.deepEqual(complaintsOf(page), []);
}

const ESBUILD = 'esbuild main.js --bundle --outdir=public';
for (const { name, project, build, serve, output, path = '/' } of [
  { name: 'Vite dev', project: 'plain', serve: 'vite --host 127.0.0.1 --port PORT' },
  { name: 'Vite build', project: 'plain', build: 'vite build', output: 'dist' },
  {
    name: 'esbuild serve',
    project: 'plain',
    serve: `${ESBUILD} --format=esm --splitting --servedir=public --serve=127.0.0.1:PORT`,
    path: '/esbuild.html',
  },
  {
    name: 'esbuild build',
    project: 'plain',
    build: `${ESBUILD} --minify`,
    output: 'public',
    path: '/esbuild.html',
  },
  { name: 'Astro dev', project: 'astro', serve: 'astro dev --host 127.0.0.1 --port PORT' },
  { name: 'Astro build', project: 'astro', build: 'astro build', output: 'dist' },
  { name: 'Next.js dev', project: 'next', serve: 'next dev --hostname 127.0.0.1 --port PORT' },
  {
    name: 'Next.js build',
    project: 'next',
    build: 'next build',
    serve: 'next start --hostname 127.0.0.1 --port PORT',
  },
  {
    name: 'Next.js build with webpack',
    project: 'next',
    build: 'next build --webpack',
    serve: 'next start --hostname 127.0.0.1 --port PORT',
  },
]) {
  test(`${name} draws palette="auto" with a diffusion dither`, { timeout: 600_000 }, async (context) => {
    if (build) runIn(join(builds, project), `npx ${build}`, env);
    const origin = await (serve
      ? startServer(context, project, serve)
      : serveOutput(context, join(project, output)));
    await expectDiffusedInWorker(context, origin + path);
  });
}

test("the Tailwind recipe's classes shape the child and set the look", async (context) => {
  const page = await openDrawn(context, `${await serveOutput(context, 'astro/dist')}/tailwind/`);
  const shot = await shoot(page, 'img');
  assert.deepEqual([shot.width, shot.height, shot.colorAt(0, 0)], [256, 256, '#ffffff']);
  const { colors, grid } = await page.$eval('retro-image', ({ colors, grid }) => ({ colors, grid }));
  assert.deepEqual([colors.length, grid], [2, { columns: 128, rows: 128 }]);
  assert.ok(colors.includes(shot.colorAt(128, 128)));
});
