// Many small animated canvases, which share one upload and one canvas to draw on.
import { expect } from 'chai';
import { makeRoom } from '../../src/dom/canvas.ts';
import { crossOrigin } from '../support/commands.js';
import { eventOn, everyFrame, frames, isWebKit, place, screenshot, spy, until } from '../support/page.js';
import { colorsOf, crop, hex, pixelAt } from '../support/pictures.js';

const COUNT = 28;
const colorOf = (at) => hex([8 * at, 255 - 8 * at, at % 2 ? 255 : 0]);

/**
 * Each canvas has its own size and colour, and is transparent on its right. It is stretched only downward, toward its
 * neighbours in the stack: across a transparent edge, drivers round a bilinear tap each in their own way.
 */
async function animateCrowd(options) {
  const widthOf = (at) => 8 + 4 * (at % 3);
  const markup = (_, at) =>
    `<retro-canvas palette="none" pixel-size="1" ${options}><canvas width="${widthOf(at)}" height="${3 + (at % 4)}" style="width:${widthOf(at)}px;height:200px"></canvas></retro-canvas>`;
  const root = place(
    `<div style="display:flex;flex-wrap:wrap">${Array.from({ length: COUNT }, markup).join('')}</div>`,
  );
  const canvases = [...root.querySelectorAll('canvas')];
  const uploads = spy(WebGLRenderingContext.prototype, 'texImage2D');
  everyFrame(() =>
    canvases.forEach((canvas, at) =>
      Object.assign(canvas.getContext('2d'), { fillStyle: colorOf(at) }).fillRect(
        0,
        0,
        canvas.width / 2,
        canvas.height,
      ),
    ),
  );
  const isStack = ({ parameters }) => parameters.at(-1)?.height > 40;
  await until(() => uploads.filter(isStack).length > 10, 'canvases are uploaded together');
  return canvases;
}

async function expectOwnColors(canvases) {
  const page = await screenshot();
  canvases.forEach((canvas, at) => {
    const shown = crop(page, canvas.getBoundingClientRect());
    expect(colorsOf(shown)).to.deep.equal([colorOf(at), '#ffffff']);
    expect(
      [pixelAt(shown, 0, 0), pixelAt(shown, 0, 199), pixelAt(shown, shown.width - 1, 0)].map(hex),
    ).to.deep.equal([colorOf(at), colorOf(at), '#ffffff']);
  });
}

// On two busy cores, WebKitGTK does not reliably keep up with this many streams.
(isWebKit ? describe.skip : describe)('a crowd of animated canvases', () => {
  for (const sample of ['area', 'point']) {
    it(`each show their own picture and none of a neighbour's, with sample="${sample}"`, async () => {
      await expectOwnColors(await animateCrowd(`sample="${sample}"`));
    });
  }

  it('go on when one of them is tainted', async () => {
    const canvases = await animateCrowd('');
    const borrows = ({ parentElement }) => parentElement.shadowRoot.querySelector('canvas').getContext('2d');
    const spoilt = canvases.findLast(borrows);
    const image = Object.assign(new Image(), { src: crossOrigin('/test/fixtures/quadrants.png') });
    await image.decode();
    spoilt.getContext('2d').drawImage(image, 0, 0, 1, 1);
    expect((await eventOn(spoilt.parentElement, 'retro-error')).detail.code).to.equal('cors');
    await frames(5);
    expect(document.querySelectorAll('retro-canvas:state(ready)')).to.have.length(COUNT - 1);
  });
});

it('a scratch canvas is not reallocated for sizes that take turns', () => {
  const canvas = document.createElement('canvas');
  for (const [width, height] of [
    [320, 4000],
    [320, 200],
    [300, 4000],
    [10, 10],
  ]) {
    makeRoom(canvas, { width, height });
    expect([canvas.width, canvas.height]).to.deep.equal([320, 4000]);
  }
  makeRoom(canvas, { width: 4000, height: 10 });
  expect([canvas.width, canvas.height]).to.deep.equal([4000, 10]);
});
