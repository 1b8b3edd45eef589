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

export async function cold({ inFreshBrowser }, figure) {
  const timeOf = (body) => () =>
    inFreshBrowser(body, async (page) =>
      (await page.waitForFunction('globalThis.shownAt', { polling: 500 })).jsonValue(),
    );

  const one = await medians(
    ['released', 'ours'].map((side) => timeOf(elementsPage(side, 1, ''))),
    ROUNDS,
  );
  figure('one picture: ms for the release and for ours', one);
  figure('one picture: times sooner', one[0] / one[1], { least: 1.5 });

  const pages = [...['released', 'ours'].map((side) => elementsPage(side, 48, THUMBNAIL)), paperPage(48)];
  const [released, ours, paper] = await medians(pages.map(timeOf), ROUNDS);
  figure('48 thumbnails: ms for the release, ours and Paper', [released, ours, paper]);
  figure('48 thumbnails: times sooner than the release', released / ours, { least: 2 });
  figure('48 thumbnails: times sooner than Paper', paper / ours);
}
