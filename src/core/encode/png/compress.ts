// Tries each way to filter and deflate a PNG's rows, and keeps the smallest.
import { Deflate, Z_DEFAULT_STRATEGY, Z_FILTERED, Z_RLE, type Z_Strategy } from 'pako';
import { range } from '../../util/math.js';
import { joinBytes } from '../packed.js';

const [NONE, SUB, UP, AVERAGE, PAETH] = range(5);
/** Each way is tried on about this many bytes, in bands from all over the picture. */
const TRIAL_BYTES = 2 ** 16;
const BANDS = 4;
const LEAST_BAND_ROWS = 12;
/** The thread is given up after each piece. */
const PIECE_BYTES = 2 ** 13;

/** Writes a row's filter, and then the row. */
type Filter = (row: Uint8Array, above: Uint8Array, step: number, out: Uint8Array) => void;

function paeth(left: number, up: number, corner: number): number {
  const [toLeft, toUp] = [Math.abs(up - corner), Math.abs(left - corner)];
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

/** Returns how far the bytes that it wrote lie from zero. */
function filterAs(type: number, ...[row, above, step, out]: Parameters<Filter>): number {
  let sum = 0;
  out[0] = type;
  for (let at = 0; at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    let guess = 0;
    if (type === SUB) guess = left;
    else if (type === UP) guess = above[at];
    else if (type === AVERAGE) guess = (left + above[at]) >> 1;
    else if (type === PAETH) guess = paeth(left, above[at], at < step ? 0 : above[at - step]);
    const byte = (out[at + 1] = (row[at] - guess) & 255);
    sum += byte < 128 ? byte : 256 - byte;
  }
  return sum;
}

const plain: Filter = (row, _above, _step, out) => out.set(row, 1);

/** A row that repeats the one above becomes zeros, so enlarged cells cost little more than the cells. */
const byRepeats: Filter = (row, above, step, out) =>
  row.every((byte, at) => byte === above[at]) ? void (out[0] = UP) : plain(row, above, step, out);

/** The rule of thumb in the PNG specification, for photographs. */
const byLeastSum: Filter = (...line) => {
  const sums = [NONE, SUB, UP, AVERAGE, PAETH].map((type) => filterAs(type, ...line));
  filterAs(sums.indexOf(Math.min(...sums)), ...line);
};

const WAYS: [Filter, Z_Strategy[]][] = [
  [plain, [Z_DEFAULT_STRATEGY, Z_FILTERED, Z_RLE]],
  [byRepeats, [Z_DEFAULT_STRATEGY, Z_FILTERED]],
  [byLeastSum, [Z_DEFAULT_STRATEGY, Z_FILTERED, Z_RLE]],
];

function* deflated(bytes: Uint8Array, strategy: Z_Strategy): Generator<void, Uint8Array> {
  // The newer hash, which Node's zlib has too, misses runs of three bytes. That costs a halftone a fifth.
  const deflate = new Deflate({ level: 9, strategy, legacyHash: true });
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    yield void deflate.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return deflate.result;
}

function trialRows(height: number, stride: number): number[] {
  const band = Math.max(LEAST_BAND_ROWS, Math.ceil(TRIAL_BYTES / stride / BANDS));
  if (band * BANDS >= height) return range(height);
  return range(BANDS).flatMap((at) =>
    range(band).map((row) => Math.floor(((at + 0.5) * height) / BANDS - band / 2) + row),
  );
}

/** @param step the bytes of one pixel */
export function* compressRows(rows: Uint8Array, height: number, step: number): Generator<void, Uint8Array> {
  const stride = rows.length / height;
  const rowAt = (y: number): Uint8Array =>
    y < 0 ? new Uint8Array(stride) : rows.subarray(y * stride, (y + 1) * stride);

  function* filtered(filter: Filter, chosen: number[]): Generator<void, Uint8Array> {
    const lines: Uint8Array[] = [];
    for (const y of chosen) {
      lines.push(new Uint8Array(stride + 1));
      yield filter(rowAt(y), rowAt(y - 1), step, lines.at(-1)!);
    }
    return joinBytes(lines);
  }

  const sample = trialRows(height, stride);
  let best: { filter: Filter; strategy: Z_Strategy; bytes: Uint8Array } | undefined;
  for (const [filter, strategies] of WAYS) {
    const lines = yield* filtered(filter, sample);
    for (const strategy of strategies) {
      const bytes = yield* deflated(lines, strategy);
      if (!best || bytes.length < best.bytes.length) best = { filter, strategy, bytes };
    }
  }
  const { filter, strategy, bytes } = best!;
  return sample.length === height ? bytes : yield* deflated(yield* filtered(filter, range(height)), strategy);
}
