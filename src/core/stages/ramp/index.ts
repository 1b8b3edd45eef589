import levels from '../../../../shaders/levels.frag';
import ramp from '../../../../shaders/ramp.frag';
import { quantizeWith } from '../shared/quantize.js';
import type { Stage } from '../stage.js';

/** `match="ramp"`. Without a palette it dithers between the posterize levels, and so does `mix`. */
export const stage: Stage = (tools) => (plan) => {
  const { match } = plan.settings;
  if (!plan.entries.length)
    return match === 'ramp' || match === 'mix' ? quantizeWith(levels, plan, tools) : plan;
  return match === 'ramp' ? quantizeWith(ramp, plan, tools) : plan;
};
