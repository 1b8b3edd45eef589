// Writers for each palette format, and the habits of the programs that save text.
import { hex } from './colors.js';
import { ascii, encode, word } from './png.js';

const short = (value) => [value >> 8, value & 255];
const little = (value) => word(value).reverse();
const float = (value) => [...new Uint8Array(Float32Array.of(value).buffer)].reverse();
export const lines = (...rows) => `${rows.flat().join('\n')}\n`;
export const digits = (color) => hex(color).slice(1);

export const TEXT_FORMATS = {
  gpl: (colors) =>
    lines(
      'GIMP Palette',
      'Name: Test',
      'Columns: 4',
      '#',
      colors.map((color) => `${color.map((byte) => String(byte).padStart(3)).join(' ')}\tColour 1`),
    ),
  'gpl with tabs and no names': (colors) =>
    lines(
      'GIMP Palette',
      colors.map((color) => color.join('\t')),
    ),
  'gpl with alpha': (colors) =>
    lines(
      'GIMP Palette',
      'Channels: RGBA',
      colors.map((color) => `${color.join(' ')} 255 Untitled`),
    ),
  jasc: (colors) =>
    lines(
      'JASC-PAL',
      '0100',
      colors.length,
      colors.map((color) => color.join(' ')),
    ),
  hex: (colors) => lines(colors.map(digits)),
  'paint.net': (colors) =>
    lines(
      ';paint.net Palette File',
      colors.map((color) => `FF${digits(color)}`),
    ),
  lospec: (colors) => JSON.stringify({ name: 'Test', author: '', colors: colors.map(digits) }, null, 1),
};

const acoList = (version, colors) => [
  0,
  version,
  ...short(colors.length),
  ...colors.flatMap((color) => [
    0,
    0,
    ...color.flatMap((byte) => [byte, byte]),
    0,
    0,
    ...(version > 1 ? [...word(2), 0, 65, 0, 0] : []),
  ]),
];
export const BINARY_FORMATS = {
  riff: (colors) => [
    ...ascii('RIFF'),
    ...little(16 + colors.length * 4),
    ...ascii('PAL data'),
    ...little(4 + colors.length * 4),
    0,
    3,
    ...short(colors.length).reverse(),
    ...colors.flatMap((color) => [...color, 0]),
  ],
  act: (colors) => [
    ...colors.flat(),
    ...Array(768 - colors.length * 3).fill(0),
    ...short(colors.length),
    255,
    255,
  ],
  aco: (colors) => [...acoList(1, colors), ...acoList(2, colors)],
  ase: (colors) => [
    ...ascii('ASEF'),
    0,
    1,
    0,
    0,
    ...word(colors.length),
    ...colors.flatMap((color) => [
      0,
      1,
      ...word(24),
      0,
      2,
      0,
      65,
      0,
      0,
      ...ascii('RGB '),
      ...color.flatMap((byte) => float(byte / 255)),
      0,
      2,
    ]),
  ],
  'png strip': (colors) => {
    const row = colors.flatMap((color) => Array(3).fill([...color, 255])).flat();
    return encode({ width: colors.length * 3, height: 3, data: Uint8Array.from([...row, ...row, ...row]) });
  },
};

export const HABITS = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => `\n${text.replaceAll('\n', ' \n\n')}`,
  (text) => text.trim(),
];
