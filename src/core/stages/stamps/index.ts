import chooseShader from '../../../../shaders/marks/choose.frag';
import edgesShader from '../../../../shaders/marks/edges.frag';
import stampsShader from '../../../../shaders/marks/stamps.frag';
import { darkestFirst } from '../../palette/lightness.js';
import type { Layer, Surface } from '../../surface.js';
import { identityOf } from '../../util/equal.js';
import { range } from '../../util/math.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import { inkAmounts, inkColors, printOf, toUnits } from '../shared/print.js';
import { upscaleUniforms } from '../shared/upscale.js';
import type { Plan, Stage, Tools } from '../stage.js';
import { drawAtlas, LINES, type Stamps } from './stamps.js';
import { loadTiles } from './tiles.js';

/** How far a level must move, from 0 to 1, before a moving picture's cell takes another stamp, at `stability="1"`. */
const HOLD = 0.08;

/** Each cell's stamp in red, and in green whether that keeps its colours. */
function choose(surface: Surface, plan: Plan, stamps: Stamps): Layer {
  const amounts = inkAmounts(surface, plan, printOf(plan));
  const size = gridOf(plan);
  const gridSize = gridSizeOf(plan);
  const hold = plan.settings.stability * HOLD;
  const scene = plan.scene === undefined || !hold ? undefined : [plan.scene, gridSize, identityOf(stamps)];
  return surface.memo('chosen', [amounts.version, identityOf(stamps), scene], () => {
    const { previous, next, remember } = surface.history('chosen', size, scene);
    surface.run(chooseShader, next, {
      gridSize,
      amounts,
      previous,
      hold: remember * hold,
      table: stamps.table,
      byGrey: Number(!stamps.glyphs),
      firstLine: stamps.hasLines ? stamps.count - LINES.length : 0,
      edges: stamps.hasLines ? surface.draw('edges', edgesShader, size, { amounts, gridSize }) : amounts,
    });
    return next;
  });
}

async function linesOf(chosen: Layer, glyphs: string[]): Promise<string[][]> {
  const { width, height, data } = await chosen.read();
  // A noisy read can name a character just past the last.
  const glyphAt = (at: number): string =>
    (data[at * 4 + 3] ? (glyphs[data[at * 4]] ?? glyphs.at(-1)) : ' ').replace(/[\t-\r\u2028\u2029]+/, ' ');
  return range(height).map((row) => range(width).map((column) => glyphAt(row * width + column)));
}

function readersOf(tools: Tools, plan: Plan, stamps: Stamps): Pick<Plan, 'readText' | 'readLettering'> {
  const readLines = (): Promise<string[][]> => linesOf(choose(tools.surface(), plan, stamps), stamps.glyphs!);
  return {
    readText: async () => (await readLines()).map((line) => line.join('')).join('\n'),
    async readLettering(grid) {
      const print = printOf(plan);
      const colors = await inkColors(tools.surface(), plan, print, grid).read();
      return { lines: await readLines(), colors, paper: print.paper, typeface: stamps.typeface };
    },
  };
}

/** `mark` with characters or tiles. */
export const stage: Stage = (tools) => {
  function stampsFor(plan: Plan): Stamps | undefined {
    const { mark } = plan.settings;
    if (mark.kind !== 'tiles') return plan.characters!(printOf(plan).isOnDark);
    const url = tools.absolute(mark.url);
    return tools.load(`tiles ${url}`, () => loadTiles(url, tools));
  }

  return (before) => {
    const stamps = stampsFor(before);
    if (!stamps) return undefined;
    const { glyphs } = stamps;
    return {
      ...before,
      needsDevicePixels: true,
      ...(glyphs && readersOf(tools, before, stamps)),
      show(surface, target, plan, grid, perCell) {
        if (perCell || plan.settings.mark.kind === 'none')
          return before.show(surface, target, plan, grid, perCell);
        const { width, height } = plan.geometry.cell;
        const { bitmap, slot, columns } = surface.memo('atlas', [identityOf(stamps), width, height], () =>
          drawAtlas(stamps, { width, height }),
        );
        const print = printOf(plan);
        const ends = plan.entries.length > 1 ? darkestFirst(plan.entries) : ['#000', '#fff'];
        surface.run(stampsShader, target, {
          ...upscaleUniforms(plan, false),
          keepsAlpha: Number(plan.settings.alpha === 'keep'),
          chosen: choose(surface, plan, stamps),
          // A tile is the whole cell, so it may be the paper's colour.
          colors: inkColors(surface, plan, glyphs ? print : { ...print, paper: '#0000' }, grid),
          atlas: bitmap,
          atlasSize: [bitmap.width, bitmap.height],
          slot: [slot.width, slot.height, columns],
          paper: toUnits(print.paper),
          shades: Number(!glyphs),
          shadow: toUnits(ends[0]).slice(0, 3),
          highlight: toUnits(ends.at(-1)!).slice(0, 3),
        });
      },
    };
  };
};
