// Tries each way to filter and deflate a PNG's rows, and keeps the smallest.
import { Deflate, Z_DEFAULT_STRATEGY, Z_FILTERED, Z_RLE, type Z_Strategy } from 'pako';
import { range } from '../../util/math.js';

const [NONE, SUB, UP, AVERAGE, PAETH] = range(5);
/** Each way is tried on about this many bytes, in bands from all over the picture. */
const TRIAL_BYTES = 2 ** 15;
const BANDS = 4;
const LEAST_BAND_ROWS = 12;
const SMALL_BYTES = 2 ** 20;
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
export const byRepeats: Filter = (row, above, step, out) =>
  row.every((byte, at) => byte === above[at]) ? void (out[0] = UP) : plain(row, above, step, out);

/** The rule of thumb in the PNG specification, for photographs. */
const byLeastSum: Filter = (...line) => {
  const sums = [NONE, SUB, UP, AVERAGE, PAETH].map((type) => filterAs(type, ...line));
  filterAs(sums.indexOf(Math.min(...sums)), ...line);
};

interface Way {
  filter: Filter;
  strategy: Z_Strategy;
}

const WAYS: Way[] = [plain, byRepeats, byLeastSum].flatMap((filter) =>
  ([Z_DEFAULT_STRATEGY, Z_FILTERED, Z_RLE] as const).map((strategy) => ({ filter, strategy })),
);

function* deflated(bytes: Uint8Array, { filter, strategy }: Way): Generator<void, Uint8Array> {
  // In a filtered photograph the highest level takes five times as long, to save about a hundredth.
  const level = filter === byLeastSum && bytes.length > SMALL_BYTES ? 7 : 9;
  // The newer hash, which Node's zlib has too, misses runs of three bytes. That costs a halftone a fifth.
  const deflate = new Deflate({ level, strategy, legacyHash: true });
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

/** A picture's pixels, row after row. */
export interface Rows {
  bytes: Uint8Array;
  height: number;
  /** In bytes, and at least one. */
  pixelLength: number;
}

export function* filtered(
  { bytes, height, pixelLength }: Rows,
  filter: Filter,
  chosen = range(height),
): Generator<void, Uint8Array> {
  const stride = bytes.length / height;
  const rowAt = (y: number): Uint8Array =>
    y < 0 ? new Uint8Array(stride) : bytes.subarray(y * stride, (y + 1) * stride);
  const lines = new Uint8Array((stride + 1) * chosen.length);
  for (const [at, y] of chosen.entries())
    // A band of the sample cannot lean on a row that the sample lacks.
    yield filter(
      rowAt(y),
      rowAt(chosen[at - 1] === y - 1 ? y - 1 : -1),
      pixelLength,
      lines.subarray(at * (stride + 1)),
    );
  return lines;
}

/** The smallest first. */
function* tried(
  ways: Way[],
  rows: Rows,
  chosen?: number[],
): Generator<void, (Way & { bytes: Uint8Array })[]> {
  const results = [];
  for (const filter of new Set(ways.map((way) => way.filter))) {
    const lines = yield* filtered(rows, filter, chosen);
    for (const way of ways)
      if (way.filter === filter) results.push({ ...way, bytes: yield* deflated(lines, way) });
  }
  return results.sort((a, b) => a.bytes.length - b.bytes.length);
}

export function* compressRows(rows: Rows): Generator<void, Uint8Array> {
  const stride = rows.bytes.length / rows.height;
  const sample = trialRows(rows.height, stride);
  const repeats = (yield* filtered(rows, byRepeats, sample)).some(
    (byte, at) => at % (stride + 1) === 0 && byte === UP,
  );
  const ranking = yield* tried(
    WAYS.filter(({ filter }) => repeats || filter !== byRepeats),
    rows,
    sample,
  );
  const [best] = ranking;
  if (sample.length === rows.height) return best.bytes;
  // A sample can mislead, the more so between unlike ways. So in a small picture a close rival gets its chance.
  const rival = ranking.find(({ filter }) => filter !== best.filter)!;
  const margin = (rival.strategy === Z_RLE) === (best.strategy === Z_RLE) ? 1.02 : 1.15;
  const isClose = rows.bytes.length <= SMALL_BYTES && rival.bytes.length < margin * best.bytes.length;
  return (yield* tried(isClose ? [best, rival] : [best], rows))[0].bytes;
}
