import stepsShader from '../../../../shaders/outline-steps.frag';
import outline from '../../../../shaders/outline.frag';
import { toBytes } from '../../color/hex.js';
import { darkestFirst } from '../../palette/lightness.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import type { Plan, Stage } from '../stage.js';

/** The change across an edge that gets a line, as `outline` nears 0 and at 1. */
const STRONGEST = 0.9;
const FAINTEST = 0.1;

/** The colour that the match mode turns into the palette's darkest entry. */
function inkFor({ entries, settings: { match } }: Plan): number[] {
  const walks = match === 'ramp' || match === 'threshold';
  // The other modes never choose a transparent entry.
  const [darkest] = darkestFirst(walks ? entries : entries.filter((color) => toBytes(color)[3]));
  if (!darkest) return [0, 0, 0];
  if (walks) return Array<number>(3).fill(entries.indexOf(darkest) / Math.max(entries.length - 1, 1));
  return toBytes(darkest)
    .slice(0, 3)
    .map((byte) => byte / 255);
}

/** `outline`: lines one cell wide on strong edges. */
export const stage: Stage = () => (plan) => {
  const least = STRONGEST * (FAINTEST / STRONGEST) ** plan.settings.outline;
  const uniforms = { least, ink: inkFor(plan), gridSize: gridSizeOf(plan) };
  return {
    ...plan,
    cells(surface) {
      const { cells, coverage } = plan.cells(surface);
      const steps = surface.draw('steps', stepsShader, gridOf(plan), {
        cells,
        coverage,
        gridSize: uniforms.gridSize,
      });
      return {
        cells: surface.draw('outlined', outline, gridOf(plan), { ...uniforms, cells, steps }),
        coverage,
      };
    },
  };
};
