import adjusted from '../../../../shaders/adjusted.frag';
import type { Layer, Surface } from '../../surface.js';
import type { Plan } from '../stage.js';
import { adjustUniforms } from './adjust.js';
import { gridOf, gridSizeOf } from './grid.js';

/** The cells as the palette will meet them, with their alpha. A smaller size thins them out. */
export function beforePalette(surface: Surface, plan: Plan, role: string, size = gridOf(plan)): Layer {
  const { settings } = plan;
  // Without a palette, `mix` and `ramp` dither between the posterize levels, so those come later.
  const dithersLevels =
    settings.palette.kind === 'none' && (settings.match === 'mix' || settings.match === 'ramp');
  return surface.draw(role, adjusted, size, {
    ...adjustUniforms(settings),
    ...(dithersLevels && { levels: [0, 0, 0] }),
    ...plan.cells(surface),
    gridSize: gridSizeOf(plan),
    thinnedSize: [size.width, size.height],
  });
}
