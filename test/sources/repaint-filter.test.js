import { expect } from '@open-wc/testing';
import { RepaintFilter } from '../../src/sources/repaint-filter.ts';
import { isChromium } from '../../src/util/browser.ts';

describe("just after a restyle, a frame of a canvas's stream", () => {
  /** The colours of the canvas and of the stream at the restyle, then that of the frame which arrives. */
  function isRepaint(painted, streamed, arriving) {
    const [canvas, video] = [0, 1].map(() => document.createElement('canvas'));
    const paint = (target, fillStyle) => {
      target.width = 8;
      Object.assign(target.getContext('2d'), { fillStyle }).fillRect(0, 0, 8, 150);
    };
    paint(canvas, painted);
    paint(Object.assign(video, { videoWidth: 8 }), streamed);
    const filter = new RepaintFilter(canvas, video, { now: () => 0 });
    filter.expectRepaint();
    paint(video, arriving);
    return filter.isRepaint();
  }

  it('is no paint in Chromium if it is the same, or the picture was lost', () => {
    expect(isRepaint('red', 'red', 'red')).to.equal(isChromium());
    expect(isRepaint('transparent', 'red', 'transparent')).to.equal(isChromium());
  });

  it('is a paint if that was still on its way', () =>
    expect(isRepaint('lime', 'red', 'lime')).to.equal(false));
});
