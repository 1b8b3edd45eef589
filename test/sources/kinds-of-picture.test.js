// Files that a browser shows in one way and hands to a script in another.
import { expect } from 'chai';
import { openFrames } from '../../src/hosts/browser/sources/image-frames.ts';
import { serve } from '../support/commands.js';
import {
  eventOn,
  failureOf,
  imageMarkup,
  pass,
  place,
  render,
  screenshot,
  shown,
  stepUntil,
  stopClock,
  untilAtRest,
} from '../support/page.js';
import { colorsOf, expectSamePicture, paint, toImageData } from '../support/pictures.js';
import { without } from '../support/stand-ins.js';

const fixture = (name) => `/test/fixtures/${name}`;

it('an HDR photograph is as bright as the browser shows it', async () => {
  const bare = place(`<img style="display:block" src="${fixture('hdr.avif')}">`).firstChild;
  await bare.decode();
  const expected = await screenshot(bare);
  expectSamePicture(await shown(fixture('hdr.avif'), 'palette="none" dither="none"'), expected, 2);
});

describe('an SVG with <foreignObject>', () => {
  const file = new Blob(
    [
      `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><foreignObject width="30" height="30">
      <div xmlns="http://www.w3.org/1999/xhtml" style="height:30px;background:#d22"/></foreignObject></svg>`,
    ],
    { type: 'image/svg+xml' },
  );
  for (const [where, addressOf] of [
    ['the same origin', () => serve('diagram.svg', file, { headers: { 'content-type': file.type } })],
    ['a local file', () => URL.createObjectURL(file)],
  ]) {
    it(`is drawn from ${where}`, async () => {
      const picture = await shown(await addressOf(), 'palette="#f00 #00f" dither="none"');
      expect(colorsOf(picture)).to.deep.equal(['#ff0000']);
    });
  }
});

describe('with no ImageDecoder', () => {
  beforeEach(() => without('ImageDecoder'));

  const step = (frame) =>
    paint(24, 12, (x, y) => {
      const isSquare = Math.floor(x / 4) === frame + 1 && y >= 6 && y < 10;
      return y < 2 ? [255, 0, 0] : isSquare ? [0, 0, 255] : [0, 0, 0, 0];
    });

  for (const type of ['png', 'webp', 'gif']) {
    it(`the frames of a ${type} are put together from their patches, in any order`, async () => {
      const frames = await openFrames(await (await fetch(fixture(`steps.${type}`))).blob());
      expect(frames.track).to.deep.equal({ frameCount: 4, repetitionCount: 1 });
      for (const index of [0, 1, 2, 3, 0, 2, 1]) {
        expect(await frames.draw(index)).to.equal(200);
        expectSamePicture(await toImageData(frames.canvas), step(index));
      }
    });
  }

  it('an animated AVIF is left to the browser, with an error that names the cause', async () => {
    const element = place(imageMarkup(fixture('blink.avif'), 'palette="#0f0"')).firstChild;
    const { detail } = await eventOn(element, 'retro-error');
    expect([detail.code, (await failureOf(element)).message]).to.deep.equal(['media', detail.message]);
    expect(detail.message).to.include('animated AVIF');
    expect(colorsOf(await screenshot(element.firstChild))).not.to.include('#00ff00');
  });
});

describe('paused', () => {
  const colorOf = async (element) => colorsOf(await screenshot(element.firstChild)).join();
  const LOOK = 'palette="#c00 #00c" dither="none"';

  for (const [how, pause] of [
    ['an attribute', (element, on) => element.toggleAttribute('paused', on)],
    ['CSS', (element, on) => element.parentElement.style.setProperty('--retro-paused', on ? 'on' : 'off')],
  ]) {
    it(`from ${how} holds a GIF on its present frame, and lets it go on`, async () => {
      const element = await render(imageMarkup(fixture('blink.gif'), LOOK));
      stopClock();
      await stepUntil(async () => (await colorOf(element)) === '#0000cc', 'it shows its second frame');
      pause(element, true);
      await untilAtRest(element.firstChild);
      for (const wait of [0, 200, 1000]) {
        await pass(wait);
        expect(await colorOf(element)).to.equal('#0000cc');
      }
      pause(element, false);
      await stepUntil(async () => (await colorOf(element)) === '#cc0000', 'it goes on');
    });
  }

  it('holds the original too, which the browser would play', async () => {
    const element = await render(imageMarkup(fixture('blink.gif'), `${LOOK} paused amount="0"`));
    await untilAtRest(element.firstChild);
    // The red of the file's own palette.
    expect(await colorOf(element)).to.equal('#fc0000');
  });
});
