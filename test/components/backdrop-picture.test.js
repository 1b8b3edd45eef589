import { expect } from 'chai';
import { crossOrigin } from '../support/commands.js';
import { failureOf, place, render, renderAll, screenshot, until } from '../support/page.js';
import {
  colorsOf,
  expectSamePicture,
  hex,
  pixelAt,
  QUADRANTS,
  quadrantsOf,
  scenery,
  toUrl,
} from '../support/pictures.js';

const FILE = '/test/fixtures/quadrants.png';
const PURE = 'palette="red lime blue yellow" dither="none"';
const backdrop = (url, look, style = '', children = '') =>
  `<retro-backdrop field="url(${url})" ${look} style="width:120px;height:90px;${style}">${children}</retro-backdrop>`;

describe('a picture as the field of a backdrop', () => {
  it('has the cells of a <retro-image> that covers the same box', async () => {
    const url = toUrl(scenery(240, 90));
    for (const look of ['preset="c64"', 'enhance palette="#1b1035 #e8507a #ffd9a0"', 'match="tone"']) {
      const style = 'object-position:20% 50%';
      const root = await renderAll(`${backdrop(url, look, style)}
        <retro-image ${look}><img src="${url}" width="120" height="90" style="object-fit:cover;${style}"></retro-image>`);
      expectSamePicture(await root.children[0].toImageData(), await root.children[1].toImageData());
    }
  });

  it('lies behind crisp children', async () => {
    const child = '<div style="width:7px;height:5px;background:#123456"></div>';
    const shot = await screenshot(await render(backdrop(FILE, PURE, '', child)));
    expect(quadrantsOf(shot).map(hex)).to.deep.equal(['#ff0000', '#00ff00', '#0000ff', '#ffff00']);
    expect([pixelAt(shot, 6, 4), pixelAt(shot, 7, 4)].map(hex)).to.deep.equal(['#123456', '#ff0000']);
  });

  it('is the plain picture at amount 0', async () => {
    const shot = await screenshot(await render(backdrop(FILE, `${PURE} amount="0"`)));
    expect(quadrantsOf(shot).map(hex)).to.deep.equal(QUADRANTS.map(hex));
  });

  it('can be stated in CSS, and swapped for a generated field and back', async () => {
    const element = await render(
      `<retro-backdrop ${PURE} speed="0" style="height:90px;width:120px;--retro-field:url(${FILE})"></retro-backdrop>`,
    );
    const picture = await element.toImageData();
    expect(quadrantsOf(picture).map(hex)).to.deep.equal(['#ff0000', '#00ff00', '#0000ff', '#ffff00']);
    const generated = await render(
      `<retro-backdrop ${PURE} speed="0" style="height:90px;width:120px"></retro-backdrop>`,
    );
    element.field = 'clouds';
    expectSamePicture(await element.toImageData(), await generated.toImageData());
    element.field = null;
    expectSamePicture(await element.toImageData(), picture);
  });

  it('plays an animation', async () => {
    const element = await render(backdrop('/test/fixtures/blink.gif', 'palette="none"'));
    const seen = new Set();
    await until(async () => seen.add(colorsOf(await screenshot(element)).join()).size > 1, 'it moves');
  });

  it('shows a picture that it may not read as it is, and a colour of the palette for one that is missing', async () => {
    const [foreign, missing] = place(
      backdrop(crossOrigin(FILE), PURE) + backdrop('/no such file.png', 'palette="#102030"'),
    ).children;
    expect((await failureOf(foreign)).code).to.equal('cors');
    await until(
      async () =>
        quadrantsOf(await screenshot(foreign))
          .map(hex)
          .join() === QUADRANTS.map(hex).join(),
      'it shows',
    );
    expect((await failureOf(missing)).message).to.include('no%20such');
    expect(colorsOf(await screenshot(missing))).to.deep.equal(['#102030']);
  });
});
