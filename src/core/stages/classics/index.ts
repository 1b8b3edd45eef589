import offset from '../../../../shaders/offset.frag';
import threshold from '../../../../shaders/threshold.frag';
import { quantizeWith } from '../shared/quantize.js';
import type { Stage } from '../stage.js';

/** `match="offset"` and `match="threshold"`, the two classic game shaders. */
export const stage: Stage = (tools) => (plan) =>
  quantizeWith(plan.settings.match === 'offset' ? offset : threshold, plan, tools);
