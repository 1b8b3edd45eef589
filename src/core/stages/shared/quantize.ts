import { toBytes, type Hex } from '../../color/hex.js';
import type { Shader } from '../../shader.js';
import type { Target, Uniforms } from '../../surface.js';
import type { Bitmap } from '../../util/bitmap.js';
import type { Plan, Tools } from '../stage.js';
import { adjustUniforms } from './adjust.js';
import { gridSizeOf } from './grid.js';

/** For `shaders/lib/quantize.glsl`, but for the cells. */
export function quantizeUniforms(plan: Plan, target: Target): Uniforms {
  const { settings } = plan;
  return {
    ...adjustUniforms(settings),
    ...plan.lookups,
    gridSize: gridSizeOf(plan),
    strength: settings.dither.kind === 'none' ? 0 : settings.ditherStrength,
    alphaMode: ['dither', 'cut', 'keep'].indexOf(settings.alpha),
    blendLinear: Number(settings.colorSpace === 'linear'),
    premultiply: Number(target.isCanvas),
  };
}

/** A sampler needs some texture even when it is not read, so no palette still gives a pixel. */
const toRow = (entries: readonly Hex[]): Bitmap => ({
  width: entries.length || 1,
  height: 1,
  data: Uint8Array.from((entries.length ? entries : ['#0000']).flatMap(toBytes)),
});

/** Has a shader, built on `shaders/lib/quantize.glsl`, turn each cell into a palette entry. */
export function quantizeWith(shader: Shader, before: Plan, tools: Tools): Plan {
  const { entries } = before;
  const palette = tools.load(`row ${entries.join('')}`, () => toRow(entries))!;
  const plan = { ...before, lookups: { ...before.lookups, palette, paletteSize: entries.length } };
  return {
    ...plan,
    quantize: (surface, target) =>
      surface.run(shader, target, { ...quantizeUniforms(plan, target), ...plan.cells(surface) }),
  };
}
