import type { Uniforms } from '../../surface.js';
import type { Plan } from '../stage.js';
import { gridSizeOf } from './grid.js';

/** For `shaders/lib/upscale.glsl`. With `perCell` the target has one pixel a cell, so the pass only copies. */
export function upscaleUniforms(plan: Plan, perCell: boolean): Uniforms & { blendWidth: number[] } {
  const { geometry, settings } = plan;
  const { x, y, width, height } = perCell ? { x: 0, y: 0, width: 1, height: 1 } : geometry.cell;
  const upscale = perCell ? 'nearest' : settings.upscale;
  return {
    gridSize: gridSizeOf(plan),
    origin: [x, y],
    cellSize: [width, height],
    bounded: Number(settings.resolution === 'source' && !perCell),
    blendWidth: [width, height].map((side) =>
      upscale === 'nearest' ? 1e-5 : upscale === 'sharp' ? Math.min(1, 1 / side) : 1,
    ),
    threePoint: Number(upscale === 'three-point'),
  };
}
