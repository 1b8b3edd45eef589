import type { Stage } from '../../core/stages/stage.js';
import {
  ASCII_TONES,
  LINES,
  nearestByWeight,
  tableOf,
  type Stamps,
} from '../../core/stages/stamps/stamps.js';
import { blankBitmap } from '../../core/util/bitmap.js';

/** How much ink each of the tones has in DejaVu Sans Mono, in percent of the most. */
const WEIGHTS = [0, 9, 19, 26, 40, 45, 65, 53, 35, 68, 88, 91, 100];

const glyphs = [...ASCII_TONES, ...LINES];

const stamps: Stamps = {
  glyphs,
  count: glyphs.length,
  hasLines: true,
  table: tableOf(nearestByWeight(glyphs, WEIGHTS), () => false),
  draw: (_, slot) => blankBitmap(slot),
};

/** `ascii` for a text file. Whoever shows that file draws the characters, so no font is needed here. */
export const stage: Stage<undefined> = () => (plan) => ({ ...plan, characters: () => stamps });
