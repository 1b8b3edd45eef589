import { darkestFirst } from '../../palette/lightness.js';
import type { Stage } from '../stage.js';

/** `match="tone"` is `ramp` in sRGB, along the palette from dark to light. */
export const stage: Stage = () => (plan) =>
  plan.settings.match === 'tone'
    ? {
        ...plan,
        entries: darkestFirst(plan.entries),
        settings: { ...plan.settings, match: 'ramp', colorSpace: 'srgb' },
      }
    : plan;
