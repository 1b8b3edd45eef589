import type { Plan } from '../stage.js';
import type { Target, Uniforms } from '../surface.js';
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
