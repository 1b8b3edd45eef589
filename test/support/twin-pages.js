// A page is drawn twice: with <picture> around a bright image, and with <retro-image> brightening a dim one.
// The two match only if the output is what shows, and lies exactly where the picture would.
import { expect } from 'chai';
import { isWebKit, TAGS } from './page.js';
import { paint, QUADRANTS, toUrl, withPictures } from './pictures.js';

export const quadrants = (gain) =>
  paint(120, 80, (x, y) => QUADRANTS[(y < 40 ? 0 : 2) + (x < 60 ? 0 : 1)].map((byte) => byte * gain));
const [BRIGHT, DIM] = [toUrl(quadrants(1)), toUrl(quadrants(0.5))];

export const plain = (page) =>
  page.replaceAll('<wrap', '<picture').replaceAll('</wrap', '</picture').replaceAll('SRC', `src="${BRIGHT}"`);
export const retro = (page) =>
  page
    .replaceAll('<wrap', '<retro-image palette="none" pixel-size="1" exposure="2"')
    .replaceAll('</wrap', '</retro-image')
    .replaceAll('SRC', `src="${DIM}"`);

export const boxes = (root) => [
  [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
  ...[root, ...root.querySelectorAll(`:not(picture, ${TAGS})`)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  }),
];

const TOLERANCE = 6;

/** Pixels beside an edge are left out: the browser's scaler and ours blend those differently. */
function mismatchesAwayFromEdges(actual, expected) {
  const { width, height } = expected;
  const [actualWords, words] = [actual, expected].map(({ data }) => new Uint32Array(data.buffer));
  // WebKit clips a canvas at the next whole pixel, which shows past the corner of a fractional box.
  const steps = [-1, 1, -width, width, ...(isWebKit ? [-width - 1] : [])];
  let count = 0;
  for (let at = width + 1; at < width * (height - 1) - 1; at++) {
    if (actualWords[at] === words[at]) continue;
    if (
      [0, 1, 2].every(
        (channel) => Math.abs(actual.data[at * 4 + channel] - expected.data[at * 4 + channel]) <= TOLERANCE,
      )
    )
      continue;
    if (steps.every((step) => words[at + step] === words[at])) count++;
  }
  return count;
}

export const expectSameAwayFromEdges = (actual, expected) =>
  withPictures({ actual, expected, tolerance: TOLERANCE }, () =>
    expect(mismatchesAwayFromEdges(actual, expected), 'pixels that differ').to.equal(0),
  );
