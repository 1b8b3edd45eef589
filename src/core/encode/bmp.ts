// The plainest BMP, which is all that firmware reads: a 40-byte header, no compression, the bottom row first.
import { toBytes } from '../color/hex.js';
import { isGrey } from '../panel/panels.js';
import type { Bitmap } from '../util/bitmap.js';
import { range } from '../util/math.js';
import { onBackground, paperFor } from './background.js';
import type { FilePicture } from './file-picture.js';
import { toIndexed, type Indexed } from './indexed.js';
import { joinBytes, littleEndian, packRows, perMetre } from './packed.js';

const HEADERS_LENGTH = 54;
const INFO_LENGTH = 40;

/** Waveshare reads colour only at 24 bits, and takes the number of a 4-bit grey for its level. */
function forDevice(bitmap: Bitmap, colors: FilePicture['colors']): Indexed | undefined {
  if (!colors.every(isGrey)) return colors.length > 2 ? undefined : toIndexed(bitmap, colors);
  const indexed = toIndexed(bitmap, colors)!;
  if (colors.length === 2) return indexed;
  const levels = colors.map((color) => Math.round(toBytes(color)[0] / 17));
  if (new Set(levels).size < levels.length) return indexed;
  return {
    palette: range(16).map((level) => indexed.palette[levels.indexOf(level)] ?? Array(4).fill(level * 17)),
    indices: indexed.indices.map((index) => levels[index]),
  };
}

function trueColorRows({ width, height, data }: Bitmap, stride: number): Uint8Array {
  const rows = new Uint8Array(stride * height);
  for (let y = 0, from = 0; y < height; y++)
    for (let to = y * stride; to < y * stride + width * 3; to += 3, from += 4)
      for (let channel = 0; channel < 3; channel++) rows[to + channel] = data[from + 2 - channel];
  return rows;
}

export function encodeBmp({
  bitmap: own,
  colors,
  isForDevice,
  dpi = 96,
}: FilePicture): Uint8Array<ArrayBuffer> {
  const bitmap = onBackground(own, paperFor(colors));
  const { width, height } = bitmap;
  const opaque = colors.filter((color) => color.length === 7);
  const indexed = isForDevice ? forDevice(bitmap, opaque) : toIndexed(bitmap, opaque);
  const depth = indexed ? [1, 4, 8].find((bits) => 2 ** bits >= indexed.palette.length)! : 24;
  const stride = Math.ceil((width * depth) / 32) * 4;
  const rows = indexed ? packRows(indexed.indices, bitmap, depth, stride) : trueColorRows(bitmap, stride);
  const table = range(indexed ? 2 ** depth : 0).flatMap((entry) => {
    const [red, green, blue] = indexed!.palette[entry] ?? [0, 0, 0];
    return [blue, green, red, 0];
  });
  const start = HEADERS_LENGTH + table.length;
  const [planes, compression, entries] = [1, 0, table.length / 4];
  return joinBytes([
    new TextEncoder().encode('BM'),
    Uint8Array.of(
      ...littleEndian(4, start + rows.length, 0, start, INFO_LENGTH, width, height),
      ...littleEndian(2, planes, depth),
      ...littleEndian(4, compression, rows.length, perMetre(dpi), perMetre(dpi), entries, entries),
      ...table,
    ),
    ...range(height).map((y) => rows.subarray((height - 1 - y) * stride, (height - y) * stride)),
  ]);
}
