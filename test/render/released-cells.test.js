// A released page keeps its cells. The pictures in released-cells/ are those of the build of 25ace0e, and never change.
import { decode } from 'fast-png';
import { imageMarkup, render } from '../support/page.js';
import { expectSamePicture, paint, pixelAt, random, scenery } from '../support/pictures.js';
import { encode } from '../support/png.js';
import { RELEASED } from './released-cells.js';

const next = random(11);
const smooth = scenery(192, 128);
const PICTURE = paint(192, 128, (x, y) => {
  const inDisc = Math.hypot(x - 60, y - 50) < 30;
  const color = inDisc ? [225, 170, 140] : pixelAt(smooth, x, y).slice(0, 3);
  return [...color.map((byte) => byte + 24 * (next() - 0.5)), x > 180 && y > 100 ? 0 : 255];
});

/** Not through a canvas, which would round the colour of translucent cells. */
const releasedCells = async (name) =>
  decode(await (await fetch(`/test/render/released-cells/${name}.png`)).arrayBuffer());

describe('the cells of the first release', () => {
  let url;
  before(async () => (url = URL.createObjectURL(new Blob([await encode(PICTURE)], { type: 'image/png' }))));

  for (const [name, look] of Object.entries(RELEASED)) {
    it(look || 'the default look', async () => {
      const expected = await releasedCells(name);
      for (const renderer of ['gpu', 'cpu'])
        expectSamePicture(
          await (await render(imageMarkup(url, `renderer="${renderer}" ${look}`))).toImageData(),
          expected,
        );
    });
  }
});
