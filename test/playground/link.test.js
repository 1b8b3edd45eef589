import { expect } from 'chai';
import { fromAddress, toFragment } from '../../stories/look/link.ts';
import { parseSize, parseWidth } from '../../stories/look/page.ts';
import { random } from '../support/pictures.js';

const open = (address, beforeArgs) => fromAddress(new URL(address, 'http://localhost/'), beforeArgs);
const read = (...given) => open(...given)?.look;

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

  it('hold the page, the panel and the sample', () => {
    const stored = '#look=1&preset=ink&media=video&width=640&page=dark&panel=bwr&size=400x300&fit=contain';
    const page = { width: 640, isDark: true, panel: 'bwr', size: { width: 400, height: 300 }, isWhole: true };
    const link = { look: { preset: 'ink' }, page, kind: 'video' };
    expect(open(stored)).to.eql({ ...link, leftOut: [] });
    expect(toFragment(link)).to.equal(stored);
  });

  it('name what they cannot use', () => {
    const { page, kind, leftOut } = open('#look=1&mark=url(a.png)&width=50%25&panel=constructor&media=audio');
    expect([page.width, page.panel, kind]).to.eql([undefined, undefined, undefined]);
    expect(leftOut).to.eql(['mark', 'width', 'panel', 'media']);
  });

  it('open from the first release, as changes to what each story then opened with', () => {
    const nes = { preset: 'nes' };
    expect(read('?args=dither:bayer8;contrast:1.5', nes)).to.eql({
      preset: 'nes',
      dither: 'bayer8',
      contrast: '1.5',
    });
    expect(read('?args=preset:!undefined;palette:!hex(ff0000)', nes)).to.eql({ palette: '#ff0000' });
    expect(read('?args=wobble:world+0.5', { preset: 'ps1' })).to.eql({ preset: 'ps1', wobble: 'world 0.5' });
  });

  it('name no file, however that is written', () => {
    for (const value of ['url(a.png)', ' URL( "//example.invalid/a.png" ) ', "url('a.png')"])
      for (const name of ['palette', 'dither', 'mark', 'field']) {
        expect(read(`#${new URLSearchParams({ look: 1, [name]: value })}`)).to.eql({});
        expect(toFragment({ look: { [name]: value } })).to.equal('#look=1');
      }
  });

  it('give back any text', () => {
    const next = random(17);
    const pieces = [...'#&=+%;:?"\' <>/\\aZ0é░漢', '😀', '%20'];
    const text = () =>
      Array.from({ length: 1 + next() * 12 }, () => pieces[Math.floor(next() * pieces.length)]).join('');
    for (let round = 0; round < 200; round++) {
      const look = { palette: text(), mark: `"${text()}"`, fog: text() };
      expect(read(toFragment({ look }))).to.eql(look);
    }
  });
});

describe('a typed width', () => {
  it('is read as people write it', () => {
    for (const text of ['1200', '1,200', '1 200', ' 1200px', '1200 PX'])
      expect(parseWidth(text)).to.equal(1200);
    for (const text of ['1200x825', '1,200 × 825', '1200px x 825px', '1200*825'])
      expect(parseSize(text)).to.eql({ width: 1200, height: 825 });
  });

  it('is never a part of what was typed', () => {
    for (const text of ['50%', '1.200', '12,5', '40em', '0', '-5', '5000', '1e3', '640x480', ''])
      expect(parseWidth(text), text).to.equal(undefined);
    for (const text of ['800', '800x', '800x480x2', '210x297mm'])
      expect(parseSize(text), text).to.equal(undefined);
  });
});
