// From the start of navigation to the frame after the last picture is drawn.
import { medians } from '../page/timing.js';
import { PAPER, pictureUrl, SIDES } from './site.mjs';

const ROUNDS = 3;
const THUMBNAIL = 'width="160" height="120" style="object-fit:cover"';

// The second frame cannot start until the first has been painted.
const FINISH = `globalThis.finish = () => requestAnimationFrame(() => requestAnimationFrame(() => (globalThis.shownAt = performance.now())));`;

const images = (count, attributes) =>
  Array.from({ length: count }, (_, at) => `<img src="${pictureUrl(at)}" ${attributes}>`);

export const elementsPage = (side, count, attributes) =>
  `<script>${FINISH} let left = ${count}; addEventListener('retro-load', () => --left || finish());</script>${SIDES[side]}` +
  images(count, attributes)
    .map((image) => `<retro-image pixel-size="4">${image}</retro-image>`)
    .join('');

const paperPage = (count) => `<div hidden>${images(count, THUMBNAIL).join('')}</div><script type="module">
  import { mountPaper } from '${PAPER}';
  ${FINISH}
  const mounts = await Promise.all([...document.images].map((image) => image.decode().then(() => mountPaper(image, { width: 160, height: 120 }))));
  while (mounts.some(({ canvasElement }) => canvasElement.width !== 160)) await new Promise(requestAnimationFrame);
  finish();</script>`;

export async function cold({ builds, inFreshBrowser }, figure) {
  const timeOf = (body) => () =>
    inFreshBrowser(body, async (page) =>
      (await page.waitForFunction('globalThis.shownAt', { polling: 500 })).jsonValue(),
    );

  const one = await medians(
    builds.map((side) => timeOf(elementsPage(side, 1, ''))),
    ROUNDS,
  );
  figure(`one picture: ms for ${builds.join(', ')}`, one);
  if (one[1]) figure('one picture: times sooner than the other build', one[1] / one[0]);

  const pages = [paperPage(48), ...builds.map((side) => elementsPage(side, 48, THUMBNAIL))];
  const times = await medians(pages.map(timeOf), ROUNDS);
  const [paper, ours, other] = times;
  figure(`48 thumbnails: ms for Paper, ${builds.join(', ')}`, times);
  figure('48 thumbnails: times sooner than Paper', paper / ours);
  if (other) figure('48 thumbnails: times sooner than the other build', other / ours);
}
