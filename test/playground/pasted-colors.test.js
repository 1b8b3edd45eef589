import { expect } from 'chai';
import { colorsIn } from '../../stories/playground/pasted-colors.ts';
import { random } from '../support/pictures.js';

describe('pasted colours', () => {
  for (const text of [
    '#1b1035 #E8507A',
    '1b1035, e8507a',
    '\ufeff1B1035\r\nE8507A\r\n',
    '["#1b1035", "#e8507a"]',
    '{ "navy": "#1b1035", "red": "e8507a" }',
    '--red-500: #1b1035;\n--blue: rgb(232, 80, 122);',
    '#face {\n  color: #1b1035;\n  border: 1px solid #e8507a;\n}',
    '#1b1035: navy\n#e8507a: pink',
    '#1b1035 navy\n#e8507a hot pink',
    '27 16 53\n232 80 122',
    '27 16 53, 232 80 122',
    '27,16,53 232,80,122',
    '[[27, 16, 53], [232, 80, 122]]',
    ' 27  16  53\tNavy\n232  80 122\tRed',
    '0x1b1035 0xe8507a',
    'Navy Blue #1b1035, Coral Red #e8507a',
    '[{ "name": "Navy", "hex": "#1b1035" }, { "name": "Pink", "hex": "#e8507a" }]',
    '--bg: 27 16 53;\n--fg: #e8507a;',
    'https://example.invalid/palette/1b1035e8507a',
    'navy: Color(0xFF1B1035), pink: Color(0xFFE8507A)',
    'https://example.invalid/palette/1b1035-e8507a',
  ])
    it(`are found in ${JSON.stringify(text)}`, () =>
      expect(colorsIn(text)).to.eql({ colors: ['#1b1035', '#e8507a'] }));

  for (const [text, colors] of [
    ['#0b3d91: navy', '#0b3d91'],
    ['255 128 100, 200 150 120', '#ff8064 #c89678'],
    ['navy #fed red', '#000080 #ffeedd #ff0000'],
    ['primary: navy; accent: #f00', '#000080 #ff0000'],
    ['background: linear-gradient(to right, red, #00f);', '#ff0000 #0000ff'],
    ['102030 405060', '#102030 #405060'],
  ])
    it(`in ${text} are ${colors}`, () => expect(colorsIn(text)).to.eql({ colors: colors.split(' ') }));

  for (const [text, cause] of [
    ['#0b3d91 #fc3d2 #f5f0e1', '"#fc3d2" is not a colour'],
    ['0b3d91 fc3d2 f5f0e1', '"fc3d2" is not a colour'],
    ['--a: #0b3d9o', '"#0b3d9o" is not a colour'],
    ['#fff rgb(1, 2', '"rgb(1, 2" is not a colour'],
    ['1200', '"1200" is not red, green and blue'],
    ['1 2 3\n4 5 300', '"4 5 300" is not red, green and blue'],
    ['1 2 3 255\n4 5 6 255\n7 8 9 255', '"1 2 3 255" is not red, green and blue'],
    ['A red bad cab, for 500 days', 'is not a list of colours'],
    ['https://example.invalid/photo.jpg', 'save it and open that'],
    ['https://example.invalid/photo-151234?w=800&id=3fa2c1', 'lists no colours'],
    ['https://example.invalid/palette/103245', 'lists no colours'],
    ['111 222 000', 'is not a list of colours'],
    ['#123456 '.repeat(257), 'has 257 colours'],
  ])
    it(`are refused, with the cause, in ${JSON.stringify(text.slice(0, 40))}`, () =>
      expect(() => colorsIn(text)).to.throw(cause));

  for (const [text, colors, warning] of [
    ['red gren blue', '#ff0000 #0000ff', /: gren$/],
    ['Black #111111 White #fafafa', '#111111 #fafafa', /: Black, White$/],
    ['a: 1b1035\nb: e8507g', '#1b1035', /: b: e8507g$/],
    ['--a: 222.2 84% 4.9%; --b: #fff; color: inherit', '#ffffff', /: --a: 222.2 84% 4.9%, color: inherit$/],
    ['#FF1B1035 #FFE8507A', '#ff1b1035 #ffe8507a', /RRGGBBAA/],
  ])
    it(`say how they read ${JSON.stringify(text)}`, () => {
      expect(colorsIn(text).colors).to.eql(colors.split(' '));
      expect(colorsIn(text).warning).to.match(warning);
    });

  it('are all found or refused, and never fewer, when one loses a digit', () => {
    const next = random(23);
    const pick = (list) => list[Math.floor(next() * list.length)];
    for (let round = 0; round < 200; round++) {
      const digits = Array.from({ length: 2 + next() * 6 }, () =>
        (2 ** 24 + Math.floor(next() * 2 ** 24)).toString(16).slice(1),
      );
      const [start, gap] = [pick(['#', '', '0x']), pick([' ', ', ', '\n', '; ', '\t'])];
      const textOf = (list) => list.map((color) => start + color).join(gap);
      expect(colorsIn(textOf(digits)).colors).to.eql(digits.map((color) => `#${color}`));
      const mistyped = textOf(digits.with(1, digits[1].slice(1)));
      expect(() => {
        const { warning } = colorsIn(mistyped);
        if (warning) throw new Error(warning);
      }, mistyped).to.throw(digits[1].slice(1));
    }
  });
});
