import { expect } from 'chai';
import { RetroError, RetroImage } from '../../dist/retro-media.js';
import { command, crossOrigin, serve } from '../support/commands.js';
import {
  eventOn,
  failureOf,
  frames,
  imageMarkup,
  place,
  record,
  render,
  screenshot,
  shownBy,
  until,
} from '../support/page.js';
import { colorsOf, flat } from '../support/pictures.js';

describe('an element', () => {
  it('raises retro-resize and retro-load once each, out of a shadow root', async () => {
    const outer = place('');
    const [resizes, loads] = ['retro-resize', 'retro-load'].map((type) => record(outer.parentElement, type));
    outer.attachShadow({ mode: 'open' }).innerHTML = imageMarkup(flat('#ff0000', 30));
    const element = outer.shadowRoot.firstChild;
    expect([element.grid, element.matches(':state(ready)')]).to.deep.equal([{ columns: 0, rows: 0 }, false]);
    await element.whenRendered();
    element.exposure = 2;
    await element.whenRendered();
    expect([resizes.length, loads.length, element.matches(':state(ready)')]).to.deep.equal([1, 1, true]);
    element.pixelSize = 10;
    await element.whenRendered();
    expect([resizes.at(-1).detail, loads.length]).to.deep.equal([{ columns: 3, rows: 3 }, 1]);
  });

  it('follows a new src and a new child', async () => {
    const element = await render(imageMarkup(flat('#ff0000'), 'palette="none" exposure="2"'));
    element.firstChild.src = flat('#004000');
    await eventOn(element, 'retro-load');
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#008000']);
    element.innerHTML = `<picture><img style="display:block" src="${flat('#000040')}"></picture>`;
    await eventOn(element, 'retro-load');
    element.firstChild.innerHTML = `<img style="display:block" src="${flat('#400040')}">`;
    await eventOn(element, 'retro-load');
    expect(colorsOf(await screenshot(element.querySelector('img')))).to.deep.equal(['#800080']);
  });

  for (const look of ['dither="atkinson" posterize="2"', 'palette="auto"']) {
    it(`has the new picture on show at retro-load, with ${look}`, async () => {
      const element = await render(imageMarkup(flat('#ff0000'), look));
      element.firstChild.src = flat('#0000ff');
      await eventOn(element, 'retro-load');
      expect(colorsOf(await shownBy(element))).to.deep.equal(['#0000ff']);
    });
  }

  it('tells those who wait that it was removed', async () => {
    const element = await render(imageMarkup(flat('#ff0000')));
    const failure = failureOf(element);
    element.remove();
    expect(await failure).to.include({ code: 'media' });
  });

  it('drops an error whose cause went while it was hidden', async () => {
    const element = place(imageMarkup(flat('#ff0000'), 'palette="url(missing.gpl)"')).firstChild;
    await failureOf(element);
    element.style.display = 'none';
    element.palette = 'mono';
    await element.whenRendered();
    expect(element.matches(':state(error)')).to.equal(false);
  });

  it('tries a failed palette file again for new media', async () => {
    const path = await serve('inks.hex', '', { status: 503 });
    const element = place(imageMarkup(flat('#ff0000'), `palette="url(${path})"`)).firstChild;
    await failureOf(element);
    await command('serve', { path, base64: btoa('00ff00\n') });
    element.firstChild.src = flat('#0000ff');
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#00ff00']);
  });

  it('is a cors error when cross-origin media is read at amount="0"', async () => {
    const markup = imageMarkup(crossOrigin('/test/fixtures/quadrants.png'), 'amount="0"');
    const error = await (await render(markup)).toImageData().catch((reason) => reason);
    expect(error).to.include({ code: 'cors' });
    const streamed = await render(markup);
    const errors = record(streamed, 'retro-error');
    streamed.captureStream().getTracks()[0].stop();
    await until(() => errors.length, 'it is reported');
    expect(errors.map(({ detail }) => detail.code)).to.deep.equal(['cors']);
  });

  it('can be set up and awaited before it is on the page, and put back after removal', async () => {
    const element = Object.assign(new RetroImage(), {
      palette: ['#00f'],
      innerHTML: `<img src="${flat('#ff0000')}">`,
    });
    const cells = element.toImageData();
    const root = place('');
    root.append(element);
    expect(colorsOf(await cells)).to.deep.equal(['#0000ff']);
    element.remove();
    await frames(3);
    element.palette = '#0f0';
    root.append(element);
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#00ff00']);
  });

  it('is quiet while empty, and says what it needs when given the wrong child', async () => {
    const element = place('<retro-video></retro-video>').firstChild;
    const errors = record(element, 'retro-error');
    await frames(4);
    expect(errors).to.have.length(0);
    element.innerHTML = '<b>text</b>';
    const error = await failureOf(element);
    expect(error).to.be.instanceOf(RetroError);
    expect([error.code, errors.length]).to.deep.equal(['media', 1]);
    expect(error.message).to.include('<video>');
  });

  it('does not keep anyone waiting while hidden', async () => {
    const element = await render(imageMarkup(flat('#ff0000'), 'hidden'));
    expect((await element.toImageData().catch((error) => error)).message).to.include('no size');
  });

  it('lets CSS style ::part(output)', async () => {
    const element = await render(
      `<style>::part(output){filter:invert(1)}</style>${imageMarkup(flat('#ff0000'), 'palette="#00f"')}`,
    );
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#ffff00']);
  });

  it('survives a second copy of the package', async () => {
    const copy = await import('/dist/retro-media.js?second');
    expect(copy.RetroImage).not.to.equal(RetroImage);
    expect(
      colorsOf(
        await (await render(imageMarkup(flat('#ff0000'), 'style="--retro-palette:#00f"'))).toImageData(),
      ),
    ).to.deep.equal(['#0000ff']);
  });
});
