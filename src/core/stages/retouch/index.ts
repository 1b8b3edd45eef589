import retouch from '../../../../shaders/retouch.frag';
import { adjustUniforms, UNADJUSTED } from '../shared/adjust.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import type { Stage } from '../stage.js';

/** `gamma` and `sharpen`. The adjustments come before them, so this pass takes those over from the quantizer. */
export const stage: Stage = () => (plan) => {
  const { gamma, sharpen } = plan.settings;
  const uniforms = { ...adjustUniforms(plan.settings), gamma, sharpen, gridSize: gridSizeOf(plan) };
  return {
    ...plan,
    settings: { ...plan.settings, ...UNADJUSTED },
    cellInputs: [...plan.cellInputs, uniforms],
    cells(surface) {
      const before = plan.cells(surface);
      return {
        ...before,
        cells: surface.draw('retouched', retouch, gridOf(plan), { ...uniforms, ...before }),
      };
    },
  };
};
