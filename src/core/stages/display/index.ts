import display from '../../../../shaders/display.frag';
import { upscaleUniforms } from '../shared/upscale.js';
import type { Stage } from '../stage.js';

/** Enlarges the cells, where the browser's own enlarging would not do. */
export const stage: Stage = () => (before) => ({
  ...before,
  quantize(surface, target) {
    // A change of cell size can call for this pass at any time.
    surface.expect?.(display);
    before.quantize(surface, target);
  },
  show: (surface, target, plan, cells, perCell) =>
    surface.run(display, target, { ...upscaleUniforms(plan, perCell), cells }),
});
