import { expect } from '@open-wc/testing';
import { eventOn, everyFrame, imageMarkup, playOverAndOver, render, until } from '../support/page.js';
import {
  C64,
  colorsOf,
  isNear,
  meanLight,
  paint,
  rgb,
  scenery,
  shareDiffering,
} from '../support/pictures.js';

const clip = (name, palette) =>
  render(
    `<retro-video palette="${palette}"><video src="/test/fixtures/${name}" muted preload="auto"></video></retro-video>`,
  );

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
    expect(shareDiffering(await element.toImageData(), art)).to.equal(0);
  });

  it('follows the scenes of a video', async () => {
    const element = await clip('rgb.webm', 'auto(2)');
    await playOverAndOver(element.firstChild);
    for (const scene of [
      [32, 224, 32],
      [32, 32, 224],
    ])
      await until(() => isNear(rgb(element.colors[0]), scene, 12), `it has ${scene}`);
  });

  it('does not flicker on a noisy scene', async () => {
    const element = await clip('noisy.webm', 'auto');
    const video = element.firstChild;
    const seen = new Set();
    everyFrame(() => video.paused || seen.add(element.colors.join()));
    await video.play();
    await eventOn(video, 'ended');
    await element.whenRendered();
    expect(seen.add(element.colors.join()).size).to.equal(1);
  });
});
