// An attribute takes the units and functions that its CSS property does.
import { expect } from 'chai';
import fc from 'fast-check';
import { definePreset } from '../../dist/retro-media.js';
import { resolveSettings } from '../../src/core/options/resolve.ts';
import { eventOn, imageMarkup, place, record, render } from '../support/page.js';
import { colorsOf, flat } from '../support/pictures.js';

const GREY = flat('#404040', 96);

describe('a value that the browser works out', () => {
  for (const [size, columns] of [
    ['0.25rem', 24],
    ['0.5EM', 12],
    ['6pt', 12],
    ['calc(2px + 0.25rem)', 16],
    ['var(--cell)', 8],
    ['calc(12 / 4)', 32],
  ]) {
    it(`pixel-size="${size}" gives ${columns} columns`, async () => {
      const element = await render(
        `<div style="--cell:0.75rem">${imageMarkup(GREY, `pixel-size="${size}"`)}</div>`,
      );
      expect(element.grid.columns).to.equal(columns);
    });
  }

  it('works for a number, and in a preset', async () => {
    definePreset('by-rem', { pixelSize: '0.5rem', palette: 'none' });
    const element = await render(imageMarkup(GREY, 'preset="by-rem" exposure="calc(1 + 1)"'));
    expect([element.grid.columns, colorsOf(await element.toImageData())]).to.deep.equal([12, ['#808080']]);
  });

  it('follows the font', async () => {
    const element = await render(imageMarkup(GREY, 'pixel-size="0.5em"'));
    element.parentElement.style.fontSize = '32px';
    expect((await eventOn(element, 'retro-resize')).detail.columns).to.equal(6);
  });

  it('is refused in its own words if it is no length, or out of range', async () => {
    for (const size of ['4deg', '100rem', '4parsec']) {
      const root = place(imageMarkup(GREY, `pixel-size="${size}"`));
      const errors = record(root, 'retro-error');
      await root.firstChild.whenRendered();
      expect(errors[0].detail.message).to.include(`pixel-size="${size}" is not valid`);
    }
  });
});

it('feather is read as the browser reads margin', () => {
  const side = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.constantFrom('px', '%'));
  const agrees = fc.property(fc.array(side, { minLength: 1, maxLength: 4 }), (items) => {
    const { style } = document.createElement('div');
    style.margin = items.map((item) => item.join('')).join(' ');
    const stated = { feather: style.margin };
    const { settings } = resolveSettings({
      ranks: [(name) => stated[name]],
      defaults: {},
      colors: (texts) => texts,
    });
    const sides = settings.feather.map(({ length, isPercent }) => length + (isPercent ? '%' : 'px'));
    expect(sides).to.deep.equal([style.marginTop, style.marginRight, style.marginBottom, style.marginLeft]);
  });
  fc.assert(agrees, { seed: 2, numRuns: 300 });
});
