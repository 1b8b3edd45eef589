// The markup here is version 1 of the stored format, written out by hand. It must keep working as it is.
import { expect } from 'chai';
import { command, release, toBase64 } from '../support/commands.js';
import {
  failureOf,
  frames,
  pass,
  place,
  record,
  screenshot,
  spy,
  until,
  untilAtRest,
  untilShowsOnly,
} from '../support/page.js';
import {
  colorsOf,
  crop,
  expectSamePicture,
  flat,
  paint,
  pixelAt,
  toImageData,
  toUrl,
} from '../support/pictures.js';

const [BLACK, WHITE] = [0, 255].map((level) => [level, level, level]);
const checks = (width, height, cell) =>
  paint(width, height, (x, y) => ((Math.floor(x / cell) + Math.floor(y / cell)) % 2 ? WHITE : BLACK));
const stripes = (width, height, cell) =>
  paint(width, height, (x) => (Math.floor(x / cell) % 2 ? WHITE : BLACK));
const LOOK = 'palette="#000 #fff" pixel-size="4" dither="none"';
const ATTRIBUTES = { palette: '#000 #fff', 'pixel-size': '4', dither: 'none' };
/** It is light, so drawn live it is all in the palette's last colour, which no baked file is. */
const ORIGINAL = '#ffffc0';

/** Puts a baked picture of 96×64 on the page. It has checks, and its spare file, for half that width, has stripes. */
async function placeBaked({ look = LOOK, style = '', original = {}, spare = {}, stored = {}, markup } = {}) {
  const folder = `/served/${crypto.randomUUID()}`;
  const serve = async (name, url, options) =>
    command('serve', {
      path: `${folder}/${name}`,
      base64: toBase64(new Uint8Array(await (await fetch(url)).arrayBuffer())),
      headers: { 'cache-control': 'max-age=600', 'content-type': 'image/png' },
      ...options,
    });
  await serve('pier.aaaaaaaaaaaa.png', toUrl(checks(96, 64, 4)));
  await serve('pier.bbbbbbbbbbbb.png', toUrl(stripes(12, 8, 1)), spare);
  await serve('pier.png', flat(ORIGINAL, 96, 64), original);
  const [src, file] = [`${folder}/pier.png`, `${folder}/pier.aaaaaaaaaaaa.png`];
  const files = [
    ['aaaaaaaaaaaa', 96, 64, 4, 4],
    ['bbbbbbbbbbbb', 12, 8, 1, 1],
  ];
  const baked = JSON.stringify({
    v: 1,
    attributes: ATTRIBUTES,
    was: [markup?.name === 'video' ? { poster: src } : { src }],
    sets: [{ stem: 'pier', colors: ['#000000', '#ffffff'], files }],
    ...stored,
  });
  const root = place(
    markup?.({ src, file, baked }) ??
      `<retro-image ${look} original="${src}" baked='${baked}'><img src="${file}" srcset="${file} 96w" sizes="48px" alt="" style="display:block;width:96px;${style}"></retro-image>`,
  );
  const element = root.firstChild;
  return { root, element, child: element.firstChild, src, fetches: () => command('count-requests', src) };
}

const isBaked = (element) => element.matches(':state(baked)');

const hoverAt = (x, y) => command('hover', { x: Math.round(x), y: Math.round(y) });

describe('a baked picture', () => {
  const moveAway = () => hoverAt(innerWidth - 1, innerHeight - 1);
  beforeEach(moveAway);
  after(moveAway);

  it('is kept, with no original and no context, and its members and events are those of any element', async () => {
    const contexts = spy(HTMLCanvasElement.prototype, 'getContext');
    const { root, element, child, fetches } = await placeBaked();
    const [loads, resizes] = ['retro-load', 'retro-resize'].map((type) => record(root, type));
    await element.whenRendered();
    await untilAtRest(child);
    expectSamePicture(await screenshot(child), checks(96, 64, 4));
    expectSamePicture(await element.toImageData(), checks(24, 16, 1));
    expectSamePicture(await toImageData(await element.toBlob({ scale: 2 })), checks(48, 32, 2));
    expectSamePicture(await toImageData(await element.toBlob({ shown: true })), checks(96, 64, 4));
    const { exportGif } = await import('../../dist/retro-media-export.js');
    expectSamePicture(await toImageData(await exportGif(element, { scale: 1 })), checks(24, 16, 1));
    expect([element.grid, element.colors, isBaked(element)]).to.deep.equal([
      { columns: 24, rows: 16 },
      ['#000000', '#ffffff'],
      true,
    ]);
    expect([loads.length, resizes.length, await fetches()]).to.deep.equal([1, 1, 0]);
    expect(contexts.filter(({ parameters }) => parameters[0] !== '2d')).to.deep.equal([]);
  });

  it('takes the file that suits its box, or its cell size', async () => {
    const { element, child, fetches } = await placeBaked({ style: 'width:48px' });
    await element.whenRendered();
    expectSamePicture(await screenshot(child), stripes(48, 32, 4));
    child.style.width = '96px';
    element.pixelSize = 8;
    await element.whenRendered();
    expectSamePicture(await screenshot(child), stripes(96, 64, 8));
    expect(await fetches()).to.equal(0);
  });

  for (const [width, keeps] of [
    [81, false],
    [82, true],
    [110, true],
    [112, false],
  ]) {
    it(`is ${keeps ? 'kept' : 'drawn live'} where its cells are ${Math.round((100 * width) / 96)}% of their size`, async () => {
      const { element, fetches } = await placeBaked({ style: `width:${width}px` });
      await element.whenRendered();
      expect([isBaked(element), await fetches()]).to.deep.equal([keeps, Number(!keeps)]);
      expect(colorsOf(await element.toImageData())).to.deep.equal(
        keeps ? ['#000000', '#ffffff'] : ['#ffffff'],
      );
    });
  }

  it('follows object-fit and object-position', async () => {
    const { root, element, child } = await placeBaked({
      style: 'width:44px;height:64px;object-fit:cover;object-position:right',
    });
    root.style.background = '#f00';
    await element.whenRendered();
    expectSamePicture(
      await screenshot(child),
      crop(checks(96, 64, 4), { x: 52, y: 0, width: 44, height: 64 }),
    );
    child.style.cssText = 'display:block;width:96px;height:80px;object-fit:contain';
    await element.whenRendered();
    const whole = checks(96, 64, 4);
    expectSamePicture(
      await screenshot(child),
      paint(96, 80, (x, y) => (y < 8 || y >= 72 ? [255, 0, 0] : pixelAt(whole, x, y - 8))),
    );
    expect(isBaked(element)).to.equal(true);
  });

  it('gets its screen and its presence from the element, with no original', async () => {
    const { root, element, child, fetches } = await placeBaked({ look: `${LOOK} presence="0"` });
    root.style.background = '#f00';
    await element.whenRendered();
    expect(colorsOf(await screenshot(child))).to.deep.equal(['#ff0000']);
    Object.assign(element, { presence: 1, screen: 'lcd' });
    await element.whenRendered();
    expect(colorsOf(await screenshot(child)).length).to.be.above(2);
    expect([isBaked(element), await fetches()]).to.deep.equal([true, 0]);
  });

  it('stays as it was until the original of another look has come, and is not dithered again', async () => {
    const { root, element, child, src, fetches } = await placeBaked({
      style: 'width:48px',
      original: { held: true },
    });
    const loads = record(root, 'retro-load');
    await element.whenRendered();
    element.palette = '#000 #0f0';
    let isRendered = false;
    const rendered = element.whenRendered().then(() => (isRendered = true));
    await until(fetches, 'the original is asked for');
    await pass(1000);
    expectSamePicture(await screenshot(child), stripes(48, 32, 4));
    expect(isRendered).to.equal(false);
    await release(src);
    await rendered;
    expect([colorsOf(await screenshot(child)), isBaked(element), loads.length]).to.deep.equal([
      ['#00ff00'],
      false,
      1,
    ]);
  });

  it('stays for good if the original fails, with one error', async () => {
    const { root, element, child } = await placeBaked({
      style: 'width:48px',
      original: { status: 404, base64: '' },
    });
    const errors = record(root, 'retro-error');
    await element.whenRendered();
    element.amount = 0;
    const { code, message } = await failureOf(element);
    expect([code, message.includes('pier.png'), element.matches(':state(error)')]).to.deep.equal([
      'media',
      true,
      true,
    ]);
    await pass(1000);
    expectSamePicture(await screenshot(child), stripes(48, 32, 4));
    element.amount = 1;
    await element.whenRendered();
    expect([errors.length, element.matches(':state(error)')]).to.deep.equal([1, false]);
  });

  it('goes live if its spare file is missing', async () => {
    const { element } = await placeBaked({ style: 'width:48px', spare: { status: 404, base64: '' } });
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#ffffff']);
  });

  it('shows the original itself at amount="0"', async () => {
    const { element, child } = await placeBaked({ look: `${LOOK} amount="0"` });
    await element.whenRendered();
    expect(colorsOf(await screenshot(child))).to.deep.equal([ORIGINAL]);
  });

  it('fetches the original as the pointer comes near, only where a fade may want it', async () => {
    const [fading, plain] = [
      await placeBaked({ look: `${LOOK} style="transition:--retro-amount 1s"` }),
      await placeBaked(),
    ];
    await Promise.all([fading, plain].map(({ element }) => element.whenRendered()));
    const { right, bottom } = fading.child.getBoundingClientRect();
    await hoverAt(right + 200, bottom);
    await frames(3);
    expect(await fading.fetches()).to.equal(0);
    await hoverAt(right + 100, bottom);
    await until(fading.fetches, 'the original is asked for');
    await fading.element.whenRendered();
    expect([isBaked(fading.element), await plain.fetches()]).to.deep.equal([true, 0]);
  });

  it('shows the original through a lens', async () => {
    const { element, child } = await placeBaked({ look: `${LOOK} lens="400"` });
    await element.whenRendered();
    expect(isBaked(element)).to.equal(true);
    const { left, top } = child.getBoundingClientRect();
    await hoverAt(left + 40, top + 30);
    await untilShowsOnly(child, ORIGINAL);
  });

  for (const [what, stored, look, keeps] of [
    [
      'the same look in other words',
      {
        attributes: { palette: 'black white' },
        css: { dither: 'off' },
        values: { black: '#000000', white: '#ffffff' },
      },
      LOOK,
      true,
    ],
    ['a flag that the CSS does not bear out', { css: { enhance: '1' } }, LOOK, false],
    ['a wrapper whose look no CSS states', { attributes: undefined, css: ATTRIBUTES }, 'data-retrofy', true],
    [
      'a wrapper whose look CSS changes',
      { attributes: undefined, css: ATTRIBUTES },
      'data-retrofy style="--retro-palette:#001 #fff"',
      false,
    ],
    ['a later version', { v: 2 }, LOOK, false],
    ['a damaged record', { sets: 'none' }, LOOK, false],
  ]) {
    it(`is ${keeps ? 'kept' : 'drawn live'} with ${what}`, async () => {
      const { element } = await placeBaked({ stored, look });
      await element.whenRendered();
      expect(isBaked(element)).to.equal(keeps);
      expect(colorsOf(await element.toImageData())).to.deep.equal(
        keeps ? ['#000000', '#ffffff'] : ['#ffffff'],
      );
    });
  }

  it('is right when a framework puts its own src back, and when that then changes', async () => {
    const { element, child, src, fetches } = await placeBaked();
    await element.whenRendered();
    child.src = src;
    expectSamePicture(await element.toImageData(), checks(24, 16, 1));
    expect(await fetches()).to.equal(0);
    child.src = flat('#202020', 96, 64);
    await untilShowsOnly(child, '#000000');
    expect(child.getAttributeNames()).not.to.include('srcset');
    child.src = src;
    await untilShowsOnly(child, '#ffffff');
  });

  it('lets go of its srcset when src is taken away, or is replaced along with the record', async () => {
    const [emptied, replaced] = [await placeBaked(), await placeBaked()];
    await Promise.all([emptied, replaced].map(({ element }) => element.whenRendered()));
    emptied.child.removeAttribute('src');
    for (const name of ['baked', 'original']) replaced.element.removeAttribute(name);
    replaced.child.src = flat('#202020', 96, 64);
    await untilShowsOnly(replaced.child, '#000000');
    expect(emptied.child.getAttributeNames()).to.have.members(['alt', 'style']);
  });

  it('is drawn from another original that a script names', async () => {
    const { element } = await placeBaked();
    await element.whenRendered();
    element.original = flat('#202020', 96, 64);
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#000000']);
  });

  it('shows as it is where `original` was written by hand, until its cells are read', async () => {
    const markup = ({ src, file }) =>
      `<retro-image ${LOOK} original="${src}"><img src="${file}" style="display:block"></retro-image>`;
    const { element, child, fetches } = await placeBaked({ markup });
    await element.whenRendered();
    expectSamePicture(await screenshot(child), checks(96, 64, 4));
    expect([element.grid, element.matches(':state(ready):state(baked)'), await fetches()]).to.deep.equal([
      { columns: 24, rows: 16 },
      true,
      0,
    ]);
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#ffffff']);
  });

  it('is not dithered once `original` is added to an element that has drawn', async () => {
    const markup = ({ file }) => `<retro-image palette="auto"><img src="${file}"></retro-image>`;
    const { element, src } = await placeBaked({ markup });
    await element.whenRendered();
    element.setAttribute('original', src);
    expect(colorsOf(await element.toImageData())).to.deep.equal([ORIGINAL]);
  });

  it('answers whenRendered() while it is hidden, with no original', async () => {
    const { element, fetches } = await placeBaked({ style: 'display:none' });
    await element.whenRendered();
    expect(await fetches()).to.equal(0);
  });

  it('is kept as a poster, goes live for another look, and gives way to the frames', async () => {
    const video = ({ file, baked }) =>
      `<retro-video ${LOOK} baked='${baked}'><video poster="${file}" preload="none" muted width="96" height="64" style="display:block"></video></retro-video>`;
    const { element, child, fetches } = await placeBaked({ markup: video });
    expectSamePicture(await element.toImageData(), checks(24, 16, 1));
    expect([isBaked(element), await fetches()]).to.deep.equal([true, 0]);
    element.palette = '#000 #0f0';
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#00ff00']);
    element.palette = 'none';
    child.src = '/test/fixtures/quadrants.webm';
    await child.play();
    await until(async () => colorsOf(await element.toImageData()).length >= 4, 'it draws the clip');
  });
});
