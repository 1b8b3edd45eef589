// A small PNG of each colour type and depth that the format has, and of each way to state transparency and gamma.
import { random } from './colors.js';
import { encodeRows, word } from './png.js';

const SIDE = 16;
const [GREY, RGB, INDEXED, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const CHANNELS = { [GREY]: 1, [RGB]: 3, [INDEXED]: 1, [GREY_ALPHA]: 2, [RGBA]: 4 };

const next = random(77);
const noise = (length) => Uint8Array.from({ length }, () => next() * 256);

/** Any bytes are valid samples. The first row is zeros, which is the value that the colour keys below hide. */
function kind(colorType, depth, more) {
  const rowLength = (SIDE * CHANNELS[colorType] * depth) / 8;
  const rows = Array.from({ length: SIDE }, (_, y) => (y ? noise(rowLength) : new Uint8Array(rowLength)));
  const palette = colorType === INDEXED && { PLTE: noise(3 * 2 ** depth) };
  // The format wants gamma before the palette, and transparency after it.
  const chunks = more?.gAMA ? { ...more, ...palette } : { ...palette, ...more };
  return () => encodeRows({ width: SIDE, depth, colorType, chunks }, rows);
}

const atDepths = (name, colorType, depths) =>
  Object.fromEntries(depths.map((depth) => [`${depth}-bit ${name}`, kind(colorType, depth)]));

export const PNG_KINDS = {
  ...atDepths('grey', GREY, [1, 2, 4, 8, 16]),
  ...atDepths('RGB', RGB, [8, 16]),
  ...atDepths('palette entries', INDEXED, [1, 2, 4, 8]),
  ...atDepths('grey with alpha', GREY_ALPHA, [8, 16]),
  ...atDepths('RGBA', RGBA, [8, 16]),
  'grey with a colour key': kind(GREY, 4, { tRNS: [0, 0] }),
  'RGB with a colour key': kind(RGB, 16, { tRNS: Array(6).fill(0) }),
  'translucent palette entries': kind(INDEXED, 8, { tRNS: noise(256) }),
  'grey with a gamma of 0.35': kind(GREY, 16, { gAMA: word(35_000) }),
  'palette entries with a gamma of 2.5': kind(INDEXED, 4, { gAMA: word(250_000) }),
};
