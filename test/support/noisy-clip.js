import { expect } from '@open-wc/testing';
import { eventOn, ownsContext, render, until } from './page.js';

export const noisyClip = (look) =>
  render(
    `<retro-video ${look}><video muted src="/test/fixtures/noisy.webm" preload="auto"></video></retro-video>`,
  );

/** The cells of each picture that the clip shows once it is under way. */
export async function cellsWhilePlaying(look) {
  const element = await noisyClip(look);
  const video = element.firstChild;
  const ended = eventOn(video, 'ended');
  video.playbackRate = 0.5;
  await video.play();
  // Earlier frames are forgotten when a video moves to its own context, which is late on a busy machine.
  await until(() => video.currentTime > 0.4 && ownsContext(element), 'it plays on its own context');
  const pictures = [await element.toImageData()];
  while (video.currentTime < 1.7) {
    await Promise.race([ended, new Promise((resolve) => video.requestVideoFrameCallback(resolve))]);
    pictures.push(await element.toImageData());
  }
  element.remove();
  expect(pictures.length - 1, 'frames compared').to.be.at.least(5);
  return pictures;
}
