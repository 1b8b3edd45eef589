import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseOffset } from '../../src/hosts/browser/page/child-style.ts';
import { layOutCanvas } from '../../src/core/picture/canvas-layout.ts';
import { computeGeometry } from '../../src/core/picture/geometry.ts';

const length = fc.integer({ min: 4, max: 5000 }).map((quarters) => quarters / 4);
const size = fc.record({ width: length, height: length });
const position = fc.tuple(
  ...Array(2).fill(fc.constantFrom(0, 0.3, 0.5, 1).map((share) => ({ share, pixels: 0 }))),
);
const box = (...fits) =>
  fc.record({
    width: length,
    height: length,
    pixelRatio: fc.constantFrom(1, 1.1, 1.25, 1.5, 2.625, 3),
    fit: fc.constantFrom(...fits),
    position,
  });
const SETTINGS = { pixelSize: 3, pixelAspect: 1, resolution: 'none', upscale: 'sharp', screen: 'none' };
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

describe('geometry', () => {
  it('pixel-size gives whole cells that cover the box, with less than one to spare', () =>
    check(box('fill'), size, fc.integer({ min: 1, max: 256 }), (shown, natural, pixelSize) => {
      const { cell, columns, rows, width, height } = computeGeometry(shown, natural, natural, {
        ...SETTINGS,
        pixelSize,
      });
      expect([cell.width, cell.height]).to.deep.equal(
        Array(2).fill(Math.round(pixelSize * shown.pixelRatio)),
      );
      expect(columns * cell.width - width).to.be.within(0, cell.width - 1);
      expect(rows * cell.height - height).to.be.within(0, cell.height - 1);
    }));

  it('columns alone are at most one per device pixel, and rows follow the box', () =>
    check(box('fill'), size, fc.integer({ min: 1, max: 4096 }), (shown, natural, columns) => {
      const geometry = computeGeometry(shown, natural, natural, { ...SETTINGS, resolution: { columns } });
      expect(geometry.columns).to.equal(Math.min(columns, geometry.width));
      expect(geometry.rows).to.be.closeTo(
        Math.max(1, (geometry.columns * geometry.height) / geometry.width),
        0.5,
      );
    }));

  it('contain stays inside the box and cover fills it, both touching two sides', () =>
    check(box('contain', 'cover'), size, (shown, natural) => {
      const { picture, width, height } = computeGeometry(shown, natural, natural, SETTINGS);
      const spare = [width - picture.width, height - picture.height].map((gap) =>
        shown.fit === 'cover' ? -gap : gap,
      );
      expect(Math.min(...spare)).to.be.within(-1, 1);
    }));

  it('a view box puts its own part of the picture on the box', () => {
    const insets = fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 4, maxLength: 4 });
    check(box('fill'), size, insets, (shown, natural, percents) => {
      const viewBox = percents.map((percent) => ({ share: percent / 100, pixels: 0 }));
      const { picture, width, height } = computeGeometry({ ...shown, viewBox }, natural, natural, SETTINGS);
      const [top, right, bottom, left] = viewBox.map(({ share }) => share);
      const edges = [
        picture.y + top * picture.height,
        picture.x + (1 - right) * picture.width,
        picture.y + (1 - bottom) * picture.height,
        picture.x + left * picture.width,
      ];
      [0, width, height, 0].forEach((edge, side) => expect(edges[side]).to.be.closeTo(edge, 1));
    });
  });

  for (const vendor of ['Google Inc.', 'Apple Computer, Inc.']) {
    it(`the canvas always covers the box, in a browser by ${vendor}`, () => {
      Object.defineProperty(globalThis, 'navigator', {
        value: { vendor, platform: 'Linux', userAgent: '' },
        configurable: true,
      });
      check(
        box('fill'),
        size,
        fc.constantFrom('none', { columns: 320 }, { columns: 64, rows: 40 }),
        (shown, natural, resolution) => {
          const settings = { ...SETTINGS, resolution };
          const plan = layOutCanvas({
            box: shown,
            geometry: computeGeometry(shown, natural, natural, settings),
            settings,
          });
          expect(Math.min(plan.cssWidth - shown.width, plan.cssHeight - shown.height)).to.be.above(-0.02);
        },
      );
    });
  }

  it('object-position is read from its computed forms', () =>
    check(fc.integer({ min: -200, max: 200 }), fc.integer({ min: 1, max: 999 }), (percent, pixels) => {
      expect(parseOffset(`calc(${percent}% - ${pixels}px)`)).to.deep.equal({
        share: percent / 100,
        pixels: -pixels,
      });
    }));
});
