import type { Size } from '../util/size.js';

/** Rows of values at `depth` bits each, the first in the highest bits. Each row takes `stride` bytes. */
export function packRows(
  values: Uint8Array,
  { width, height }: Size,
  depth: number,
  stride = Math.ceil((width * depth) / 8),
): Uint8Array {
  const rows = new Uint8Array(stride * height);
  for (let y = 0, at = 0; y < height; y++)
    for (let bit = 0; bit < width * depth; bit += depth)
      rows[y * stride + (bit >> 3)] |= values[at++] << (8 - depth - (bit & 7));
  return rows;
}

export const joinBytes = (parts: Uint8Array[]): Uint8Array<ArrayBuffer> => {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (all.set(part, at), at + part.length), 0);
  return all;
};

/** PNG and BMP state their resolution in pixels a metre. */
export const perMetre = (dpi: number): number => Math.round(dpi / 0.0254);

export const littleEndian = (length: number, ...values: number[]): number[] =>
  values.flatMap((value) => Array.from({ length }, (_, at) => (value >>> (8 * at)) & 255));
