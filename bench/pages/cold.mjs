// From the start of navigation to the frame after the last picture is drawn.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { medians } from '../page/timing.js';
import { CACHE, OTHER, PAPER, pictureUrl, SIDES } from './site.mjs';

const ROUNDS = 5;
const THUMBNAIL = 'width="160" height="120" style="object-fit:cover"';

// The second frame cannot start until the first has been painted.
const FINISH = `globalThis.finish = () => requestAnimationFrame(() => requestAnimationFrame(() => (globalThis.shownAt = performance.now())));`;

const images = (count, attributes) =>
  Array.from({ length: count }, (_, at) => `<img src="${pictureUrl(at)}" ${attributes}>`);

export const elementsPage = (side, count, attributes, look = 'pixel-size="4"') =>
  `<script>${FINISH} let left = ${count}; document.addEventListener('${side === 'bare' ? 'load' : 'retro-load'}', () => --left || finish(), true);</script>${SIDES[side]}` +
  images(count, attributes)
    .map((image) => `<retro-image ${look}>${image}</retro-image>`)
    .join('');

const paperPage = (count) => `<div hidden>${images(count, THUMBNAIL).join('')}</div><script type="module">
  import { mountPaper } from '${PAPER}';
  ${FINISH}
  const mounts = await Promise.all([...document.images].map((image) => image.decode().then(() => mountPaper(image, { width: 160, height: 120 }))));
  while (mounts.some(({ canvasElement }) => canvasElement.width !== 160)) await new Promise(requestAnimationFrame);
  finish();</script>`;

/** Each case's page for a side, and how many times sooner than b9a0940 it should be. */
const CASES = {
  enhance: [
    (side) => elementsPage(side, 1, '', 'enhance palette="#1b1035 #e8507a #ffd9a0" pixel-size="2"'),
    2.5,
  ],
  c64: [(side) => elementsPage(side, 1, '', 'palette="c64"'), 1.5],
  thumbnails: [(side) => elementsPage(side, 48, THUMBNAIL), 3],
};

export async function cold({ builds, inFreshBrowser }, figure) {
  const timeOf = (body) => () =>
    inFreshBrowser(body, async (page) =>
      (await page.waitForFunction('globalThis.shownAt', { polling: 500 })).jsonValue(),
    );
  for (const [name, [pageOf, least]] of Object.entries(CASES)) {
    const peers = name === 'thumbnails' ? [paperPage(48)] : [];
    const times = await medians([...[...builds, 'bare'].map(pageOf), ...peers].map(timeOf), ROUNDS);
    figure(`${name}: ms for ${[...builds, 'bare', ...peers.map(() => 'Paper')].join(', ')}`, times);
    if (builds[1]) figure(`${name}: times sooner than the other build`, times[1] / times[0], { least });
  }
}

const reporting = (
  name,
  body,
) => `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${body}<script>
  const timer = setInterval(() => {
    if (!globalThis.shownAt) return;
    clearInterval(timer);
    const gl = document.createElement('canvas').getContext('webgl');
    const renderer = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
    fetch('/done', { method: 'POST', body: JSON.stringify({ name: '${name}', ms: Math.round(shownAt), renderer }) });
  }, 500);</script>`;

/** Writes the same pages as files, for a machine with a GPU and no Node. Open each in a new browser, as `?enhance-ours`. */
export function coldSite({ builds }, figure) {
  const folder = `${CACHE}/cold`;
  const copy = (from, to) => cpSync(from, `${folder}/${to}`, { recursive: true });
  rmSync(folder, { recursive: true, force: true });
  copy('dist', 'dist');
  if (builds[1]) copy(OTHER, OTHER);
  for (let at = 0; at < 48; at++) copy(`${CACHE}/picture.${pictureUrl(at).split('.')[1]}`, pictureUrl(at));
  // The browser's own start is not the page's cost.
  writeFileSync(
    `${folder}/index.html`,
    '<script>setTimeout(() => location.assign(`${location.search.slice(1)}.html`), 1500)</script>',
  );
  for (const [name, [pageOf]] of Object.entries(CASES))
    for (const side of [...builds, 'bare'])
      writeFileSync(`${folder}/${name}-${side}.html`, reporting(`${name}-${side}`, pageOf(side)));
  figure('written to', folder);
}
