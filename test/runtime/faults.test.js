import { expect } from 'chai';
import { exportGif } from '../../dist/retro-media-export.js';
import { RetroError, RetroImage } from '../../dist/retro-media.js';
import { frames, imageMarkup, place, render, renderAll, replace, spy } from '../support/page.js';
import { flat, hex, scenery, toUrl } from '../support/pictures.js';

const RED = flat('#ff0000');

describe("one element's fault", () => {
  it('in a step of its frame leaves the others to draw', async () => {
    const root = place(imageMarkup(RED, 'palette="#00f"').repeat(3));
    Object.defineProperty(root.children[1].firstChild, 'currentCSSZoom', {
      get() {
        throw new Error('no zoom');
      },
    });
    const outcomes = await Promise.allSettled([...root.children].map((element) => element.whenRendered()));
    expect(outcomes.map(({ reason }) => reason?.message.split(': ')[1])).to.deep.equal([
      undefined,
      'no zoom',
      undefined,
    ]);
  });

  it("in the worker leaves the others' jobs to finish", async () => {
    replace(Worker.prototype, 'postMessage', (post, request) =>
      post(request.input.colors[0] === '#00ff00' ? { ...request, input: {} } : request),
    );
    const root = place(
      ['#00f', '#0f0', '#ff0'].map((ink) => imageMarkup(RED, `palette="${ink}" dither="atkinson"`)).join(''),
    );
    const outcomes = await Promise.allSettled([...root.children].map((element) => element.whenRendered()));
    expect(outcomes.map(({ status }) => status)).to.deep.equal(['fulfilled', 'rejected', 'fulfilled']);
  });
});

it('forty palettes on one page are each solved once', async () => {
  const photo = toUrl(scenery(24, 16));
  const root = await renderAll(
    Array.from({ length: 40 }, (_, at) =>
      imageMarkup(photo, `renderer="gpu" palette="#000 ${hex([255, 6 * at, 0])}"`),
    ).join(''),
  );
  const uploads = spy(WebGLRenderingContext.prototype, 'texImage2D');
  root.style.setProperty('--retro-contrast', 1.2);
  await Promise.all([...root.children].map((element) => element.whenRendered()));
  root.insertAdjacentHTML('beforeend', root.firstChild.outerHTML);
  await root.lastChild.whenRendered();
  // A table that was solved again would be a new texture.
  expect(uploads.filter(({ parameters }) => parameters.at(-1) instanceof Uint8Array)).to.have.length(0);
});

it('toBlob() rejects if the element is removed at once', async () => {
  const element = await render(imageMarkup(RED));
  const file = element.toBlob().catch((error) => error);
  element.remove();
  await frames(1);
  expect(await file).to.include({ code: 'media' });
});

it('a subclass exports under its own tag name', async () => {
  customElements.define('brand-picture', class extends RetroImage {});
  const element = place(`<brand-picture><img src="${RED}"></brand-picture>`).firstChild;
  expect(await (await exportGif(element)).slice(0, 6).text()).to.equal('GIF89a');
});

it("an export's error is a RetroError, and no more than that", async () => {
  const error = await exportGif(document.body).catch((reason) => reason);
  expect(error).to.be.instanceOf(RetroError);
  expect([
    error instanceof class extends RetroError {},
    new Error() instanceof RetroError,
    null instanceof RetroError,
  ]).to.deep.equal([false, false, false]);
});
