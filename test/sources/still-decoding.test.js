// WebKit draws nothing of a picture while another thread decodes it, which begins when it is first painted.
import { expect } from 'chai';
import { serve } from '../support/commands.js';
import { advance, frames, imageMarkup, isWebKit, place, replace, stopClock, until } from '../support/page.js';
import { colorsOf, flat, toUrl } from '../support/pictures.js';

const LOOK = 'palette="#f00 #00f" pixel-size="8" renderer="cpu"';
const RECORD = {
  v: 1,
  attributes: { palette: '#f00 #00f', 'pixel-size': '8' },
  was: [{ src: 'sea.png' }],
  sets: [{ stem: 'sea', colors: ['#ff0000', '#0000ff'], files: [['aaaaaaaaaaaa', 64, 64, 8, 8]] }],
};
const BAKED = `original="sea.png" baked='${JSON.stringify(RECORD)}'`;

/** Holds that moment open: no picture is drawn until the test ends the decode. */
function startDecode() {
  const decode = { skipped: 0, hasEnded: false };
  replace(CanvasRenderingContext2D.prototype, 'drawImage', (original, image, ...rest) => {
    if (image instanceof HTMLImageElement && !decode.hasEnded) decode.skipped++;
    else original(image, ...rest);
  });
  return decode;
}

(isWebKit ? describe : describe.skip)('a picture that is still being decoded', () => {
  for (const [kind, more] of Object.entries({ plain: '', baked: BAKED })) {
    it(`is waited for, if ${kind}`, async () => {
      const url = await serve('sea.aaaaaaaaaaaa.png', await (await fetch(flat('#0000ff', 64))).blob());
      stopClock();
      const decode = startDecode();
      const element = place(imageMarkup(url, `${LOOK} ${more}`)).firstChild;
      await until(() => decode.skipped);
      await frames(5);
      decode.hasEnded = true;
      // Nothing asks for the picture, so the element must look again by itself.
      await until(() => element.matches(':state(ready)'));
      expect(colorsOf(await element.toImageData())).to.deep.equal(['#0000ff']);
      expect(element.matches(':state(baked)')).to.equal(kind === 'baked');
    });
  }

  it('is waited for no longer than three seconds', async () => {
    stopClock();
    const decode = startDecode();
    const element = place(imageMarkup(flat('#0000ff'), LOOK)).firstChild;
    await until(() => decode.skipped);
    await frames(5);
    expect(element.matches(':state(ready)')).to.equal(false);
    advance(3001);
    await until(() => element.matches(':state(ready)'));
  });

  for (const side of [1, 2, 64]) {
    it(`is not what a clear one of ${side}×${side} is taken for`, async () => {
      stopClock();
      const url = toUrl(new ImageData(side, side));
      const element = place(imageMarkup(url, LOOK, 'width:64px')).firstChild;
      expect((await element.toImageData()).data.some(Boolean)).to.equal(false);
    });
  }
});
