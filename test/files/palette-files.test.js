import { expect } from 'chai';
import { command, outsideFiles, release, serve } from '../support/commands.js';
import { failureOf, imageMarkup, pass, place, render, screenshot, until } from '../support/page.js';
import { colorsOf, flat, hex, paint, rgb } from '../support/pictures.js';
import { BINARY_FORMATS, digits, lines, TEXT_FORMATS } from '../support/palette-formats.js';
import { encode } from '../support/png.js';

const GREY = flat('#808080');
const COLORS = ['#102030', '#ff8000', '#00ffee', '#fafafa'].map(rgb);

const addressOf = (content) =>
  URL.createObjectURL(new Blob([typeof content === 'string' ? content : Uint8Array.from(content)]));
const withPalette = (url) => imageMarkup(GREY, `match="ramp" palette="url(${url})"`);
const colorsIn = async (url) => (await render(withPalette(url))).colors;

describe('a palette file', () => {
  // test/unit/palette-files.test.mjs tries many more of each.
  for (const [name, write] of Object.entries({ ...TEXT_FORMATS, ...BINARY_FORMATS })) {
    it(`as ${name} gives an element its colours`, async () => {
      const file = await write(COLORS);
      const saved = name in TEXT_FORMATS ? `\ufeff${file.replaceAll('\n', '\r\n')}` : file;
      expect(await colorsIn(addressOf(saved))).to.deep.equal(COLORS.map(hex));
    });
  }

  it('is scaled up from raw VGA, and read in order from a grid', async () => {
    expect((await colorsIn(addressOf([63, 0, 21, ...Array(765).fill(0)])))[0]).to.equal('#ff0055');
    const grid = await encode(paint(16, 16, (x, y) => COLORS[(y >> 3) * 2 + (x >> 3)]));
    expect(await colorsIn(addressOf(grid))).to.deep.equal(COLORS.map(hex));
  });

  it('is an error that says so if it is a web page, cut off, missing, too large or too long, and the original shows', async () => {
    for (const [url, code, words] of [
      [await serve('a.gpl', '<!DOCTYPE html><h1>Sign in</h1>'), 'palette', 'HTML page'],
      [addressOf(BINARY_FORMATS.ase(COLORS).slice(0, -4)), 'palette', 'cut off'],
      [await serve('a.gpl', 'Gone', { status: 410 }), 'palette', '410'],
      [addressOf('ffffff\n'.repeat(150_000)), 'limit', '1 MB'],
      [
        addressOf(lines(Array.from({ length: 257 }, (_, at) => digits([at >> 8, at & 255, 0])))),
        'limit',
        '257 colours',
      ],
    ]) {
      const element = place(withPalette(url)).firstChild;
      const error = await failureOf(element);
      expect(error.code).to.equal(code);
      expect(error.message).to.include(words);
      expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#808080']);
    }
  });

  it('that is slow never overwrites a newer one', async () => {
    const [slow, quick] = [await serve('a.hex', 'ff0000', { held: true }), await serve('b.hex', '0000ff')];
    const element = place(withPalette(slow)).firstChild;
    await until(() => command('count-requests', slow), 'it is asked for');
    element.palette = `url(${quick})`;
    await element.whenRendered();
    await release(slow);
    await fetch(slow);
    await pass(300);
    expect(colorsOf(await screenshot(element.firstChild))).to.deep.equal(['#0000ff']);
  });

  it('from outside the project opens, and formats of one palette agree', async function () {
    const files = await outsideFiles('palette-files');
    if (!files.length) this.skip();
    const read = {};
    for (const url of files) read[url.split('/').pop()] = await colorsIn(url);
    for (const [name, colors] of Object.entries(read)) expect(colors.length, name).to.be.above(1);
    expect(read['arne-v20-16.aco'])
      .to.have.length(16)
      .and.deep.equal(read['arne-v20-16.act'])
      .and.deep.equal(read['arne-v20-16.pal']);
    expect(read['pear36-sep-rn.gpl']).to.have.length(36).and.deep.equal(read['pear36.hex']);
    expect([read['sweetie-16-32x.png'].length, read['wisteric-17.ase'].length]).to.deep.equal([16, 17]);
  });
});
