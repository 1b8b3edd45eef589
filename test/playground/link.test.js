import { expect } from 'chai';
import { fromAddress, toFragment } from '../../stories/playground/link.ts';
import { colorsIn } from '../../stories/playground/pasted-colors.ts';
import { random } from '../support/pictures.js';

const read = (address, kind = 'image') => fromAddress(new URL(address, 'http://localhost/'), kind);

describe("the playground's links", () => {
  it('open as they were stored', () => {
    expect(read('#look=1&preset=ink&palette=%231b1035+%23ffd9a0&pixel-size=4&later=1')).to.eql({
      preset: 'ink',
      palette: '#1b1035 #ffd9a0',
      pixelSize: '4',
    });
    expect(read('#look=1')).to.eql({});
    expect(read('#books')).to.equal(undefined);
  });

  it('open from the first release, as changes to what each story then opened with', () => {
    expect(read('?args=dither:bayer8;contrast:1.5')).to.eql({
      preset: 'nes',
      dither: 'bayer8',
      contrast: '1.5',
    });
    expect(read('?args=preset:!undefined;palette:!hex(ff0000)')).to.eql({ palette: '#ff0000' });
    expect(read('?args=fps:12', 'video')).to.eql({ palette: 'pico8', fps: '12' });
    expect(read('?args=wobble:world+0.5', 'canvas')).to.eql({ preset: 'ps1', wobble: 'world 0.5' });
  });

  it('name no file, however that is written', () => {
    for (const value of ['url(a.png)', ' URL( "//example.invalid/a.png" ) ', "url('a.png')"])
      for (const name of ['palette', 'dither', 'mark']) {
        expect(read(`#${new URLSearchParams({ look: 1, [name]: value })}`)).to.eql({});
        expect(toFragment({ [name]: value })).to.equal('#look=1');
      }
  });

  it('give back any text', () => {
    const next = random(17);
    const pieces = [...'#&=+%;:?"\' <>/\\aZ0é░漢', '😀', '%20'];
    const text = () =>
      Array.from({ length: 1 + next() * 12 }, () => pieces[Math.floor(next() * pieces.length)]).join('');
    for (let round = 0; round < 200; round++) {
      const look = { palette: text(), mark: `"${text()}"`, fog: text() };
      expect(read(toFragment(look))).to.eql(look);
    }
  });
});

describe('pasted colours', () => {
  for (const text of [
    '#1b1035 #E8507A',
    '1b1035, e8507a',
    '\ufeff1B1035\r\nE8507A\r\n',
    '["#1b1035", "#e8507a"]',
    '--red-500: #1b1035;\n--blue: rgb(232, 80, 122);',
    '27 16 53\n232 80 122',
    '0x1b1035 0xe8507a',
    'https://example.invalid/palette/1b1035-e8507a',
  ])
    it(`are found in ${JSON.stringify(text)}`, () => expect(colorsIn(text)).to.eql(['#1b1035', '#e8507a']));

  it('are not found in a sentence', () => expect(colorsIn('A red bad cab, for 500 days')).to.eql([]));
});
