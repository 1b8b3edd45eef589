import { expect } from 'chai';
import { fieldAt } from '../../src/core/picture/picture.ts';
import { handleOf } from '../../src/hosts/browser/element/access.ts';
import { OffscreenRenderer } from '../../src/hosts/browser/export/offscreen-renderer.ts';
import { FieldSource } from '../../src/hosts/browser/sources/field-source.ts';
import { command } from '../support/commands.js';
import {
  failureOf,
  frames,
  pass,
  place,
  record,
  render,
  renderAll,
  screenshot,
  shownBy,
  spy,
  until,
} from '../support/page.js';
import {
  colorsOf,
  crop,
  expectSamePicture,
  hex,
  pixelAt,
  pixelsOf,
  shareDiffering,
} from '../support/pictures.js';
import { meanGrey } from '../support/tones.js';

const FIELDS = ['clouds', 'waves', 'plasma', 'radial', 'linear'];
const backdrop = (look, children = '', style = '') =>
  `<retro-backdrop ${look} style="width:300px;height:150px;${style}">${children}</retro-backdrop>`;
const cellsOf = async (look) => (await render(backdrop(`speed="0" ${look}`))).toImageData();

/** Gives the greys of a field at any time, without waiting for it. */
async function greysOver(field, use) {
  const element = await render(
    backdrop(`field="${field}" palette="none" dither="none" pixel-size="6" field-size="150"`),
  );
  const handle = handleOf(element);
  const renderer = new OffscreenRenderer(handle);
  const { picture, settings } = renderer.look;
  await use(async (time) =>
    renderer
      .readGrid(await renderer.plan(fieldAt(picture, time, settings)))
      .data.filter((_, at) => at % 4 === 0),
  );
  renderer.dispose();
}
const meanGap = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

describe('<retro-backdrop>', () => {
  it('is back at its start after each loop, at any speed', async () => {
    const renderer = new OffscreenRenderer(
      handleOf(await render(backdrop('loop="2" speed="9" palette="none"'))),
    );
    const { picture, settings, box } = renderer.look;
    let now = 0;
    const source = new FieldSource(picture.image, { pictureChanged() {} }, { now: () => now });
    source.setVisible(true);
    const grids = [];
    for (; now <= 4000; now += 250)
      grids.push(renderer.readGrid(await renderer.plan(source.current(undefined, settings, box))).data);
    source.dispose();
    renderer.dispose();
    expect(grids.flatMap((grid, step) => (meanGap(grid, grids[0]) ? [] : step))).to.deep.equal([0, 8, 16]);
  });

  it('lays its children out as a <div> does, in any display', async () => {
    const children =
      '<h1 style="margin:20px">Hello</h1>text<p style="float:right">float</p><span>inline</span>';
    for (const style of [
      '',
      'display:flex;gap:7px;padding:9px',
      'display:grid;grid-template-columns:1fr 2fr',
    ]) {
      const root = await renderAll(
        ['div', 'retro-backdrop']
          .map(
            (tag) =>
              `<section style="display:flow-root"><${tag} style="${style}">${children}</${tag}></section>`,
          )
          .join(''),
      );
      const [plain, ours] = [...root.children].map((section) =>
        Array.from(section.querySelectorAll('*'), (node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return [x, y - section.getBoundingClientRect().y, width, height].map((length) => length.toFixed(1));
        }),
      );
      expect(ours, style).to.deep.equal(plain);
      root.remove();
    }
  });

  it('draws between its own background and its children, which take input', async () => {
    const button =
      '<button style="all:unset;display:block;width:50px;height:50px;background:#0f0"></button><canvas width="20" height="20"></canvas>';
    const element = await render(backdrop('palette="#00f"', button, 'background:#f00'));
    const clicks = record(element, 'click');
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#0000ff', '#00ff00']);
    await command('click', { x: 25, y: 25 });
    await command('click', { x: 200, y: 100 });
    expect(clicks.map(({ target }) => target.localName)).to.deep.equal(['button', 'retro-backdrop']);
  });

  it("shows the author's background where it cannot draw", async () => {
    const element = place(backdrop('palette="url(missing.gpl)"', '', 'background:#f00')).firstChild;
    expect((await failureOf(element)).code).to.equal('palette');
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#ff0000']);
  });

  it('follows its size', async () => {
    const element = await render(backdrop('speed="0" palette="#00f"'));
    element.style.height = '240px';
    await until(() => element.grid.rows === 80, 'the grid grows');
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#0000ff']);
  });

  it('gives one picture for one seed, in the palette, by tone', async () => {
    for (const field of FIELDS.slice(0, 3)) {
      const look = `field="${field}" palette="#f5f0e6 #0033cc"`;
      const first = await cellsOf(`${look} seed="7"`);
      expect(colorsOf(first)).to.deep.equal(['#0033cc', '#f5f0e6']);
      expectSamePicture(await cellsOf(`${look} seed="7" match="tone"`), first);
      expect(shareDiffering(await cellsOf(`${look} seed="8"`), first)).to.be.above(0.05);
    }
  });

  it('linear is a gradient at its angle, and radial is light in the middle', async () => {
    const across = await cellsOf('field="linear 90deg" palette="none"');
    for (const x of [0, 25, 70, 99]) expect(pixelAt(across, x, 20)[0]).to.be.closeTo((x + 0.5) * 2.55, 1);
    const down = await cellsOf('field="linear" palette="mono"');
    expect(meanGrey(crop(down, { x: 0, y: 36, width: 100, height: 4 }))).to.be.closeTo(0.76 * 255, 12);
    const radial = await cellsOf('field="radial" palette="none"');
    expect(pixelAt(radial, 50, 25)[0] - pixelAt(radial, 0, 0)[0]).to.be.above(240);
  });

  it('moves, and draws nothing at speed 0 or off screen', async () => {
    const element = await render(backdrop('speed="16" palette="mono"'));
    const first = await shownBy(element);
    await until(async () => shareDiffering(await shownBy(element), first) > 0.05, 'it moves');
    const draws = spy(WebGLRenderingContext.prototype, 'drawArrays');
    const isIdle = async () => {
      draws.length = 0;
      await pass(300);
      return !draws.length;
    };
    element.style.marginTop = '5000px';
    await until(isIdle, 'it stops off screen');
    element.style.marginTop = '0';
    await until(async () => !(await isIdle()), 'it starts again');
    element.speed = 0;
    await until(isIdle, 'it stops at speed 0');
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#000000', '#ffffff']);
  });

  for (const field of FIELDS) {
    it(`${field} neither jumps nor repeats after a day, and does not flash`, () =>
      greysOver(field, async (greysAt) => {
        const start = await greysAt(0);
        for (const time of [0, 86_400, 30 * 86_400]) {
          const steps = [];
          for (let step = 0; step <= 10; step++) steps.push(await greysAt(time + step / 10));
          // A flash is a swing of a tenth of all the light, and back. Three a second would pass this in each step.
          for (let step = 0; step < 10; step++)
            expect(meanGap(steps[step], steps[step + 1])).to.be.below(0.02 * 255);
          expect(meanGap(steps[0], steps[10])).to.be.above(0);
        }
        for (const time of [60, 600, 3600, 86_400])
          expect(meanGap(await greysAt(time), start)).to.be.above(2);
      }));
  }

  it('twelve all move, on at most 8 contexts', async () => {
    await pass(1200);
    const calls = spy(HTMLCanvasElement.prototype, 'getContext');
    const root = await renderAll(
      `<div style="display:flex;flex-wrap:wrap">${backdrop('speed="16" palette="mono" field="plasma"').repeat(12)}</div>`,
    );
    await frames(20);
    const elements = [...root.firstChild.children];
    const firsts = await Promise.all(elements.map(shownBy));
    for (const [at, element] of elements.entries())
      await until(async () => shareDiffering(await shownBy(element), firsts[at]) > 0.05, 'each moves');
    const contexts = new Set(
      calls
        .map(({ result }) => result)
        .filter((context) => context instanceof WebGLRenderingContext && !context.isContextLost()),
    );
    expect(contexts.size).to.be.within(1, 8);
  });

  it('holds its present frame while paused, and goes on from there', async () => {
    const element = await render(backdrop('speed="16" palette="mono" field="plasma"'));
    const first = await element.toImageData();
    await until(async () => shareDiffering(await element.toImageData(), first) > 0.05, 'it moves');
    element.paused = true;
    const held = await element.toImageData();
    await pass(2000);
    expectSamePicture(await element.toImageData(), held);
    expect(shareDiffering(held, first)).to.be.above(0);
    element.paused = false;
    await until(async () => shareDiffering(await element.toImageData(), held) > 0.05, 'it goes on');
  });

  it('feathers and fades into its own background', async () => {
    const element = await render(backdrop('palette="#00f" feather="0 0 50% 0"', '', 'background:#f00'));
    const shot = await screenshot(element);
    expect([pixelAt(shot, 9, 9), pixelAt(shot, 9, 149)].map(hex)).to.deep.equal(['#0000ff', '#ff0000']);
    await Object.assign(element, { feather: 0, fade: 'dissolve', presence: 0.5 }).whenRendered();
    const reds = pixelsOf(await screenshot(element)).filter((pixel) => hex(pixel) === '#ff0000');
    expect(reds.length / (300 * 150)).to.be.closeTo(0.5, 0.02);
  });
});
