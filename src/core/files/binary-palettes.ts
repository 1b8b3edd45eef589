import { toHex, type Hex } from '../color/hex.js';
import { MAX_COLORS } from '../limits.js';
import { range } from '../util/math.js';
import { cutOff, readBinary, textAt } from './bytes.js';
import { fromCmyk, fromHsb, fromLab } from './color-models.js';
import { decodePng } from './png.js';

/** The colours of a strip or grid in reading order, each once. Transparent pixels are padding. */
export function readPngPalette(bytes: Uint8Array): Hex[] {
  const words = new Uint32Array(decodePng(bytes).data.buffer);
  const found = new Set<number>();
  // Counting on past the limit is only for the error message.
  for (let at = 0; at < words.length && found.size < MAX_COLORS * 16; at++) {
    if (words[at] >>> 24 && words[at] !== words[at - 1]) found.add(words[at]);
  }
  return [...found].map((word) => toHex(new Uint8Array(Uint32Array.of(word).buffer)));
}

export const readRiff = (bytes: Uint8Array): Hex[] =>
  readBinary('RIFF palette', bytes, (view) => {
    view.getUint32(8);
    if (textAt(bytes, 8, 4) !== 'PAL ')
      throw new Error('it is a RIFF file, but not a palette. For a picture, use PNG.');
    let at = 12;
    while (textAt(bytes, at, 4) !== 'data') at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2;
    // The fourth byte holds flags, not alpha.
    return range(view.getUint16(at + 10, true)).map((entry) =>
      toHex(
        range(4)
          .map((channel) => view.getUint8(at + 12 + entry * 4 + channel))
          .slice(0, 3),
      ),
    );
  });

export const readAse = (bytes: Uint8Array): Hex[] =>
  readBinary('Adobe .ase', bytes, (view) => {
    const colors: Hex[] = [];
    for (let block = 0, at = 12; block < view.getUint32(8); block++) {
      const end = at + 6 + view.getUint32(at + 2);
      if (end > bytes.length) throw cutOff('Adobe .ase');
      if (view.getUint16(at) === 1) {
        const modelAt = at + 8 + view.getUint16(at + 6) * 2;
        const values = (count: number): number[] =>
          range(count).map((index) => view.getFloat32(modelAt + 4 + index * 4));
        colors.push(toHex(aseColor(textAt(bytes, modelAt, 4).trim().toUpperCase(), values)));
      }
      at = end;
    }
    return colors;
  });

function aseColor(model: string, values: (count: number) => number[]): number[] {
  if (model === 'RGB') return values(3).map((value) => value * 255);
  if (model === 'GRAY') return Array<number>(3).fill(values(1)[0] * 255);
  if (model === 'CMYK') return fromCmyk(values(4));
  if (model === 'LAB') return fromLab(values(3).map((value, axis) => (axis ? value : value * 100)));
  throw new Error(`it has a colour in the unknown model "${model}". Convert the swatches to RGB.`);
}

export const startsLikeAco = (bytes: Uint8Array): boolean =>
  bytes[0] === 0 && (bytes[1] === 1 || bytes[1] === 2);

/** Version 1 is a bare list. Version 2 adds names, and usually follows a version 1 list of the same colours. */
export const readAco = (bytes: Uint8Array): Hex[] =>
  readBinary('Adobe .aco', bytes, (view) => {
    let colors: Hex[] = [];
    for (let at = 0; at < bytes.length;) {
      const version = view.getUint16(at);
      if (at && version !== 2) break;
      const count = view.getUint16(at + 2);
      at += 4;
      colors = range(count).map(() => {
        const color = toHex(acoColor(view, at));
        at += version === 2 ? 14 + view.getUint32(at + 10) * 2 : 10;
        return color;
      });
      if (at > bytes.length) throw cutOff('Adobe .aco');
      if (version === 2) break;
    }
    return colors;
  });

function acoColor(view: DataView, at: number): number[] {
  const words = range(4).map((index) => view.getUint16(at + 2 + index * 2));
  const shares = words.map((word) => word / 65535);
  const model = view.getUint16(at);
  if (model === 0) return shares.slice(0, 3).map((share) => share * 255);
  if (model === 1) return fromHsb(shares);
  if (model === 2) return fromCmyk(shares.map((share) => 1 - share));
  if (model === 7) return fromLab(range(3).map((index) => view.getInt16(at + 2 + index * 2) / 100));
  // Grey is stored as ink, so 10000 is black.
  if (model === 8) return Array<number>(3).fill(255 * (1 - words[0] / 10000));
  throw new Error(`it has a colour from a colour book (model ${model}). Convert the swatches to RGB.`);
}

/** 16, 64 or 256 bare colours, or an .act file, which adds a count and a transparent index. */
export const RAW_LENGTHS = [48, 192, 768, 772];

/** VGA hardware has six bits a channel. Only its name tells a dark .act from that, or else that VGA's reach their top. */
function hasSixBits(bytes: Uint8Array, name: string): boolean {
  const extension = /\.(act|pal|vga)(?:$|[?#])/i.exec(name)?.[1].toLowerCase();
  if (bytes.length === 772 || extension === 'act' || bytes.some((byte) => byte > 63)) return false;
  if (extension || bytes.length < 768 || bytes.includes(63)) return true;
  throw new Error(
    'it may be a very dark .act, or a VGA palette of six bits. End its name in .act or in .pal.',
  );
}

export function readRaw(bytes: Uint8Array, name: string): Hex[] {
  const isAct = bytes.length === 772;
  const count = Math.min(
    (isAct && bytes[768] * 256 + bytes[769]) || MAX_COLORS,
    Math.floor(bytes.length / 3),
    MAX_COLORS,
  );
  // Editors write 0 there when they mean none.
  const transparent = (isAct && bytes[770] * 256 + bytes[771]) || -1;
  const scale = hasSixBits(bytes, name) ? 255 / 63 : 1;
  return range(count).map((entry) =>
    toHex([
      ...range(3).map((channel) => bytes[entry * 3 + channel] * scale),
      entry === transparent ? 0 : 255,
    ]),
  );
}
