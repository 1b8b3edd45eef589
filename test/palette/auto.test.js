import { expect } from 'chai';
import { noisyClip, noisyPictures } from '../support/noisy-clip.js';
import {
  eventOn,
  everyFrame,
  fill,
  imageMarkup,
  itInFull,
  place,
  playLive,
  render,
  stepUntil,
} from '../support/page.js';
import {
  C64,
  colorsOf,
  expectSamePicture,
  isNear,
  meanLight,
  paint,
  rgb,
  scenery,
} from '../support/pictures.js';
import { play } from '../support/stepping.js';

describe('palette="auto"', () => {
  it('gives 16 colours or the number asked for, and keeps the tone', async () => {
    const source = scenery(96, 64);
    for (const [palette, count] of [
      ['auto', 16],
      ['auto(5)', 5],
    ]) {
      const element = await render(imageMarkup(source, `pixel-size="1" palette="${palette}"`));
      const cells = await element.toImageData();
      expect(element.colors).to.have.length(count).and.include.members(colorsOf(cells));
      meanLight(source).forEach((light, channel) =>
        expect(meanLight(cells)[channel]).to.be.closeTo(light, 0.015),
      );
    }
  });

  it('keeps exactly the colours of a picture that has few', async () => {
    const art = paint(20, 20, (x, y) => rgb(C64[(x + y) % 7]));
    const element = await render(imageMarkup(art, 'pixel-size="1" palette="auto"'));
    expect(element.colors).to.have.members(C64.slice(0, 7));
    expectSamePicture(await element.toImageData(), art);
  });

  it('follows the scenes of a video', async () => {
    const element = place('<retro-video palette="auto(2)"><video muted></video></retro-video>').firstChild;
    const live = await playLive(element.firstChild, scenery(64, 48));
    await element.whenRendered();
    for (const scene of [
      [32, 224, 32],
      [32, 32, 224],
    ]) {
      fill(live, scene);
      await stepUntil(() => isNear(rgb(element.colors[0]), scene, 12), `it has ${scene}`);
    }
  });

  it('does not flicker on a noisy scene', async () => {
    const palettes = await play(
      'palette="auto" pixel-size="3"',
      await noisyPictures(),
      ({ colors }) => colors,
    );
    expect(palettes[0]).to.have.length(16);
    expect(new Set(palettes.map(String)).size).to.equal(1);
  });

  itInFull('does not flicker on a noisy scene that plays', async () => {
    const element = await noisyClip('palette="auto"');
    const video = element.firstChild;
    const seen = new Set();
    everyFrame(() => video.paused || seen.add(element.colors.join()));
    await video.play();
    await eventOn(video, 'ended');
    await element.whenRendered();
    expect(seen.add(element.colors.join()).size).to.equal(1);
  });
});
