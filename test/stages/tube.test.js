import { expect } from 'chai';
import { shown } from '../support/page.js';
import { crop, flat, hex, paint, pixelAt, pixelsOf } from '../support/pictures.js';
import { greys, meanGrey } from '../support/tones.js';

describe('screen-curve', () => {
  /** The sum that docs/print.md gives, from -1 to 1. */
  const inPicture = (x, y, curve) =>
    [x, y].map((along) => (along * (1 + 0.16 * curve * (x * x + y * y))) / (1 + 0.16 * curve));

  for (const look of ['', 'screen="crt"', 'screen="lcd"', 'mark="square" mark-angle="0"']) {
    it(`bulges as the manual says ${look}`, async () => {
      const picture = greys(400, 300, (x, y) => (x >= 300 !== y >= 60 ? 255 : 0));
      const shot = await shown(picture, `screen-curve="1" pixel-size="4" palette="mono" ${look}`);
      let checked = 0;
      for (let top = 20; top < 280; top += 8) {
        for (let left = 20; left < 380; left += 4) {
          const [x, y] = inPicture((left + 2) / 200 - 1, (top + 2) / 150 - 1, 1);
          if (
            Math.abs(x - 0.5) < 0.03 ||
            Math.abs(y + 0.6) < 0.04 ||
            Math.max(Math.abs(x), Math.abs(y)) > 0.9
          )
            continue;
          expect(
            meanGrey(crop(shot, { x: left, y: top, width: 4, height: 4 })) > 110,
            `at ${left}, ${top}`,
          ).to.equal(x > 0.5 !== y > -0.6);
          checked++;
        }
      }
      expect(checked).to.be.above(2000);
    });
  }

  it('darkens toward the corners, which are black', async () => {
    const shot = await shown(flat('#ffffff', 200), 'screen-curve="1" palette="none"');
    expect([hex(pixelAt(shot, 100, 100)), hex(pixelAt(shot, 1, 1))]).to.deep.equal(['#ffffff', '#000000']);
    expect(pixelAt(shot, 25, 25)[0]).to.be.within(100, 210);
  });
});

describe('screen="composite"', () => {
  /** How much redder than blue it is, in the cell that lies two beyond the edge of a red area. */
  async function redness(screen, isAcross) {
    const picture = paint(96, 96, (x, y) => ((isAcross ? x : y) < 48 ? [220, 40, 40] : [94, 94, 94]));
    const shot = await shown(picture, `screen="${screen}" screen-strength="1" pixel-size="6" palette="none"`);
    const pixels = pixelsOf(
      crop(shot, { x: isAcross ? 60 : 24, y: isAcross ? 24 : 60, width: 6, height: 6 }),
    );
    return pixels.reduce((sum, [red, , blue]) => sum + red - blue, 0) / pixels.length;
  }

  it('bleeds colour sideways, and not down', async () => {
    expect((await redness('composite', true)) - (await redness('crt', true))).to.be.above(25);
    expect(await redness('composite', false)).to.be.closeTo(await redness('crt', false), 3);
  });
});
