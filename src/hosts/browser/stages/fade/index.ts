import { stage as planFade } from '../../../../core/stages/fade/index.js';
import type { Stage } from '../../../../core/stages/stage.js';
import type { PagePlan, Place } from '../place.js';
import { Compositor } from './compositor.js';
import { Lens } from './lens.js';

/** The core's fade, with a pointer for its lens and a canvas to paint it on. */
export const stage: Stage<Place> = (tools) => {
  const compositor = new Compositor(() => tools.askAgain());
  let lens: Lens | undefined;
  const step = planFade(tools, (radius) => (lens ??= new Lens(tools)).circleOf(radius));
  tools.signal.addEventListener('abort', () => compositor.release());

  return (before): PagePlan | undefined => {
    const plan = step(before);
    if (plan?.fade) return { ...plan, finish: compositor.finishFor(plan.fade, before.showInputs) };
    if (plan) compositor.release();
    return plan;
  };
};
