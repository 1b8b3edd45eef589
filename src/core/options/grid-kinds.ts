import { numberKind, type Kind } from './kinds.js';
import { joinSize, parseNumber, splitList } from './syntax.js';

export const pixelSizeKind: Kind<number> = {
  ...numberKind(0.25, 256, 0.25),
  parse: (text) => parseNumber(text.replace(/px$/, '').trim(), 0.25, 256),
  accepts: () => 'a number from 0.25 to 256, with or without px',
  syntax: '<number> | <length>',
};

export type Resolution = { columns: number; rows?: number } | 'source' | 'none';

export const resolutionKind: Kind<Resolution> = {
  parse(text) {
    if (text === 'source' || text === 'none') return text;
    const size = /^0*([1-9]\d*)(?:x0*([1-9]\d*))?$/.exec(splitList(joinSize(text)).join('x'));
    return size ? { columns: Number(size[1]), rows: size[2] ? Number(size[2]) : undefined } : undefined;
  },
  accepts: () => 'columns and rows (320x200), columns alone (320), source, none',
  choices: () => ['none', '160', '320', '320x200', '640', 'source'],
};

export interface ColorCell {
  width: number;
  height: number;
  /** Colours that each block chooses for itself. */
  count: number;
  shared: boolean;
  sameBrightness: boolean;
}

export const colorCellKind: Kind<ColorCell | 'none'> = {
  parse(text) {
    if (text === 'none') return text;
    const parts = /^(\d+)x(\d+) (\d+)((?: shared| same-brightness)*)$/.exec(
      splitList(joinSize(text)).join(' '),
    );
    if (!parts) return undefined;
    const [width, height, count] = parts.slice(1).map(Number);
    const shared = parts[4].includes('shared');
    const valid =
      Math.min(width, height, count) > 0 && Math.max(width, height) <= 32 && count + Number(shared) <= 4;
    return valid ? { width, height, count, shared, sameBrightness: parts[4].includes('same') } : undefined;
  },
  accepts: () =>
    'a block of up to 32x32 and a number of colours (8x8 2), then shared or same-brightness: ' +
    'at most 4 colours in all, and only with a palette',
  choices: () => ['none', '8x8 2', '8x8 2 same-brightness', '4x8 3 shared', '8x1 2'],
};
