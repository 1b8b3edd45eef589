import { expect } from 'chai';
import { cellsWhilePlaying, noisyClip, noisyPictures } from '../support/noisy-clip.js';
import { fill, itInFull, until } from '../support/page.js';
import { colorsOf, expectSamePicture, paint, random, shareDiffering } from '../support/pictures.js';
import { play } from '../support/stepping.js';
import { greys } from '../support/tones.js';

describe('stability', () => {
  /** `cellsWith` gives the cells of each picture of a noisy clip, in a look. */
  async function expectCalmed(cellsWith, steadyLook) {
    async function restlessness(look) {
      const pictures = await cellsWith(`pixel-size="2" ${look}`);
      const changes = pictures.slice(1).map((cells, at) => shareDiffering(cells, pictures[at]));
      return changes.reduce((sum, share) => sum + share) / changes.length;
    }
    const restless = await restlessness('stability="0"');
    expect(restless).to.be.above(0.005);
    expect(await restlessness(steadyLook)).to.be.below(restless / 5);
  }

  it('calms compression noise at least fivefold at 0.5', async () => {
    const pictures = await noisyPictures();
    await expectCalmed((look) => play(look, pictures), 'stability="0.5"');
  });

  itInFull('does so by default while a video plays', () => expectCalmed(cellsWhilePlaying, ''));

  /** Takes a drawing through a steady and an unsteady look, step by step, and returns the last cells of both. */
  async function afterPlaying(draw, count, firmness = 1) {
    const context = new OffscreenCanvas(96, 32).getContext('2d', { willReadFrequently: true });
    const pictures = Array.from({ length: count + 1 }, (_, step) => {
      draw(context, step);
      return context.getImageData(0, 0, 96, 32);
    });
    const lastOf = async (stability) =>
      (await play(`palette="none" stability="${stability}"`, pictures)).at(-1);
    return [await lastOf(firmness), await lastOf(0)];
  }

  it('leaves no trail behind a soft moving shape', async () => {
    const [steady, unsteady] = await afterPlaying((context, step) => {
      fill(context, [40, 40, 40]);
      const x = 12 * step - 20;
      const glow = context.createRadialGradient(x, 16, 0, x, 16, 10);
      glow.addColorStop(0, '#fff');
      glow.addColorStop(1, '#fff0');
      context.fillStyle = glow;
      context.fillRect(0, 0, 96, 32);
    }, 14);
    expect(colorsOf(unsteady)).to.deep.equal(['#282828']);
    expectSamePicture(steady, unsteady);
  });

  it('holds still under noise that is twice its tolerance', async () => {
    const noise = (step) => {
      const next = random(1000 + 7919 * step);
      return paint(96, 32, () => [0, 1, 2].map(() => 128 + 10 * (next() + next() - 1)));
    };
    const [steady, unsteady] = await afterPlaying(
      (context, step) => context.putImageData(noise(step), 0, 0),
      10,
      0.5,
    );
    expect(shareDiffering(unsteady, noise(0))).to.be.above(0.99);
    expect(shareDiffering(steady, noise(0))).to.be.below(0.1);
  });

  it('does not take a pan over a faint texture for noise', async () => {
    const next = random(5);
    const grain = Array.from({ length: 32 }, () => Array.from({ length: 120 }, next));
    const fur = (x, y) => 80 + 30 * (grain[y][x] + grain[y][x + 1] + grain[y][x + 2]);
    const [steady, unsteady] = await afterPlaying(
      (context, step) =>
        context.putImageData(
          paint(96, 32, (x, y) => Array(3).fill(fur(x + step, y))),
          0,
          0,
        ),
      10,
      0.5,
    );
    expectSamePicture(steady, unsteady);
  });

  it('keeps nothing after a cut, even where the two scenes are alike', async () => {
    const [steady, unsteady] = await afterPlaying((context, step) => {
      fill(context, step < 3 ? [100, 100, 100] : [104, 104, 104]);
      if (step >= 3) ((context.fillStyle = '#f00'), context.fillRect(0, 0, 48, 32));
    }, 3);
    expectSamePicture(steady, unsteady);
  });

  describe('frame by frame', () => {
    const STEADY = 'palette="none" stability="1"';
    /** Each cell is 100 or 104, and changes in every frame: noise that is well within the tolerance. */
    const flicker = (frame) => greys(96, 32, (x, y) => 100 + 4 * ((x + y + frame) % 2));

    it('holds noise, but takes it up again at a cut and at a seek', async () => {
      const cut = paint(96, 32, (x, y) =>
        x < 48 ? [255, 0, 0] : Array(3).fill(100 + 4 * ((x + y + 1) % 2)),
      );
      const sought = Object.assign(flicker(1), { shot: 1 });
      const [, held, afterCut] = await play(STEADY, [flicker(0), flicker(1), cut]);
      const [, afterSeek] = await play(STEADY, [flicker(0), sought]);
      expectSamePicture(held, flicker(0));
      expectSamePicture(afterCut, cut);
      expectSamePicture(afterSeek, flicker(1));
    });

    it('keeps up with a shape in every frame, and not only once it has gone', async () => {
      const pictures = Array.from({ length: 8 }, (_, frame) =>
        greys(96, 32, (x, y) => (Math.abs(x - 10 * frame - 8) < 5 && Math.abs(y - 16) < 5 ? 220 : 40)),
      );
      const cells = await play(STEADY, pictures);
      expect(cells.map((frame, at) => shareDiffering(frame, pictures[at]))).to.deep.equal(Array(8).fill(0));
    });
  });

  it('keeps nothing after a pause or a seek', async () => {
    const element = await noisyClip('stability="1"');
    const video = element.firstChild;
    await video.play();
    await until(() => video.currentTime > 0.6, 'it plays');
    video.pause();
    video.currentTime = 1.52;
    const steady = await element.toImageData();
    element.stability = 0;
    expectSamePicture(steady, await element.toImageData());
  });
});
