import levels from '../../../shaders/levels.frag';
import mix from '../../../shaders/mix.frag';
import offset from '../../../shaders/offset.frag';
import ramp from '../../../shaders/ramp.frag';
import threshold from '../../../shaders/threshold.frag';
import { toBytes, type Hex } from '../../color/hex.js';
import type { Bitmap } from '../../util/bitmap.js';
import { quantizeUniforms } from '../shared/quantize.js';
import type { Stage } from '../stage.js';

/** Each mode's shader with a palette, and without one. */
const SHADERS: Record<string, string[]> = {
  mix: [mix, levels],
  ramp: [ramp, levels],
  offset: [offset, offset],
  threshold: [threshold, threshold],
};

/** A sampler needs some texture even when it is not read, so no palette still gives a pixel. */
const toRow = (entries: readonly Hex[]): Bitmap => ({
  width: entries.length || 1,
  height: 1,
  data: Uint8Array.from((entries.length ? entries : ['#0000']).flatMap(toBytes)),
});

/** Turns each cell into a palette entry, by the pattern. */
export const stage: Stage = (tools) => (before) => {
  const { entries, settings } = before;
  const palette = tools.load(`row ${entries.join('')}`, () => toRow(entries))!;
  const plan = { ...before, lookups: { ...before.lookups, palette, paletteSize: entries.length } };
  const shader = SHADERS[settings.match][Number(!entries.length)];
  return {
    ...plan,
    quantize: (surface, target) =>
      surface.run(shader, target, { ...quantizeUniforms(plan, target), ...plan.cells(surface) }),
  };
};
