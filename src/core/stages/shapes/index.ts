import overprint from '../../../../shaders/marks/overprint.frag';
import separate from '../../../../shaders/marks/separate.frag';
import shapes from '../../../../shaders/marks/shapes.frag';
import type { Hex } from '../../color/hex.js';
import { toLinear } from '../../color/space.js';
import type { Shape } from '../../options/mark-kinds.js';
import { MIDDLE } from '../../palette/lightness.js';
import type { Layer, Surface, Target, Uniforms } from '../../surface.js';
import type { Bitmap } from '../../util/bitmap.js';
import { range } from '../../util/math.js';
import { withDefined } from '../shared/defined.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import { cellsToMark, inkAmounts, inkColors, lightOf, printOf, toUnits } from '../shared/print.js';
import { upscaleUniforms } from '../shared/upscale.js';
import type { Halftone, Plan, Stage } from '../stage.js';
import { Screen } from './screen.js';

/** From `mark-angle`, for the darkest ink first. At 45 these are the printers' black, magenta, cyan and yellow. */
const TURNS = [0, 30, -30, -45];

const sheetOf = (plan: Plan): Uniforms => ({
  ...upscaleUniforms(plan, false),
  keepsAlpha: Number(plan.settings.alpha === 'keep'),
});

/** The browser blends with the page in sRGB, whatever `color-space` says. */
const hasLinearEdges = ({ settings }: Plan, paper: Hex): boolean =>
  settings.colorSpace === 'linear' && toUnits(paper)[3] === 1;

/** A turned screen would meet the dither's pattern at an angle, and make moiré of it. */
const shapeColors = (surface: Surface, plan: Plan, grid: Layer | Bitmap): Layer =>
  inkColors(surface, plan, printOf(plan), plan.settings.markAngle % 90 ? undefined : grid);

function printShapes(surface: Surface, target: Target, plan: Plan, shape: Shape, grid: Layer | Bitmap): void {
  const { markAngle } = plan.settings;
  const print = printOf(plan);
  const screen = new Screen(plan.geometry, markAngle);
  const paper = toUnits(print.paper);
  const shader = withDefined(shapes, {
    [`${shape.toUpperCase()}_SHAPE`]: true,
    ONE_INK: print.inks.length === 1,
    WHOLE_CELLS: print.inks.length > 1,
    LINEAR_EDGES: hasLinearEdges(plan, print.paper),
  });
  surface.run(shader, target, {
    ...sheetOf(plan),
    ...screen.uniforms,
    sizes: screen.sizes(surface, shape, inkAmounts(surface, plan, print), 0),
    colors: shapeColors(surface, plan, grid),
    toScreenX: screen.toScreen[0],
    toScreenY: screen.toScreen[1],
    toGridX: screen.toGrid[0],
    toGridY: screen.toGrid[1],
    paper,
    paperLight: paper.slice(0, 3).map(toLinear),
    onlyInk: toUnits(print.inks[0] ?? '#000').slice(0, 3),
  });
}

/** Finds how much of each ink every cell takes. `ordered` has them as the channels of `amounts` do. */
function separationOf(surface: Surface, plan: Plan) {
  const { inks, colorSpace } = plan.settings;
  const { paper, isOnDark } = printOf(plan);
  // On the page itself, dark inks are meant to darken, whatever the colour of its text.
  const negative = isOnDark && (toUnits(paper)[3] > 0.5 || inks.every((ink) => lightOf(ink) > MIDDLE));
  const asPositive = (color: Hex): number[] =>
    toUnits(color).map((value, at) => (negative && at < 3 ? 1 - value : value));
  const ordered = inks.toSorted((a, b) => (lightOf(a) - lightOf(b)) * (negative ? -1 : 1));
  const passing = (isLinear: boolean): Uniforms =>
    Object.fromEntries(
      range(4).map((at) => {
        const [red, green, blue, alpha] = ordered[at] ? asPositive(ordered[at]) : [1, 1, 1, 1];
        const values = [red, green, blue].map((value) => 1 - alpha * (1 - value));
        return [`ink${at}`, isLinear ? values.map(toLinear) : values];
      }),
    );
  const cells = cellsToMark(surface, plan);
  const isLinear = colorSpace === 'linear' && !negative;
  const common = { cells, gridSize: gridSizeOf(plan), negative: Number(negative) };
  const amounts = surface.draw(
    'separated',
    separate,
    gridOf(plan),
    { ...common, ...passing(isLinear), blendLinear: Number(isLinear), inkCount: inks.length },
    true,
  );
  const linearEdges = isLinear && hasLinearEdges(plan, paper);
  const uniforms: Uniforms = { ...common, ...passing(linearEdges), paper: asPositive(paper) };
  return { ordered, amounts, negative, linearEdges, uniforms };
}

function printInks(surface: Surface, target: Target, plan: Plan, shape: Shape): void {
  const { inks, markAngle } = plan.settings;
  const { ordered, amounts, linearEdges, uniforms } = separationOf(surface, plan);
  Object.assign(uniforms, sheetOf(plan));
  for (const at of ordered.keys()) {
    const screen = new Screen(plan.geometry, markAngle + TURNS[at]);
    Object.assign(uniforms, screen.uniforms, {
      [`sizes${at}`]: screen.sizes(surface, shape, amounts, at),
      [`toScreenX${at}`]: screen.toScreen[0],
      [`toScreenY${at}`]: screen.toScreen[1],
    });
  }
  const variant = {
    [`${shape.toUpperCase()}_SHAPE`]: true,
    INK_COUNT: inks.length,
    LINEAR_EDGES: linearEdges,
  };
  surface.run(withDefined(overprint, variant), target, uniforms);
}

async function readHalftone(surface: Surface, plan: Plan, grid: Bitmap): Promise<Halftone> {
  const { mark, inks, markAngle } = plan.settings;
  const print = printOf(plan);
  const separation = inks.length ? separationOf(surface, plan) : undefined;
  const layers = [separation?.amounts ?? inkAmounts(surface, plan, print), shapeColors(surface, plan, grid)];
  const [amounts, colors] = await Promise.all(layers.map(async (layer) => layer.read()));
  const common = { shape: (mark as { shape: Shape }).shape, paper: print.paper, amounts, colors };
  if (!separation) return { ...common, screens: [{ angle: markAngle, channel: 0 }] };
  const screens = inks.map((ink, index) => {
    // An ink that is stated twice has two screens.
    const channel =
      separation.ordered.indexOf(ink) + inks.slice(0, index).filter((other) => other === ink).length;
    return { ink, channel, angle: markAngle + TURNS[channel] };
  });
  return { ...common, screens, blend: separation.negative ? 'screen' : 'multiply' };
}

/** `mark` with a shape, and `inks`: halftone screens at device resolution. */
export const stage: Stage = (tools) => (before) => ({
  ...before,
  needsDevicePixels: true,
  readHalftone: (grid) => readHalftone(tools.surface(), before, grid),
  show(surface, target, plan, grid, perCell) {
    const { mark, inks } = plan.settings;
    if (perCell || mark.kind !== 'shape') before.show(surface, target, plan, grid, perCell);
    else if (inks.length) printInks(surface, target, plan, mark.shape);
    else printShapes(surface, target, plan, mark.shape, grid);
  },
});
