import frameChange from '../../../../shaders/frame-change.frag';
import hold from '../../../../shaders/hold.frag';
import type { Layer, Surface } from '../../surface.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import type { Plan, Stage } from '../stage.js';

/** The largest change, in sRGB from 0 to 1, that `stability="1"` takes for noise. */
const FULL_TOLERANCE = 0.08;

function holdStill(surface: Surface, plan: Plan, fresh: Layer): Layer {
  const { previous, next, remember } = surface.history('held', gridOf(plan), plan.scene);
  const uniforms = {
    fresh,
    held: previous,
    gridSize: gridSizeOf(plan),
    tolerance: plan.settings.stability * FULL_TOLERANCE,
  };
  const wholeFrame = surface.draw('frame change', frameChange, { width: 1, height: 1 }, uniforms);
  surface.run(hold, next, { ...uniforms, wholeFrame, restart: 1 - remember });
  return next;
}

/** Keeps the cells of a moving picture from following its noise. */
export const stage: Stage = () => (plan) =>
  plan.scene === undefined
    ? plan
    : {
        ...plan,
        hasHistory: true,
        cells(surface) {
          const { cells, coverage } = plan.cells(surface);
          const held = surface.memo('held', [cells.version, plan.scene], () =>
            holdStill(surface, plan, cells),
          );
          return { cells: held, coverage };
        },
      };
