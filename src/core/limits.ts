import { RetroError } from './errors.js';

export const MAX_COLORS = 256;
export const MAX_FILE_BYTES = 2 ** 20;
/** A larger source is shrunk first. A 24-megapixel photograph goes whole. */
export const MAX_SOURCE_PIXELS = 25e6;
const MAX_PATTERN_SIDE = 256;
const MAX_STAMPS = 256;
export const MAX_GRID_SIDE = 4096;

export function checkColorCount(count: number, owner: string): void {
  if (count > MAX_COLORS) {
    throw new RetroError(
      'limit',
      `${owner} has ${count} colours, and the limit is ${MAX_COLORS}. Remove some.`,
    );
  }
}

export function checkPatternSize(width: number, height: number, owner: string): void {
  if (Math.max(width, height) > MAX_PATTERN_SIDE) {
    const limit = `${MAX_PATTERN_SIDE}×${MAX_PATTERN_SIDE}`;
    throw new RetroError(
      'limit',
      `${owner} is ${width}×${height}, and the limit is ${limit}. Use a smaller one.`,
    );
  }
}

export function checkGridSize(columns: number, rows: number): void {
  if (Math.max(columns, rows) <= MAX_GRID_SIDE) return;
  throw new RetroError(
    'limit',
    `The grid would be ${columns}×${rows} cells, and the limit is ${MAX_GRID_SIDE}×${MAX_GRID_SIDE}. ` +
      'Use a larger pixel-size or a lower resolution.',
  );
}

export function checkStampCount(count: number, owner: string, things: string): void {
  if (count > MAX_STAMPS)
    throw new RetroError(
      'limit',
      `${owner} has ${count} ${things}, and the limit is ${MAX_STAMPS}. Remove some.`,
    );
}
