// Pictures as CDNs and content systems really serve them.
import { expect } from 'chai';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { openFrames } from '../../src/hosts/browser/sources/image-frames.ts';
import { crossOrigin, serve } from '../support/commands.js';
import {
  imageMarkup,
  isWebKit,
  place,
  playOverAndOver,
  record,
  render,
  screenshot,
  shownBy,
  stepUntil,
  stopClock,
  until,
} from '../support/page.js';
import { colorsOf, flat, hex, pixelAt, toImageData } from '../support/pictures.js';
import { without } from '../support/stand-ins.js';

const ALLOWED = { headers: { 'access-control-allow-origin': '*' } };
const blobOf = async (url) => (await fetch(url)).blob();
const RED = await blobOf(flat('#ff0000'));
const BLINK = await blobOf('/test/fixtures/blink.gif');

describe('a picture from another origin, with no crossorigin attribute,', () => {
  const allowed = async () => crossOrigin(await serve('far.png', RED, ALLOWED));
  const addresses = {
    'whose server allows CORS': allowed,
    'whose cached answer lacks the header': async () =>
      crossOrigin(
        await serve('s3.png', RED, { allowsWhenAsked: true, headers: { 'cache-control': 'max-age=99' } }),
      ),
    'that a redirect leads to': async () =>
      serve('near.png', '', { status: 302, headers: { location: await allowed() } }),
  };
  for (const [name, address] of Object.entries(addresses)) {
    it(`${name} is drawn, and its tag is left alone`, async () => {
      const root = place(imageMarkup(await address(), 'palette="#00f"'));
      const errors = record(root, 'retro-error');
      await root.firstChild.whenRendered();
      const image = root.querySelector('img');
      expect([colorsOf(await screenshot(image)), errors, image.crossOrigin]).to.deep.equal([
        ['#0000ff'],
        [],
        null,
      ]);
    });
  }

  it('is drawn as a poster', async () => {
    const element = await render(
      `<retro-video palette="#00f"><video poster="${await allowed()}" width="32" height="32"></video></retro-video>`,
    );
    expect(colorsOf(await element.toImageData())).to.deep.equal(['#0000ff']);
  });
});

for (const decoder of ["the browser's decoder", 'no ImageDecoder']) {
  describe(`with ${decoder}, a GIF`, () => {
    beforeEach(() => decoder.startsWith('no') && without('ImageDecoder'));
    const tags = {
      'at a CDN address with no extension': async () =>
        `crossorigin src="${crossOrigin(await serve('123', BLINK, ALLOWED))}?w=400"`,
      'there, with no crossorigin': async () => `src="${crossOrigin(await serve('123', BLINK, ALLOWED))}"`,
      'in a srcset, uncached': async () => `srcset="${await serve('image', BLINK)} 1x"`,
      'at a blob: address': async () => `src="${URL.createObjectURL(BLINK)}"`,
    };
    for (const [name, attributes] of Object.entries(tags)) {
      it(`moves ${name}`, async () => {
        const element = await render(
          `<retro-image palette="#f00 #00f" dither="none"><img ${await attributes()}></retro-image>`,
        );
        stopClock();
        for (const color of ['#0000ff', '#ff0000', '#0000ff'])
          await stepUntil(
            async () => hex(pixelAt(await shownBy(element), 1, 1)) === color,
            `it shows ${color}`,
          );
      });
    }

    it('keeps, clears and restores what its frames say, in any order', async () => {
      const gif = GIFEncoder();
      const palette = [
        [0, 0, 0],
        [255, 0, 0],
        [0, 255, 0],
        [0, 0, 255],
      ];
      [
        ['1100', 1, 50],
        ['0220', 3, 0],
        ['0003', 2, 20],
        ['2000', 1, 300],
      ].forEach(([row, dispose, delay]) =>
        gif.writeFrame(Uint8Array.from(row, Number), 4, 1, { palette, dispose, delay, transparent: true }),
      );
      gif.finish();
      const frames = await openFrames(new Blob([gif.bytes()], { type: 'image/gif' }));
      const seen = [];
      for (const index of [0, 1, 2, 3, 1]) {
        const ms = await frames.draw(index);
        const image = await toImageData(frames.canvas);
        seen.push(
          `${[0, 1, 2, 3].map((x) => 'rgb'[pixelAt(image, x, 0).indexOf(255)] ?? '.').join('')} ${ms}`,
        );
      }
      expect(seen).to.deep.equal(['rr.. 50', 'rgg. 100', 'rr.b 20', 'g... 300', 'rgg. 100']);
      expect(frames.track.repetitionCount).to.equal(Infinity);
    });
  });
}

describe('a file that has lost its end', () => {
  for (const [type, lost] of [
    ['jpeg', 2],
    ['png', 12],
  ]) {
    async function serveCut(answer) {
      const canvas = new OffscreenCanvas(64, 64);
      Object.assign(canvas.getContext('2d'), { fillStyle: '#e00' }).fillRect(0, 0, 64, 64);
      return serve(
        `cut.${type}`,
        (await canvas.convertToBlob({ type: `image/${type}` })).slice(0, -lost),
        answer,
      );
    }

    // WebKit decodes such a file once, and fails from its second use on. So it matters who uses it first.
    const firstUses = {
      'far below the fold': async () => `style="margin-top:9000px" src="${await serveCut()}"`,
      'with crossorigin, far below the fold': async () =>
        `style="margin-top:9000px" crossorigin src="${await serveCut()}"`,
      'from a server that allows CORS': async () => `src="${crossOrigin(await serveCut(ALLOWED))}"`,
      'from there, far below the fold': async () =>
        `style="margin-top:9000px" src="${crossOrigin(await serveCut(ALLOWED))}"`,
    };
    for (const [where, attributes] of Object.entries(firstUses)) {
      it(`is drawn or named ${where}: ${type}`, async () => {
        const element = place(
          `<retro-image palette="#f00 #00f" dither="none"><img ${await attributes()}></retro-image>`,
        ).firstChild;
        const failure = await element.whenRendered().catch((error) => error);
        if (isWebKit && failure) return expect(failure.code).to.equal('media');
        expect(failure).to.equal(undefined);
        expect(hex(pixelAt(await element.toImageData(), 0, 0))).to.equal('#ff0000');
      });
    }

    it(`is a cors error from a server that refuses: ${type}`, async () => {
      const element = place(imageMarkup(crossOrigin(await serveCut()))).firstChild;
      expect((await element.whenRendered().catch((error) => error)).code).to.equal('cors');
    });

    it(`is drawn or named as a strip of tiles: ${type}`, async () => {
      const element = place(
        imageMarkup(flat('#000000'), `mark="url(${await serveCut()})" pixel-size="8"`),
      ).firstChild;
      const errors = record(element, 'retro-error');
      await element.whenRendered().catch(() => {});
      if (isWebKit && errors.length) return expect(errors[0].detail.message).to.include('did not load');
      expect(hex(pixelAt(await screenshot(element.firstChild), 2, 2))).to.equal('#ee0000');
    });

    it(`does not keep a video from playing as its poster: ${type}`, async () => {
      const element = await render(
        `<retro-video palette="#f00 #0f0 #00f" dither="none"><video src="/test/fixtures/rgb.webm" poster="${await serveCut()}" muted></video></retro-video>`,
      );
      await playOverAndOver(element.firstChild);
      await until(async () => colorsOf(await element.toImageData()).join() === '#00ff00');
    });

    for (const look of ['dither="none"', 'dither="atkinson"']) {
      it(`is drawn as far as the browser shows it: ${type}, ${look}`, async () => {
        const element = place(imageMarkup(await serveCut(), `palette="#f00 #00f" ${look}`)).firstChild;
        const failure = await element.whenRendered().catch((error) => error);
        // WebKit may decode none of it, and then shows none of the bare picture either.
        if (isWebKit && failure) return expect(failure.code).to.equal('media');
        expect(failure).to.equal(undefined);
        expect(hex(pixelAt(await screenshot(element.firstChild), 1, 1))).to.equal('#ff0000');
      });
    }
  }
});
