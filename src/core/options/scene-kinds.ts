import type { Hex } from '../color/hex.js';
import type { Kind } from './kinds.js';
import { parseNumber, splitList } from './syntax.js';

/** One of the two is 0; both are, when it is off. */
export interface Wobble {
  cells: number;
  units: number;
}

export const wobbleKind: Kind<Wobble> = {
  parse(text) {
    const inWorld = /^world[\s,]+(.*)/.exec(text)?.[1];
    const step = parseNumber(inWorld ?? text, 0, 256);
    return step === undefined ? undefined : inWorld ? { cells: 0, units: step } : { cells: step, units: 0 };
  },
  accepts: () => 'a step in cells from 0 to 256, or world and a step in world units (world 0.05)',
  choices: () => ['0', '1', '2', '4', 'world 0.05'],
};

export type Fog = { color: Hex; near: number; far: number } | 'none';

export const fogKind: Kind<Fog> = {
  parse(text, context) {
    if (text === 'none') return text;
    const [colorText = '', ...distances] = splitList(text);
    const color = context.colors([colorText])?.[0];
    const [near, far] = distances.map((distance) => parseNumber(distance, 0, Infinity));
    const valid = color && distances.length === 2 && near !== undefined && far !== undefined && far > near;
    return valid ? { color, near, far } : undefined;
  },
  accepts: () => 'a CSS colour, a near distance and a greater far distance (#9ab 5 30), or none',
  choices: () => ['none', '#9fb4c7 5 30'],
};
