// Cells as a PNG, enlarged. The least bit depth and rows that only repeat make that cost little more than the cells.
import { promisify } from 'node:util';
import { constants, crc32, deflate } from 'node:zlib';
import type { Indexed } from '../../../core/encode/indexed.js';
import { range } from '../../../core/util/math.js';
import type { Size } from '../../../core/util/size.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const INDEXED_COLOR = 3;
/** The filter under which a row of zeros repeats the one above. */
const AS_ABOVE = 2;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** @param cell in pixels. `size` may cut the last cells short. */
export async function smallPng(
  { palette, indices }: Indexed,
  grid: Size,
  cell: Size,
  size: Size,
): Promise<Buffer> {
  const depth = [1, 2, 4, 8].find((bits) => 2 ** bits >= palette.length)!;
  const stride = 1 + Math.ceil((size.width * depth) / 8);
  const cellAt = (pixel: number, side: keyof Size): number =>
    Math.min(Math.floor((pixel + 0.5) / cell[side]), grid[side] - 1);
  const columns = range(size.width).map((x) => cellAt(x, 'width'));
  const rows = Buffer.alloc(stride * size.height);
  for (let y = 0; y < size.height; y++) {
    const row = cellAt(y, 'height');
    if (y && row === cellAt(y - 1, 'height')) rows[y * stride] = AS_ABOVE;
    else
      for (let x = 0, bit = 0; x < size.width; x++, bit += depth)
        rows[y * stride + 1 + (bit >> 3)] |=
          indices[row * grid.width + columns[x]] << (8 - depth - (bit & 7));
  }
  const tries = await Promise.all(
    [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED].map((strategy) =>
      promisify(deflate)(rows, { level: 9, memLevel: 9, strategy }),
    ),
  );
  const alphas = palette.map(([, , , alpha]) => alpha);
  return Buffer.concat([
    SIGNATURE,
    chunk(
      'IHDR',
      Buffer.concat([uint32(size.width), uint32(size.height), Uint8Array.of(depth, INDEXED_COLOR, 0, 0, 0)]),
    ),
    chunk('PLTE', Uint8Array.from(palette.flatMap((entry) => entry.slice(0, 3)))),
    ...(alphas.some((alpha) => alpha < 255) ? [chunk('tRNS', Uint8Array.from(alphas))] : []),
    chunk(
      'IDAT',
      tries.reduce((best, next) => (next.length < best.length ? next : best)),
    ),
    chunk('IEND', new Uint8Array()),
  ]);
}
