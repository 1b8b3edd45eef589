// An attribute takes the units and functions that its CSS property does.
import { expect } from '@open-wc/testing';
import { definePreset } from '../../dist/retro-media.js';
import { parseOption } from '../../src/options/resolve.ts';
import { optionNames, options } from '../../src/options/table.ts';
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

// At this length, a parser that goes back over its text would not end within the hour.
it('every option refuses two million digits or spaces and a stray letter', () => {
  const [digits, spaces] = ['1', ' '].map((character) => character.repeat(2e6));
  for (const name of optionNames)
    for (const text of [`${digits}x`, `1${spaces}q`, `url(a${spaces}q`])
      expect(
        parseOption(name, text, options[name].default, () => undefined),
        name,
      ).to.equal(undefined);
});
