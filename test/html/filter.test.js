// What the SVG filter shows, in every engine.
import { expect } from 'chai';
import { serve } from '../support/commands.js';
import { failureOf, isWebKit, place, render, renderAll, screenshot, until } from '../support/page.js';
import {
  BAYER4,
  C64,
  colorsOf,
  crop,
  expectSamePicture,
  hex,
  linear,
  paint,
  pixelAt,
  pixelsOf,
  rgb,
  scenery,
  shareDiffering,
  shareOf,
  toUrl,
} from '../support/pictures.js';
import { withoutHtmlInCanvas } from '../support/stand-ins.js';

const BRAND = ['#1b1035', '#e8507a', '#ffd9a0'];
const [WIDTH, HEIGHT] = [96, 48];

/** Shows each picture through its look, all in one screenshot. */
async function through(cases, ground = '#fff') {
  const one = ([picture, look]) =>
    `<retro-html ${look} style="margin:0 12px 12px 0"><img alt="" style="display:block" src="${toUrl(picture)}"></retro-html>`;
  const root = await renderAll(
    `<div style="display:flex;flex-wrap:wrap;align-items:start;background:${ground}">${cases.map(one).join('')}</div>`,
  );
  await Promise.all([...root.querySelectorAll('img')].map((image) => image.decode()));
  const elements = [...root.querySelectorAll('retro-html')];
  await Promise.all(elements.map((element) => element.whenRendered()));
  const shot = await screenshot(root);
  return elements.map((element) => crop(shot, element.getBoundingClientRect()));
}

const even = (color) => paint(WIDTH, HEIGHT, () => color);
const byCell = (width, height, colorOf) =>
  paint(WIDTH, HEIGHT, (x, y) => colorOf(Math.floor(x / width), Math.floor(y / height)));
const bayer = (column, row) => (BAYER4[row % 4][column % 4] + 0.5) / 16;
/** Greys that lie clear of any threshold of a pattern of 16. */
const greyOf = (column) => [0, 32, 64, 96, 127, 160, 191, 223, 255][Math.floor(column / 4) % 9];

describe('the filter of <retro-html>', () => {
  beforeEach(withoutHtmlInCanvas);

  it('walks a palette by tone, whatever its order, in cells of any size and shape', async () => {
    const sizes = [
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 4],
      [6, 6],
      [4, 2],
      [3, 1],
      [2, 4],
    ];
    const shots = await through(
      sizes.map(([width, height]) => [
        byCell(width, height, (column) => Array(3).fill(greyOf(column))),
        `palette="#ffd9a0 #1b1035 #e8507a" pixel-size="${width}" pixel-aspect="${width / height}"`,
      ]),
    );
    const entryAt = (column, row) =>
      rgb(BRAND[Math.ceil((greyOf(column) * 2) / 255 - bayer(column, row)) + 0]);
    sizes.forEach((size, at) => expectSamePicture(shots[at], byCell(...size, entryAt)));
  });

  it('fills a cell from its middle, or with sample="area" from all of it', async () => {
    const dots = paint(WIDTH, HEIGHT, (x, y) => (x % 3 === 1 && y % 3 === 1 ? [0, 90, 180] : [180, 90, 0]));
    const [point, area] = await through([
      [dots, 'palette="none"'],
      [dots, 'palette="none" sample="area"'],
    ]);
    expectSamePicture(point, even([0, 90, 180]));
    expectSamePicture(area, even([160, 90, 20]), 1);
  });

  it('posterizes each channel, through the pattern or without one', async () => {
    const color = [64, 127, 223];
    const [dithered, plain] = await through([
      [even(color), 'posterize="2 3 2"'],
      [even(color), 'posterize="4" dither="none"'],
    ]);
    const levelsAt = (column, row) => [
      64 / 255 > bayer(column, row) ? 255 : 0,
      128,
      223 / 255 > bayer(column, row) ? 255 : 0,
    ];
    expectSamePicture(dithered, byCell(3, 3, levelsAt));
    expectSamePicture(plain, even([85, 85, 255]));
  });

  it('gives the cells that a picture gets, for each pattern and adjustment', async () => {
    const looks = [
      ...['bayer2', 'bayer8', 'bayer16', 'halftone', 'lines', 'blue-noise', 'matrix(0 2 4, 5 3 1)'].map(
        (name) => `dither="${name}"`,
      ),
      'dither-strength="0.5"',
      'exposure="1.3" contrast="1.4"',
      'gamma="1.8"',
      'saturation="0.3" palette="none" posterize="3"',
      'match="ramp" palette="#fff #f00 #000"',
      `palette="url(${await serve('two.hex', '102030\nf0e0d0\n')})"`,
    ].map((look) => `${look} match="tone" palette="${BRAND.join(' ')}" pixel-size="2"`);
    const small = scenery(WIDTH / 2, HEIGHT / 2);
    const picture = byCell(2, 2, (column, row) => pixelAt(small, column, row));
    const shots = await through(looks.map((look) => [picture, look]));
    const images = await renderAll(
      looks.map((look) => `<retro-image ${look}><img src="${toUrl(picture)}"></retro-image>`).join(''),
    );
    for (const [at, look] of looks.entries()) {
      const cells = await images.children[at].toImageData();
      // A filter holds each step in a byte, so a cell that lies on its threshold may go the other way.
      const differing = shareDiffering(
        shots[at],
        byCell(2, 2, (column, row) => pixelAt(cells, column, row)),
      );
      expect(differing, look).to.be.below(0.025);
    }
  });

  it('blends in light for match="ramp"', async () => {
    const [shot] = await through([[even([188, 188, 188]), 'match="ramp" palette="mono"']]);
    expect(shareOf(shot, '#ffffff')).to.equal(Math.round(linear(188 / 255) * 16) / 16);
  });

  it('draws in currentColor, follows it, and lets the page through transparent', async () => {
    const root = await renderAll(`<div style="background:#0f0;color:#123456">
      <retro-html palette="currentColor transparent" style="width:96px;height:48px;background:#404040"></retro-html></div>`);
    const element = root.querySelector('retro-html');
    const inked = (ink) =>
      byCell(3, 3, (column, row) => (64 / 255 > bayer(column, row) ? [0, 255, 0] : rgb(ink)));
    expectSamePicture(await screenshot(element), inked('#123456'));
    root.firstChild.style.color = '#400080';
    await until(
      async () => !shareDiffering(await screenshot(element), inked('#400080')),
      'it follows the colour',
    );
  });

  it('dithers, cuts or keeps what is half transparent, and keeps its tone', async () => {
    const veil = (alpha) => even([255, 255, 255, alpha]);
    const look = 'palette="#000 #f00"';
    const [dithered, low, high, kept, grey] = await through(
      [
        [veil(64), look],
        [veil(120), `${look} alpha="cut"`],
        [veil(135), `${look} alpha="cut"`],
        [veil(51), `${look} alpha="keep"`],
        [even([128, 128, 128, 128]), look],
      ],
      '#00f',
    );
    expectSamePicture(
      dithered,
      byCell(3, 3, (column, row) => (0.25 > bayer(column, row) ? [255, 0, 0] : [0, 0, 255])),
    );
    expect([low, high].map(colorsOf)).to.deep.equal([['#0000ff'], ['#ff0000']]);
    expectSamePicture(kept, even([51, 0, 204]), 1);
    expect(['#000000', '#ff0000', '#0000ff'].map((color) => shareOf(grey, color))).to.deep.equal([
      0.25, 0.25, 0.5,
    ]);
  });

  it('fades by whole cells, none of which turns back, or blends when asked', async () => {
    const shares = [0, 0.25, 0.6, 1];
    const look = 'palette="#00f #00e" dither="none"';
    const shots = await through([
      ...['amount', 'presence'].flatMap((name) =>
        shares.map((share) => [even([40, 0, 0]), `${look} ${name}="${share}"`]),
      ),
      [even([40, 0, 0]), `${look} amount="0.5" fade="blend"`],
    ]);
    expectSamePicture(shots.pop(), even([20, 0, 119]), 1);
    for (const [at, shot] of shots.entries()) {
      expect(colorsOf(shot).filter((color) => color !== '#0000ee')).to.deep.equal(
        at % 4 === 3 ? [] : [at < 4 ? '#280000' : '#ffffff'],
      );
      expect(shareOf(shot, '#0000ee')).to.be.closeTo(shares[at % 4], 0.02);
      expectSamePicture(
        shot,
        byCell(3, 3, (column, row) => pixelAt(shot, column * 3, row * 3)),
      );
      const earlier = at % 4 ? pixelsOf(shots[at - 1]) : [];
      const now = pixelsOf(shot);
      expect(earlier.filter((pixel, index) => hex(pixel) === '#0000ee' && hex(now[index]) !== '#0000ee')).to
        .be.empty;
    }
  });

  it('gives the nearest that it can for any other look', async () => {
    const picture = scenery(WIDTH, HEIGHT);
    const pairs = [
      ['palette="mono" dither="atkinson"', 'palette="mono" dither="blue-noise"'],
      ['palette="mono" resolution="23"', 'palette="mono" pixel-size="4"'],
      ['palette="mono" enhance outline="1" screen="crt" feather="20px"', 'palette="mono"'],
      ['palette="gray4" match="mix"', 'palette="gray4"'],
      [
        'palette="mono" mark="dot" pixel-size="11" match="tone" sample="point"',
        'palette="mono" dither="halftone" pixel-size="2"',
      ],
      ['palette="auto(8)"', 'posterize="3" match="mix" sample="area"'],
      ['palette="mono" fade="wipe" amount="0.5"', 'palette="mono" amount="0.5"'],
    ];
    const hues = ['#c02020', '#20a030', '#2030c0', '#000000', '#ffffff'];
    const stripes = paint(WIDTH, HEIGHT, (x) => rgb(hues[Math.floor(x / 24)]));
    const shots = await through([
      ...pairs.flat().map((look) => [picture, look]),
      [picture, 'preset="c64"'],
      [stripes, `palette="${hues.join(' ')}" match="mix"`],
    ]);
    pairs.forEach((_, at) => expectSamePicture(shots[2 * at], shots[2 * at + 1]));
    expect(C64).to.include.members(colorsOf(shots.at(-2)));
    expectSamePicture(shots.at(-1), stripes);
  });

  it('leaves no hole under a transform, and keeps a filter of the author', async () => {
    const root = await renderAll(
      [1.05, 1.3, 0.8]
        .map(
          (scale) =>
            `<retro-html palette="#000 #f00" style="width:90px;height:45px;margin:20px;scale:${scale};background:#888"></retro-html>`,
        )
        .join('') +
        '<retro-html palette="#000 #f00" style="height:30px;background:#fff;filter:invert(1)"></retro-html>',
    );
    const shot = await screenshot();
    const [inverted, ...scaled] = [...root.children].reverse().map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const [left, top, across, down] = [x + 6, y + 6, width - 12, height - 12].map(Math.round);
      return crop(shot, { x: left, y: top, width: across, height: down });
    });
    expect(colorsOf(inverted)).to.deep.equal(['#00ffff']);
    for (const part of scaled) expect(pixelsOf(part).filter(([, green]) => green)).to.be.empty;
  });

  it('works within a shadow tree, after a move, and when the page takes the filter away', async () => {
    const element = await render(
      '<retro-html palette="#000 #f00" style="width:30px;height:30px;background:#fff"></retro-html>',
    );
    const root = place('').attachShadow({ mode: 'open' });
    root.append(element);
    await element.whenRendered();
    expect(document.querySelector('filter')).to.equal(null);
    root.querySelector('svg').remove();
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#ff0000']);
    element.remove();
    await until(() => !root.firstChild, 'nothing is left behind');
  });

  it('says what it drew, and that its pixels cannot be read', async () => {
    const element = await render(
      `<retro-html palette="${BRAND.join(' ')}" style="width:90px;height:30px"></retro-html>`,
    );
    expect([element.colors, element.grid]).to.deep.equal([BRAND, { columns: 30, rows: 10 }]);
    expect((await element.toImageData().catch((error) => error)).message).to.include('cannot be read');
    expect(() => element.captureStream()).to.throw('no stream');
  });

  it('shows the plain HTML when a palette is missing, or the element is too large', async () => {
    const element = await render(
      '<retro-html palette="mono" style="width:60px;height:30px;background:#804020"></retro-html>',
    );
    element.palette = 'url(/missing.gpl)';
    expect((await failureOf(element)).message).to.include('missing.gpl');
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#804020']);
    Object.assign(element, { palette: 'mono', pixelSize: isWebKit ? 8 : 1 });
    Object.assign(element.style, { width: '900px', height: '20000px' });
    expect((await failureOf(element)).code).to.equal('limit');
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#804020']);
  });
});
