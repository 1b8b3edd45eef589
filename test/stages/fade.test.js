import { expect } from 'chai';
import { command } from '../support/commands.js';
import {
  afterTest,
  frames,
  imageMarkup,
  pass,
  place,
  record,
  render,
  screenshot,
  shown,
  shownBy,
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
  hex,
  pixelAt,
  pixelsOf,
  scenery,
  shareOf,
} from '../support/pictures.js';

const [ORIGINAL, EFFECT, PAGE] = ['#ff0000', '#0000ff', '#ffffff'];
const FADES = ['dissolve', 'blocks', 'wipe', 'wipe 200deg', 'iris'];
const GL = WebGLRenderingContext.prototype;

const redAsBlue = (look, style = '') =>
  render(imageMarkup(flat(ORIGINAL, 256, 192), `palette="${EFFECT}" pixel-size="4" ${look}`, style));

async function shotWith(element, values) {
  await Object.assign(element, values).whenRendered();
  return screenshot(element.firstChild);
}

/** One colour for each cell. It fails if a cell has two. */
function cellsOf(shot) {
  const at = (x, y) => hex(pixelAt(shot, x, y));
  const cells = Array.from({ length: 64 * 48 }, (_, index) => [(index % 64) * 4, (index >> 6) * 4]);
  expect(cells.filter(([x, y]) => at(x, y) !== at(x + 3, y + 3))).to.deep.equal([]);
  return cells.map(([x, y]) => at(x, y));
}

describe('fades', () => {
  for (const [option, from] of [
    ['amount', ORIGINAL],
    ['presence', PAGE],
  ]) {
    for (const fade of FADES) {
      it(`${option} by ${fade} turns whole cells, and none turns back`, async () => {
        const element = await redAsBlue(`fade="${fade}"`);
        let last = Array(64 * 48).fill(from);
        const shares = [];
        for (const progress of [0, 0.25, 0.5, 0.75, 1]) {
          const cells = cellsOf(await shotWith(element, { [option]: progress }));
          expect(
            cells.filter((cell, at) => cell !== EFFECT && (cell !== from || last[at] === EFFECT)),
          ).to.deep.equal([]);
          shares.push(cells.filter((cell) => cell === EFFECT).length / cells.length);
          last = cells;
        }
        expect([shares[0], shares[4]]).to.deep.equal([0, 1]);
        expect(shares[2]).to.be.closeTo(0.5, fade === 'iris' ? 0.12 : 0.04);
      });
    }
  }

  it('a wipe runs the way of its angle, and an iris opens from the middle', async () => {
    for (const [fade, turned, waiting] of [
      ['wipe', [20, 96], [236, 96]],
      ['wipe 180deg', [128, 10], [128, 180]],
      ['wipe -0.25turn', [236, 96], [20, 96]],
      ['iris', [128, 96], [4, 4]],
    ]) {
      const shot = await shown(flat(ORIGINAL, 256, 192), `palette="${EFFECT}" fade="${fade}" amount="0.5"`);
      expect(
        [turned, waiting].map((point) => hex(pixelAt(shot, ...point))),
        fade,
      ).to.deep.equal([EFFECT, ORIGINAL]);
    }
  });

  it('presence blends with the page by default', async () => {
    const [red, green, blue] = pixelAt(
      await shown(flat(ORIGINAL), `palette="${EFFECT}" presence="0.25"`),
      8,
      8,
    );
    expect([red, green, blue].map((byte) => Math.round(byte / 4))).to.deep.equal([48, 48, 64]);
  });

  for (const look of [
    'preset="c64"',
    'preset="halftone"',
    'preset="ascii"',
    'dither="atkinson" screen="crt"',
  ]) {
    it(`with ${look}, each pixel is the effect's or the original's, and the ends are exact`, async () => {
      const picture = scenery(96, 72);
      const [effect, original] = [await shown(picture, look), await shown(picture, 'amount="0"')];
      const element = await render(imageMarkup(picture, `${look} fade="dissolve"`));
      expectSamePicture(await shotWith(element, { amount: 0 }), original);
      const [half, effects, originals] = [await shotWith(element, { amount: 0.5 }), effect, original].map(
        (shot) => pixelsOf(shot).map(hex),
      );
      expect(half.filter((color, at) => color !== effects[at] && color !== originals[at]).length).to.equal(0);
      expectSamePicture(await shotWith(element, { amount: 1 }), effect);
    });
  }

  it('a CSS transition drives one, and draws nothing on the GPU', async () => {
    const element = await redAsBlue(
      'fade="dissolve" style="--retro-presence:0.05;transition:--retro-presence 9000s linear"',
    );
    await frames(3);
    const draws = spy(GL, 'drawArrays');
    element.style.setProperty('--retro-presence', '0.95');
    const [transition] = element.getAnimations();
    for (const presence of [0.25, 0.5, 0.95]) {
      transition.currentTime = (presence - 0.05) * 1e7;
      await until(
        async () => Math.abs(shareOf(await shownBy(element), EFFECT) - presence) < 0.01,
        `it is ${presence} there`,
      );
    }
    expect(draws).to.have.length(0);
  });

  if (CSS.supports('animation-timeline: view()')) {
    it('a view timeline drives one', async () => {
      const element = await render(`<style>
        @keyframes arrive { from { --retro-presence: 0 } to { --retro-presence: 1 } }
        retro-image { display: block; margin: 100vh 0; animation: arrive linear both; animation-timeline: view(); animation-range: contain }
      </style>${imageMarkup(flat(ORIGINAL, 100), `palette="${EFFECT}" fade="dissolve"`)}`);
      afterTest(() => scrollTo(0, 0));
      for (const progress of [0.25, 0.75]) {
        scrollTo(0, element.offsetTop + 100 - innerHeight + progress * (innerHeight - 100));
        await until(
          async () => Math.abs(shareOf(await screenshot(element.firstChild), EFFECT) - progress) < 0.03,
          `it is ${progress} there`,
        );
      }
    });
  }
});

describe('feather', () => {
  it('dithers the stated edges away, as margin counts them', async () => {
    const shot = await screenshot((await redAsBlue('feather="0 64px 50% 0"')).firstChild);
    expect([...new Set(cellsOf(shot))].sort()).to.deep.equal([EFFECT, PAGE]);
    const share = (x, y, width, height) => shareOf(crop(shot, { x, y, width, height }), EFFECT);
    expect(share(0, 0, 192, 96)).to.equal(1);
    expect(share(216, 0, 16, 96)).to.be.closeTo(0.5, 0.1);
    expect(share(0, 136, 192, 16)).to.be.closeTo(0.5, 0.1);
    expect(Math.max(share(252, 0, 4, 192), share(0, 188, 256, 4))).to.be.below(0.03);
  });

  it('takes em, and animates in CSS', async () => {
    const element = await redAsBlue('style="font-size:32px"');
    const wanted = await shotWith(element, { feather: '64px' });
    expectSamePicture(await shotWith(element, { feather: '2em' }), wanted);
    const animation = element.animate({ '--retro-feather': ['0px', '128px'] }, 1000);
    animation.pause();
    animation.currentTime = 500;
    expectSamePicture(await shotWith(element, { feather: null }), wanted);
  });
});

describe('the lens', () => {
  const hover = (x, y) => command('hover', { x, y });
  afterEach(() => hover(990, 690));

  /** Waits for a circle of this colour on the screen, and checks that its area and centre are right. */
  async function untilCircle(color, x, y, radius) {
    const corner = place(
      '<div style="position:fixed;inset:0;width:400px;height:300px;visibility:hidden"></div>',
    ).firstChild;
    await until(async () => {
      const shot = await screenshot(corner);
      const points = pixelsOf(shot).flatMap((pixel, at) =>
        hex(pixel) === color ? [[at % 400, Math.floor(at / 400)]] : [],
      );
      const [middleX, middleY] = [0, 1].map(
        (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length,
      );
      return (
        Math.hypot(middleX - x, middleY - y) < 3 && Math.abs(Math.sqrt(points.length / Math.PI) - radius) < 3
      );
    }, `a circle is at ${x}, ${y}`);
  }

  it('shows the original at the pointer, takes no click, and then costs nothing', async () => {
    const element = await redAsBlue('lens="40px"');
    const clicks = record(element.firstChild, 'click');
    await hover(100, 80);
    await untilCircle(ORIGINAL, 100, 80, 40);
    await command('click', { x: 160, y: 110 });
    await untilCircle(ORIGINAL, 160, 110, 40);
    expect(clicks.map(({ defaultPrevented }) => defaultPrevented)).to.deep.equal([false]);
    await hover(600, 600);
    await untilShowsOnly(element.firstChild, EFFECT);
    await untilAtRest(element.firstChild);
    const work = [spy(GL, 'drawArrays'), spy(CanvasRenderingContext2D.prototype, 'drawImage')];
    await hover(700, 500);
    await pass(200);
    expect(work.flat()).to.have.length(0);
  });

  it('a negative one shows only the effect there', async () => {
    const element = await redAsBlue('lens="-40"');
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal([ORIGINAL]);
    await hover(100, 80);
    await untilCircle(EFFECT, 100, 80, 40);
  });

  it('stays under the pointer through transforms, padding and scrolling', async () => {
    const element = await redAsBlue(
      'lens="50" style="display:block;height:2000px"',
      'padding:20px;margin:40px;transform:rotate(25deg) scale(0.8)',
    );
    afterTest(() => scrollTo(0, 0));
    await hover(200, 130);
    await untilCircle(ORIGINAL, 200, 130, 40);
    scrollTo(0, 30);
    await untilCircle(ORIGINAL, 200, 130, 40);
    expect(element.firstChild.getBoundingClientRect().top).to.be.below(20);
  });
});
