import * as opentype from 'opentype.js';

const EM = 1000;

/** A font of square cells, in which each character is a bar that fills this share of its cell, from the bottom. */
export function barFont(shares) {
  const glyphOf = (character, share) => {
    const path = new opentype.Path();
    if (share) {
      path.moveTo(0, 0);
      for (const [x, y] of [
        [EM, 0],
        [EM, share * EM],
        [0, share * EM],
      ])
        path.lineTo(x, y);
      path.close();
    }
    const unicode = character?.codePointAt(0);
    return new opentype.Glyph({
      name: unicode ? `u${unicode.toString(16)}` : '.notdef',
      unicode,
      advanceWidth: EM,
      path,
    });
  };
  const glyphs = [
    glyphOf(),
    ...Object.entries({ ' ': 0, 0: 1, ...shares }).map((entry) => glyphOf(...entry)),
  ];
  return new opentype.Font({
    familyName: 'Bars',
    styleName: 'Regular',
    unitsPerEm: EM,
    ascender: EM,
    descender: -1,
    glyphs,
  }).toArrayBuffer();
}
