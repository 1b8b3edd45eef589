import mix from '../../../../shaders/mix.frag';
import { solveMixTable, type MixTable } from '../../palette/mix-table.js';
import { runSliced, runWhole } from '../../util/slices.js';
import { quantizeWith } from '../shared/quantize.js';
import type { Plan, Stage } from '../stage.js';

/** Lattice sizes. Closer colours need closer nodes; a draft is for one frame of a transition. */
const nodesFor = (colors: number): number => (colors <= 32 ? 17 : 25);
const DRAFT_NODES = 9;
const MAX_DRAFT_COLORS = 32;
/** A palette that changes again this soon is taken to be in transition. */
const TRANSITION_MS = 120;

const withTable = (plan: Plan, { nodes, blends, entries, exact }: MixTable): Plan => ({
  ...plan,
  lookups: {
    ...plan.lookups,
    nodes,
    blends,
    entries,
    entryCount: entries.width,
    exactSlots: exact.slots,
    exactFactors: exact.factors,
  },
});

/** `match="mix"`, which looks its blends up in a table that is solved for each palette. */
export const stage: Stage = (tools) => {
  let change = { palette: '', at: -Infinity, followedAnother: false };
  let last: (Pick<Plan, 'colors' | 'entries'> & { table: MixTable; space: string }) | undefined;

  function isInTransition(palette: string): boolean {
    const now = tools.now();
    const recent = now - change.at < TRANSITION_MS;
    if (palette !== change.palette) change = { palette, at: now, followedAnother: recent };
    return recent && change.followedAnother;
  }

  return (plan) => {
    const { colors, entries, calm, picture, settings } = plan;
    if (settings.match !== 'mix' || !entries.length) return plan;
    const space = settings.colorSpace;
    const palette = entries.join('');
    const key = `mix ${space} ${calm} ${palette}`;
    const solve = (nodes: number) => solveMixTable(entries, space, nodes, calm);
    const isDraft =
      picture.exportedAt === undefined &&
      isInTransition(palette) &&
      entries.length <= MAX_DRAFT_COLORS &&
      !tools.isLoaded(key);
    const table = isDraft
      ? tools.load(`draft ${key}`, () => runWhole(solve(DRAFT_NODES)))
      : tools.load(key, () => runSliced(solve(nodesFor(entries.length))));
    if (isDraft) tools.askAgain();
    if (table) last = { table, colors, entries, space };
    // Video plays on in its last colours while the new ones are solved.
    else if (!picture.moving || last?.space !== space) return undefined;
    const final = plan.final && Boolean(table) && !isDraft;
    return quantizeWith(
      mix,
      withTable({ ...plan, colors: last.colors, entries: last.entries, final }, last.table),
      tools,
    );
  };
};
