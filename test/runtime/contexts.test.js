import { expect } from 'chai';
import {
  eventOn,
  everyFrame,
  failureOf,
  frames,
  imageMarkup,
  itInFull,
  outlastContexts,
  ownsContext,
  pass,
  place,
  record,
  render,
  renderAll,
  replace,
  screenshot,
  shownBy,
  spy,
  stepUntil,
  stopClock,
  until,
  untilShowsOnly,
} from '../support/page.js';
import {
  colorsOf,
  expectSamePicture,
  flat,
  hex,
  paint,
  pixelAt,
  QUADRANTS,
  random,
  scenery,
  toUrl,
} from '../support/pictures.js';

const GL = WebGLRenderingContext.prototype;
const PHOTO = toUrl(scenery(90, 60));
// A video that is slow to loop gives its context to another, so this one never loops.
const video = (look = '', size = '') =>
  `<retro-video ${look}><video src="/test/fixtures/long.webm" muted autoplay ${size}></video></retro-video>`;
const lose = (context) => context.getExtension('WEBGL_lose_context')?.loseContext();

/** Starts from a page where the package holds nothing, and returns a function that lists its live contexts. */
async function watchContexts() {
  await outlastContexts();
  const calls = spy(HTMLCanvasElement.prototype, 'getContext');
  return () =>
    [...new Set(calls.map(({ result }) => result))].filter(
      (context) => context instanceof WebGLRenderingContext && !context.isContextLost(),
    );
}

describe('contexts', () => {
  it('200 pictures and 20 videos all show, on at most 8', async () => {
    const live = await watchContexts();
    const counts = [];
    replace(HTMLCanvasElement.prototype, 'getContext', (getContext, type, settings) => {
      const context = getContext(type, settings);
      if (type === 'webgl') counts.push(live().length);
      return context;
    });
    const pictures = imageMarkup(flat('#ff0000', 40), 'palette="#00f"').repeat(200);
    const root = await renderAll(
      `<div style="display:flex;flex-wrap:wrap">${pictures}${video('palette="#0f0"', 'width="40" height="30"').repeat(20)}</div>`,
    );
    // A video changes context only as a scene begins.
    const clips = [...root.querySelectorAll('video')];
    await stepUntil(() => {
      const borrower = clips.find((clip) => !ownsContext(clip.parentElement));
      if (!borrower.seeking) borrower.currentTime = 0;
      return counts.includes(8);
    }, 'moving elements take their contexts');
    await frames(20);
    const shot = await screenshot();
    for (const child of root.querySelectorAll('img, video')) {
      const { x, y } = child.getBoundingClientRect();
      expect(hex(pixelAt(shot, x + 20, y + 15))).to.equal(child.localName === 'img' ? '#0000ff' : '#00ff00');
    }
    expect(Math.max(...counts)).to.equal(8);
    root.remove();
    await outlastContexts();
    expect(live()).to.have.length(0);
  });

  it('an element owns one while it moves, and no hand-over shows', async () => {
    await watchContexts();
    const element = place('<retro-canvas><canvas width="90" height="60"></canvas></retro-canvas>').firstChild;
    const draw = () => element.firstChild.getContext('2d').putImageData(scenery(90, 60), 0, 0);
    draw();
    await element.whenRendered();
    await pass(1000);
    expect(ownsContext(element), 'one picture takes none').to.equal(false);
    const expected = await shownBy(element);
    expect(colorsOf(expected).length).to.be.above(8);
    const sameUntil = async (owns) => {
      while (ownsContext(element) !== owns) {
        await frames(1);
        expectSamePicture(await shownBy(element), expected);
      }
    };
    const stop = everyFrame(draw);
    await sameUntil(true);
    stop();
    await sameUntil(false);
  });

  it('12 rounds of play and pause, and a new element, use one context', async () => {
    await outlastContexts();
    const owned = new Set();
    for (let round = 0; round < 12; round++) {
      const element = document.querySelector('retro-video') ?? (await render(video('palette="#0f0"')));
      // WebKitGTK may play on and never settle this, with a bare video too.
      element.play().catch(() => {});
      await until(() => ownsContext(element), 'the video owns a context');
      const canvas = element.shadowRoot.querySelector('canvas');
      owned.add(canvas);
      element.pause();
      await stepUntil(() => !ownsContext(element) && canvas.width === 1, 'it gives the context back, empty');
      await untilShowsOnly(element.firstChild, '#00ff00');
      if (round === 5) element.remove();
    }
    expect(owned.size).to.equal(1);
  });

  it('a video whose look leans on earlier frames has its context from its first moving frame', async () => {
    await outlastContexts();
    const element = await render(video('stability="1"').replace('autoplay', 'preload="auto"'));
    const draws = spy(GL, 'drawArrays');
    await element.play();
    await until(() => draws.length > 60, 'many frames are drawn');
    const own = element.shadowRoot.querySelector('canvas').getContext('webgl');
    expect([...new Set(draws.map(({ target }) => target))]).to.deep.equal([own]);
  });

  for (const restored of [false, true]) {
    it(`pictures come back by themselves after a loss that is ${restored ? '' : 'not '}restored`, async () => {
      const live = await watchContexts();
      const root = await renderAll(imageMarkup(flat('#ff0000'), 'palette="#00f"') + video('palette="#0f0"'));
      const errors = record(root, 'retro-error');
      await until(() => ownsContext(root.lastChild), 'the video owns a context');
      for (const context of live()) {
        const extension = context.getExtension('WEBGL_lose_context');
        extension.loseContext();
        if (restored)
          context.canvas.addEventListener('webglcontextlost', (event) => {
            // A context can be restored only once its loss has been claimed.
            event.preventDefault();
            setTimeout(() => extension.restoreContext());
          });
      }
      await frames(3);
      root.firstChild.palette = '#ff0';
      await untilShowsOnly(root.querySelector('video'), '#00ff00');
      expect(colorsOf(await screenshot(root.querySelector('img')))).to.deep.equal(['#ffff00']);
      expect(errors).to.have.length(0);
    });
  }

  it('a page that keeps taking them is not fought', async () => {
    const live = await watchContexts();
    const element = await render(video('palette="#0f0"'));
    stopClock();
    let taken = 0;
    const stop = everyFrame(() => live().forEach((context) => (taken++, lose(context))));
    await until(() => taken >= 3, 'it asks again');
    await pass(1500);
    stop();
    expect(taken).to.be.at.most(7);
    await pass(4000);
    await untilShowsOnly(element.firstChild, '#00ff00');
  });

  it('without WebGL, what needs it shows the original, and the error says so', async () => {
    await watchContexts();
    let available = false;
    replace(HTMLCanvasElement.prototype, 'getContext', (original, type, ...rest) =>
      type === '2d' || available ? original(type, ...rest) : null,
    );
    const element = place(imageMarkup(flat('#ff0000'), 'renderer="gpu"')).firstChild;
    expect((await failureOf(element)).code).to.equal('webgl');
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#ff0000']);
    available = true;
    await element.whenRendered();
  });

  describe('on the least GPU that WebGL allows', () => {
    const [UNITS, SIDE] = [8, 2048];

    /** Reports such a GPU's limits, and lists each call that it would refuse. */
    async function useLeastGpu() {
      // A context reads its limits once, so the last one must have gone.
      await outlastContexts();
      const refused = [];
      const limits = { [GL.MAX_TEXTURE_IMAGE_UNITS]: UNITS, [GL.MAX_TEXTURE_SIZE]: SIDE };
      replace(GL, 'getParameter', (original, name) => limits[name] ?? original(name));
      replace(GL, 'activeTexture', (original, unit) =>
        unit >= GL.TEXTURE0 && unit < GL.TEXTURE0 + UNITS
          ? original(unit)
          : refused.push(`texture unit ${unit - GL.TEXTURE0}`),
      );
      replace(GL, 'texImage2D', (original, ...parameters) => {
        const image = parameters.at(-1);
        const size =
          parameters.length > 6
            ? parameters.slice(3, 5)
            : [image.naturalWidth ?? image.width, image.naturalHeight ?? image.height];
        return Math.max(...size) <= SIDE ? original(...parameters) : refused.push(`a texture of ${size}`);
      });
      return refused;
    }

    it('looks with many textures give the same pixels', async () => {
      const looks = [
        '',
        'match="ramp"',
        'preset="rgb8"',
        'enhance outline="0.5" color-cell="8x8 2" dither="blue-noise"',
      ];
      const drawAll = async () => {
        const root = await renderAll(
          looks.map((look) => imageMarkup(PHOTO, `renderer="gpu" ${look}`)).join(''),
        );
        const shot = await screenshot(root);
        root.remove();
        return shot;
      };
      const expected = await drawAll();
      expect(colorsOf(expected).length).to.be.above(16);
      const refused = await useLeastGpu();
      expectSamePicture(await drawAll(), expected);
      expect(refused).to.deep.equal([]);
    });

    it('a picture that is wider than a texture is drawn whole', async () => {
      const refused = await useLeastGpu();
      const bands = (width, height) => paint(width, height, (x) => QUADRANTS[Math.floor((4 * x) / width)]);
      const look = `renderer="gpu" palette="${QUADRANTS.map(hex).join(' ')}" dither="none" resolution="40x4"`;
      const element = await render(imageMarkup(bands(3000, 300), look, 'width:400px'));
      expectSamePicture(await element.toImageData(), bands(40, 4));
      expect(refused).to.deep.equal([]);
    });
  });
});

describe('a random run of options, sources, resizes and losses', () => {
  const SOURCES = [
    PHOTO,
    toUrl(scenery(40, 70)),
    '/test/fixtures/quadrants.png',
    '/test/fixtures/still.webp',
    '/missing.png',
  ];
  const OPTIONS = {
    preset: [null, 'c64', 'duotone'],
    palette: [
      null,
      'nes',
      'mono',
      'auto(6)',
      'url(/test/fixtures/quadrants.png)',
      'url(/missing.gpl)',
      'currentColor #fa0',
      'bad',
    ],
    dither: [null, 'blue-noise', 'floyd-steinberg', 'halftone', 'none'],
    match: [null, 'ramp', 'offset'],
    'pixel-size': [null, '1', '7'],
    resolution: [null, '33x21', 'source', '5000x1'],
    amount: [null, '0', '0.5'],
    exposure: [null, '1.6'],
  };

  for (const seed of [1, 2, 3, 4, 5, 6]) {
    (seed <= 2 ? it : itInFull)(`ends as a fresh element does, seed ${seed}`, async () => {
      const live = await watchContexts();
      const next = random(seed * 7919);
      const pick = (list) => list[Math.floor(next() * list.length)];
      const root = place(imageMarkup(PHOTO));
      const element = root.firstChild;
      const set = (name, value) =>
        value === null ? element.removeAttribute(name) : element.setAttribute(name, value);
      const setAny = () => ((name) => set(name, pick(OPTIONS[name])))(pick(Object.keys(OPTIONS)));
      const steps = [
        setAny,
        setAny,
        setAny,
        () => (element.firstChild.src = pick(SOURCES)),
        () => element.replaceChildren(element.firstChild.cloneNode()),
        () => (element.firstChild.style.width = `${pick([0, 50, 123.4, 300])}px`),
        () => live().forEach(lose),
        () => root.append(element),
        () => element.refresh(),
      ];
      for (let step = 0; step < 80; step++) {
        pick(steps)();
        await frames(pick([0, 0, 1, 2]));
      }
      // End on something that can be drawn, so that two errors cannot pass for two equal pictures.
      if (/missing/.test(element.firstChild.src)) element.firstChild.src = PHOTO;
      if (/missing/.test(element.palette)) set('palette', 'nes');
      if (element.resolution === '5000x1') set('resolution', null);
      if (element.amount === '0') set('amount', null);
      element.firstChild.style.width = '150px';
      await element.whenRendered();
      const settled = await screenshot(element.firstChild);
      expect(getComputedStyle(element.firstChild).objectPosition, 'the effect shows').to.include('-100000px');
      root.innerHTML = element.outerHTML;
      await eventOn(root, 'retro-load');
      await root.firstChild.whenRendered();
      expectSamePicture(settled, await screenshot(root.querySelector('img')));
    });
  }
});
