import { expect } from 'chai';
import { quantize } from '../support/page.js';
import { expectSamePicture, hex, paint, pixelAt, pixelsOf, random } from '../support/pictures.js';
import { greys } from '../support/tones.js';

describe('gamma and sharpen', () => {
  const next = random(9);
  const NOISE = paint(24, 16, () => [0, 0, 0].map(() => Math.floor(next() * 256)));
  const limit = (value, high) => Math.min(high, Math.max(0, value));

  for (const { exposure = 1, gamma = 1, sharpen = 0 } of [
    { gamma: 2.2 },
    { gamma: 0.2 },
    { sharpen: 1 },
    { sharpen: 4 },
    { exposure: 0.6, gamma: 1.5, sharpen: 0.5 },
  ]) {
    it(`equal their formulas at exposure ${exposure}, gamma ${gamma} and sharpen ${sharpen}`, async () => {
      const toned = (x, y, channel) =>
        ((pixelAt(NOISE, limit(x, 23), limit(y, 15))[channel] / 255) * exposure) ** (1 / gamma);
      const expected = paint(24, 16, (x, y) =>
        [0, 1, 2].map((channel) => {
          const around = [
            [1, 0],
            [-1, 0],
            [0, 1],
            [0, -1],
          ].map(([across, down]) => toned(x + across, y + down, channel));
          const own = toned(x, y, channel);
          return 255 * (own + sharpen * (own - around.reduce((a, b) => a + b) / 4));
        }),
      );
      const cells = await quantize(
        NOISE,
        `palette="none" exposure="${exposure}" gamma="${gamma}" sharpen="${sharpen}"`,
      );
      expectSamePicture(cells, expected, 1);
    });
  }

  it('sharpen draws no rim against transparency', async () => {
    const cells = await quantize(
      paint(8, 4, (x) => (x < 4 ? [100, 100, 100] : [0, 0, 0, 0])),
      'palette="none" sharpen="4"',
    );
    expect(pixelAt(cells, 3, 1)).to.deep.equal([100, 100, 100, 255]);
  });
});

describe('outline', () => {
  /** The columns of a row that hold the colour. */
  const columnsWith = (cells, color, y = 4) =>
    Array.from({ length: cells.width }, (_, x) => x).filter((x) => hex(pixelAt(cells, x, y)) === color);
  const lineIn = async (byteAt, outline = 0.5) =>
    columnsWith(await quantize(greys(32, 8, byteAt), `palette="none" outline="${outline}"`), '#000000');

  it('is one cell wide, on the dark side of a hard edge', async () => {
    expect(await lineIn((x) => (x < 10 || x >= 20 ? 230 : 100))).to.deep.equal([10, 19]);
  });

  it('is one cell wide on a soft edge, and on a line that was there', async () => {
    expect(await lineIn((x) => [80, 110, 190, 220][Math.min(3, Math.max(0, x - 10))])).to.deep.equal([11]);
    expect(await lineIn((x) => (x === 12 ? 60 : 220))).to.deep.equal([12]);
  });

  it('reaches fainter edges as it rises, and never a gradient', async () => {
    const faint = (x) => (x < 16 ? 120 : 160);
    expect([await lineIn(faint, 0.5), await lineIn(faint, 1)]).to.deep.equal([[], [15]]);
    expect(await lineIn((x) => 40 + 6 * x, 1)).to.deep.equal([]);
  });

  it('closes around a disc', async () => {
    const inside = (x, y) => Math.hypot(x - 16, y - 16) < 10.2;
    const isRim = (x, y) =>
      inside(x, y) &&
      ![inside(x - 1, y), inside(x + 1, y), inside(x, y - 1), inside(x, y + 1)].every(Boolean);
    const cells = await quantize(
      greys(32, 32, (x, y) => (inside(x, y) ? 70 : 250)),
      'palette="none" outline="0.6"',
    );
    expectSamePicture(
      cells,
      greys(32, 32, (x, y) => (isRim(x, y) ? 0 : inside(x, y) ? 70 : 250)),
    );
  });

  for (const look of ['', 'match="tone"', 'match="ramp"', 'dither="atkinson"', 'color-cell="8x8 3"']) {
    it(`is in the palette's darkest colour ${look}`, async () => {
      const cells = await quantize(
        greys(32, 8, (x) => (x < 12 ? 128 : 255)),
        `palette="#fff #888 #204" outline="0.5" ${look}`,
      );
      const line = pixelsOf(cells).filter((_, at) => at % 32 === 11);
      expect([...new Set(line.map(hex))]).to.deep.equal(['#220044']);
    });
  }
});
