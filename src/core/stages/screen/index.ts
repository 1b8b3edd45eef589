import type { Settings } from '../../options/table.js';
import type { Stage } from '../stage.js';
import { showOnPanel, showOnTube } from './cells.js';
import { showBehindGlass } from './glass.js';

/** A screen of no strength costs nothing. */
const screenOf = ({ screen, screenStrength }: Settings): Settings['screen'] =>
  screenStrength ? screen : 'none';

/** `screen` and `screen-curve`: the display itself. They need device pixels, and are left out where there are too many. */
export const stage: Stage = () => (before) => ({
  ...before,
  needsDevicePixels: true,
  show(surface, target, plan, grid, perCell) {
    if (perCell) return before.show(surface, target, plan, grid, perCell);
    const { mark, screenCurve } = plan.settings;
    const screen = screenOf(plan.settings);
    const hasMarks = mark.kind !== 'none';
    if (!hasMarks && (screen === 'crt' || screen === 'composite'))
      return showOnTube(surface, target, plan, grid);
    const showsPanel = !hasMarks && screen === 'lcd';
    if (showsPanel && !screenCurve) return showOnPanel(surface, target, plan, grid);

    const picture = surface.layer('behind glass', target, true);
    if (showsPanel) showOnPanel(surface, picture, plan, grid);
    else before.show(surface, picture, plan, grid, false);
    showBehindGlass(surface, target, plan, picture, hasMarks ? screen : 'none');
  },
});
