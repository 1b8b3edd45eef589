// A released page keeps its cells. The fingerprints were taken from the build of 25ace0e, and never change.
import { expect } from '@open-wc/testing';
import { imageMarkup, render } from '../support/page.js';
import { encode } from '../support/png.js';
import { paint, pixelAt, random, scenery } from '../support/pictures.js';
import { RELEASED } from './released-cells.js';

const next = random(11);
const smooth = scenery(192, 128);
const PICTURE = paint(192, 128, (x, y) => {
  const inDisc = Math.hypot(x - 60, y - 50) < 30;
  const color = inDisc ? [225, 170, 140] : pixelAt(smooth, x, y).slice(0, 3);
  return [...color.map((byte) => byte + 24 * (next() - 0.5)), x > 180 && y > 100 ? 0 : 255];
});

async function fingerprint({ width, height, data }) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  return `${width}x${height} ${btoa(String.fromCharCode(...digest.subarray(0, 9)))}`;
}

describe('the cells of the first release', () => {
  let url;
  before(async () => (url = URL.createObjectURL(new Blob([await encode(PICTURE)], { type: 'image/png' }))));

  for (const [look, expected] of Object.entries(RELEASED)) {
    it(look || 'the default look', async () => {
      const element = await render(imageMarkup(url, look));
      expect(await fingerprint(await element.toImageData())).to.equal(expected);
    });
  }
});
