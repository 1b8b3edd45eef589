import { RetroError } from '../../../../core/errors.js';

const MAX_STAMPS = 256;

/** `ascii` draws edges with these, in the order that `shaders/marks/choose.frag` counts them. */
export const LINES = ['|', '/', '\\', '-', '_'];
const ASCII_TONES = ' .:;+=ox*%#8@';

export function checkStampCount(count: number, owner: string, things: string): void {
  if (count > MAX_STAMPS)
    throw new RetroError(
      'limit',
      `${owner} has ${count} ${things}, and the limit is ${MAX_STAMPS}. Remove some.`,
    );
}

/** Each grapheme once. */
export function glyphsOf(text = ASCII_TONES): string[] {
  const glyphs = [...new Set(Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment))];
  checkStampCount(glyphs.length, 'The mark', 'different characters');
  return glyphs;
}

/** Measuring happens at this size, in pixels. */
export const EM = 64;

/** A canvas knows only the fonts of its own document. */
export function createPen(document: Document, width = 1, height = 1): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}
