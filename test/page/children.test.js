// Which of several children is drawn.
import { expect } from 'chai';
import { fill, frames, render, replace, untilShowsOnly } from '../support/page.js';
import { colorsOf, flat } from '../support/pictures.js';

const LOOK = 'palette="#f00 #00f" dither="none"';
const image = (color, attributes = '') => `<img src="${flat(color)}" ${attributes}>`;
const cellsOf = async (element) => colorsOf(await element.toImageData()).join();

function recordWarnings() {
  const warnings = [];
  replace(console, 'warn', (_, text) => warnings.push(text));
  return warnings;
}

describe('of several children, the one that the visitor sees is drawn', () => {
  for (const [name, first, second] of [
    ['a blurred placeholder', 'aria-hidden="true" style="position:absolute;filter:blur(4px)"'],
    ['a placeholder, while the picture waits to fade in', 'aria-hidden="true"', 'style="opacity:0"'],
    ['a placeholder that has faded out', 'style="opacity:0"'],
    ['a hidden picture', 'hidden'],
    ['an invisible one', 'style="visibility:hidden"'],
    ['a tracking pixel', 'width="1" height="1"'],
  ]) {
    it(`after ${name}`, async () => {
      const warnings = recordWarnings();
      const element = await render(
        `<retro-image ${LOOK}>${image('#cc0000', first)}${image('#0000cc', second)}</retro-image>`,
      );
      expect([await cellsOf(element), warnings]).to.deep.equal(['#0000ff', []]);
    });
  }

  it('after a spare canvas', async () => {
    const element = await render(
      `<retro-canvas ${LOOK}><canvas style="display:none"></canvas><canvas></canvas></retro-canvas>`,
    );
    fill(element.lastChild.getContext('2d'), [0, 0, 200]);
    expect(await cellsOf(element)).to.equal('#0000ff');
  });

  it('and a class that swaps them is followed', async () => {
    const element = await render(
      `<style>.night .light, div:not(.night) > * > .dark { display: none }</style>
      <retro-image ${LOOK}>${image('#cc0000', 'class="light"')}${image('#0000cc', 'class="dark"')}</retro-image>`,
    );
    for (const [selector, color] of [
      ['.dark', '#0000ff'],
      ['.light', '#ff0000'],
    ]) {
      element.parentElement.classList.toggle('night');
      await untilShowsOnly(element.querySelector(selector), color);
    }
  });

  it("and <retro-video>'s members are that one's", async () => {
    const video = (attributes) =>
      `<video src="/test/fixtures/rgb.webm" preload="auto" ${attributes}></video>`;
    const element = await render(`<retro-video>${video('hidden')}${video('loop')}</retro-video>`);
    expect(element.loop).to.equal(true);
  });
});

it('two real pictures in one element get one warning, and the first is drawn', async () => {
  const warnings = recordWarnings();
  const element = await render(`<retro-image ${LOOK}>${image('#cc0000')}${image('#0000cc')}</retro-image>`);
  element.pixelSize = 2;
  await frames(3);
  expect(await cellsOf(element)).to.equal('#ff0000');
  expect(warnings).to.deep.equal([
    '<retro-image> draws only the first <img> inside it. Give each its own <retro-image>.',
  ]);
});
