import { expect } from 'chai';
import { everyFrame, frames, quantize, render, shownBy, spy, until } from '../support/page.js';
import { crop, expectSamePicture, shareDiffering } from '../support/pictures.js';
import { FPS, play as playPictures } from '../support/stepping.js';
import { greys, meanGrey, ripples } from '../support/tones.js';

const LOOK = 'enhance palette="gray16" match="tone" dither="none"';
const scene = (low, high, gain = 1) => greys(96, 64, (x, y) => gain * ripples(x, y, low, high));
const canvasElement = () =>
  render(`<retro-canvas pixel-size="1" ${LOOK}><canvas width="96" height="64"></canvas></retro-canvas>`);

const play = (seconds, pictureAt) =>
  playPictures(
    LOOK,
    Array.from({ length: seconds * FPS + 1 }, (_, frame) => pictureAt(frame / FPS)),
  );

describe('enhance on a moving picture', () => {
  it('does not pump when something bright passes', async () => {
    const corner = { x: 0, y: 48, width: 96, height: 16 };
    const withLight = (time) =>
      greys(96, 64, (x, y) =>
        Math.hypot(x - (time * 100 - 30), y - 20) < 16 ? ripples(x, y, 225, 255) : ripples(x, y, 30, 140),
      );
    const means = (await play(1.6, withLight)).map((cells) => meanGrey(crop(cells, corner)));
    const swing = Math.max(...means) - Math.min(...means);
    const unsmoothed = means[0] - meanGrey(crop(await quantize(withLight(0.8), LOOK), corner));
    expect(unsmoothed).to.be.above(20);
    expect(swing).to.be.below(unsmoothed / 4);
  });

  it('starts afresh at a cut', async () => {
    const cells = await play(0.4, (time) => (time < 0.19 ? scene(10, 110) : scene(130, 240)));
    expectSamePicture(cells[5], await quantize(scene(130, 240), LOOK));
  });

  it('keeps a fade to black a fade', async () => {
    const means = (await play(2, (time) => scene(20, 230, 1 - time / 2))).map(meanGrey);
    means.slice(1).forEach((mean, at) => expect(mean, `frame ${at + 1}`).to.be.at.most(means[at] + 0.5));
    expect(means[FPS] / means[0]).to.be.within(0.3, 0.62);
    expect(means.at(-1)).to.equal(0);
  });

  it('is not left burnt out by a fade in', async () => {
    const cells = await play(2.5, (time) => scene(20, 230, Math.min(1, 0.3 + time / 2)));
    expect(meanGrey(cells.at(-1))).to.be.below(meanGrey(await quantize(scene(20, 230), LOOK)) + 60);
  });

  it('follows a slow change of light', async () => {
    const cells = await play(10, (time) => scene(20, 200 - 30 * Math.min(time, 2)));
    const settled = meanGrey(await quantize(scene(20, 140), LOOK));
    const gapAt = (frame) => settled - meanGrey(cells[frame]);
    expect(gapAt(2 * FPS)).to.be.above(15);
    expect(gapAt(10 * FPS)).to.be.below(gapAt(2 * FPS) / 4);
  });

  it('reads nothing back while it plays, and comes to rest as a still of the same picture', async () => {
    const element = await canvasElement();
    const context = element.firstChild.getContext('2d');
    const [reads, draws] = ['readPixels', 'drawArrays'].map((name) =>
      spy(WebGLRenderingContext.prototype, name),
    );
    const stop = everyFrame((count) => context.putImageData(scene(20, Math.max(140, 200 - count)), 0, 0));
    await frames(70);
    stop();
    expect(draws.length).to.be.above(100);
    expect(reads).to.have.length(0);
    const still = await quantize(scene(20, 140), LOOK);
    await until(async () => !shareDiffering(await shownBy(element), still), 'it equals the still');
  });

  it('starts afresh at a seek, even to a picture that is much the same', async () => {
    const [before, after] = [scene(20, 200), scene(20, 180)];
    const expected = await quantize(after, LOOK);
    expect(shareDiffering((await playPictures(LOOK, [before, after]))[1], expected)).to.be.above(0.3);
    const sought = await playPictures(LOOK, [before, Object.assign(after, { shot: 1 })]);
    expectSamePicture(sought[1], expected);
  });
});
