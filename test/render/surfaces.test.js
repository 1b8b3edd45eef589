// Which surface draws a still, and that nobody can tell. test/pages/surfaces.test.mjs compares every preset.
import { expect } from 'chai';
import {
  afterTest,
  everyFrame,
  failureOf,
  imageMarkup,
  outlastContexts,
  place,
  record,
  render,
  replace,
  screenshot,
  shownBy,
  spy,
  until,
} from '../support/page.js';
import {
  colorsOf,
  expectSamePicture,
  flat,
  paint,
  scenery,
  toImageData,
  toUrl,
} from '../support/pictures.js';
import { addNoiseToReads, falsifyReads } from '../support/stand-ins.js';

const SCENERY = scenery(90, 60);
const PHOTO = toUrl(SCENERY);
const RED = flat('#dc1e1e');
const spyOnGpu = () => spy(WebGLRenderingContext.prototype, 'drawArrays');

async function withoutWebGl() {
  await outlastContexts();
  replace(HTMLCanvasElement.prototype, 'getContext', (original, type, ...rest) =>
    type === '2d' ? original(type, ...rest) : null,
  );
}

describe('a still', () => {
  beforeEach(outlastContexts);

  it('has its first picture from the CPU, and the GPU takes over at a restyle with no jump', async () => {
    const contexts = spy(HTMLCanvasElement.prototype, 'getContext');
    const draws = spyOnGpu();
    const element = await render(imageMarkup(PHOTO, 'enhance'));
    const first = await screenshot(element.firstChild);
    expect(colorsOf(first).length).to.be.above(8);
    expect(contexts.filter(({ parameters }) => parameters[0] !== '2d')).to.have.length(0);
    // Each is another setting, and the same look.
    await until(async () => {
      element.fps = Number(element.fps ?? 0) + 1;
      await element.whenRendered();
      expectSamePicture(await screenshot(element.firstChild), first);
      return draws.length;
    }, 'the GPU draws');
  });

  it('has the same cells from both where it is translucent', async () => {
    const source = paint(64, 255, (x, y) => [4 * x, 255 - 3 * x, (37 * x) % 256, y + 1]);
    const cellsOn = async (renderer) =>
      (
        await render(imageMarkup(source, `renderer="${renderer}" pixel-size="1" palette="none" alpha="keep"`))
      ).toImageData();
    // Dividing by the alpha may round either way.
    expectSamePicture(await cellsOn('cpu'), await cellsOn('gpu'), 1);
  });

  it('stays on the CPU through a fade', async () => {
    const draws = spyOnGpu();
    const element = await render(imageMarkup(RED, 'palette="#00f"'));
    for (const [amount, color] of [
      [0, '#dc1e1e'],
      [0.5, undefined],
      [1, '#0000ff'],
    ]) {
      await Object.assign(element, { amount }).whenRendered();
      if (color) expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal([color]);
    }
    expect(draws).to.have.length(0);
  });

  it('goes to the GPU at once where the CPU would be long', async () => {
    const draws = spyOnGpu();
    await render(imageMarkup(RED, 'palette="#00f" match="ramp" resolution="1000x1000"'));
    expect(draws).not.to.have.length(0);
  });

  it('with renderer="cpu" keeps to the CPU, ends on the last of many changes, and is drawn at once by refresh()', async () => {
    const draws = spyOnGpu();
    const element = await render(
      imageMarkup(PHOTO, 'renderer="cpu" palette="mono" pixel-size="1"', 'width:450px'),
    );
    for (const palette of ['#f00', '#0f0', '#00f']) {
      element.palette = palette;
      await new Promise(requestAnimationFrame);
    }
    await element.whenRendered();
    expect(colorsOf(await shownBy(element))).to.deep.equal(['#0000ff']);
    await Object.assign(element, { palette: 'none', exposure: 1 }).whenRendered();
    await Object.assign(element, { exposure: 0 }).updateComplete;
    element.refresh();
    const { data } = element.shadowRoot.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1);
    expect([[...data], draws.length]).to.deep.equal([[0, 0, 0, 255], 0]);
  });

  it('on the CPU, answers whenRendered() while its look keeps changing', async () => {
    const element = await render(imageMarkup(PHOTO, 'renderer="cpu" pixel-size="1"', 'width:450px'));
    everyFrame((count) => (element.contrast = 1 + (count % 99) / 100));
    element.palette = '#00f';
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#0000ff']);
  });

  it('what moves ignores renderer="cpu"', async () => {
    const draws = spyOnGpu();
    await render(
      '<retro-video renderer="cpu"><video src="/test/fixtures/quadrants.webm" preload="auto"></video></retro-video>',
    );
    expect(draws).not.to.have.length(0);
  });

  it('is never drawn from false or noisy reads', async () => {
    const expected = await screenshot((await render(imageMarkup(PHOTO, 'overlay'))).firstChild);
    for (const [spoil, look] of [
      [addNoiseToReads, ''],
      [falsifyReads, ''],
      [falsifyReads, 'renderer="cpu"'],
    ]) {
      spoil();
      expectSamePicture(
        await screenshot((await render(imageMarkup(PHOTO, `overlay ${look}`))).firstChild),
        expected,
      );
    }
  });
});

describe('with no WebGL', () => {
  it('a still gets its look, follows a restyle and is saved, with no error', async () => {
    await withoutWebGl();
    const errors = record(document, 'retro-error');
    const element = await render(imageMarkup(RED, 'palette="#00f"'));
    for (const palette of ['#00ff00', '#ffff00']) {
      await Object.assign(element, { palette }).whenRendered();
      const pictures = [
        await screenshot(element.firstChild),
        await element.toImageData(),
        await toImageData(await element.toBlob({ shown: true })),
      ];
      expect(pictures.flatMap(colorsOf)).to.deep.equal([palette, palette, palette]);
    }
    expect(errors).to.have.length(0);
  });

  it('a backdrop that stands still is drawn', async () => {
    await withoutWebGl();
    const element = await render(
      '<retro-backdrop speed="0" field="linear" palette="mono" style="height:60px"></retro-backdrop>',
    );
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#000000', '#ffffff']);
  });

  it('long work is done in a worker, and on the page where none starts', async () => {
    await withoutWebGl();
    const RealWorker = Worker;
    afterTest(() => (window.Worker = RealWorker));
    let [isBroken, replies] = [true, 0];
    window.Worker = function (url, options) {
      const worker = new RealWorker(isBroken ? '/no-worker.js' : url, options);
      worker.addEventListener('message', ({ data }) => (replies += Number('result' in data)));
      return worker;
    };
    const markup = imageMarkup(PHOTO, 'palette="gray4" match="tone" resolution="900x750" upscale="nearest"');
    const onPage = await shownBy(await render(markup));
    expect([replies, colorsOf(onPage).length > 2]).to.deep.equal([0, true]);
    isBroken = false;
    await outlastContexts();
    expectSamePicture(await shownBy(await render(markup)), onPage);
    expect(replies).to.equal(1);
  });

  it('false reads leave the original, with an error', async () => {
    await withoutWebGl();
    falsifyReads();
    const element = place(imageMarkup(RED)).firstChild;
    expect((await failureOf(element)).code).to.equal('webgl');
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#dc1e1e']);
  });
});

describe('render() in a worker', () => {
  let worker;
  before(() => (worker = new Worker('/test/support/render-worker.js', { type: 'module' })));
  after(() => worker.terminate());
  const renderThere = (options) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
      worker.onerror = reject;
      worker.postMessage([{ width: 90, height: 60, data: SCENERY.data }, options]);
    });
  const TILES = toUrl(paint(12, 4, (x, y) => Array(3).fill((x % 4) + y < x >> 1 ? 230 : 40)));

  for (const [options, tolerance] of [
    [{ palette: 'hotpink navy #fff', enhance: 1 }, 0],
    [{ palette: 'auto(6)', dither: 'atkinson' }, 0],
    [{ preset: 'riso' }, 0],
    [{ mark: `url(${TILES})`, pixelSize: 8 }, 0],
    [{ amount: 0.5, fade: 'iris', feather: '10%' }, 0],
    // A canvas rounds each of the two pictures, and then their sum.
    [{ amount: 0.3, screen: 'lcd' }, 2],
  ]) {
    it(`gives what an element shows, with ${Object.keys(options).join(', ')}`, async () => {
      const element = place(imageMarkup(PHOTO)).firstChild;
      Object.assign(element, { renderer: 'cpu', ...options });
      expectSamePicture(await renderThere(options), await element.toImageData());
      const shown = await toImageData(await element.toBlob({ shown: true }));
      expectSamePicture(await renderThere({ ...options, shown: true }), shown, tolerance);
    });
  }
});
