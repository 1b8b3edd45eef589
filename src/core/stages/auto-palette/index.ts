import type { Hex } from '../../color/hex.js';
import type { Layer, Surface } from '../../surface.js';
import { isEqual } from '../../util/equal.js';
import { beforePalette } from '../shared/before-palette.js';
import { WorkerQueue } from '../shared/worker-queue.js';
import type { Plan, Stage } from '../stage.js';

/** About this many cells stand for the picture. */
const SAMPLES = 16384;
/** How often a moving picture is checked for a change of scene. */
const CHECK_MS = 150;

function thinnedCells(surface: Surface, plan: Plan): Layer {
  const { columns, rows } = plan.geometry;
  const scale = Math.min(1, Math.sqrt(SAMPLES / (columns * rows)));
  const size = { width: Math.ceil(columns * scale), height: Math.ceil(rows * scale) };
  return beforePalette(surface, plan, 'before auto', size);
}

/** Has the worker choose a palette for the picture. On video it keeps that palette until the scene outgrows it. */
export const stage: Stage = (tools) => {
  const queue = new WorkerQueue<Hex[]>(tools, 'palette="auto"');
  let checkedAt = -Infinity;

  return (plan) => {
    const { picture, geometry, settings } = plan;
    const { exposure, contrast, saturation, posterize, sample, match, dither, colorSpace: space } = settings;
    const { count } = settings.palette as { count: number };
    const blended = match === 'mix' && dither.kind !== 'none';
    const inputs = [
      count,
      geometry,
      exposure,
      contrast,
      saturation,
      posterize,
      sample,
      blended,
      space,
      plan.cellInputs,
    ];
    const last = queue.last(inputs);
    const sameMedia = last?.picture.mediaId === picture.mediaId && isEqual(last?.inputs, inputs);
    const playsOn = sameMedia && Boolean(picture.moving);
    const isCurrent =
      (playsOn && picture.exportedAt === undefined && last!.attempt === tools.attempt) ||
      (sameMedia && last!.picture === picture);

    if (!isCurrent || (last!.picture !== picture && tools.now() - checkedAt > CHECK_MS)) {
      queue.offer(picture, inputs, () => {
        checkedAt = tools.now();
        const cells = thinnedCells(tools.surface(), plan).read();
        const previous = playsOn || (sameMedia && last!.picture.moving) ? last!.result : undefined;
        return Promise.resolve(cells).then((read) =>
          tools.runJob('choosePalette', { cells: read, count, space, blended, previous }),
        );
      });
    }
    if (!last || last.picture.mediaId !== picture.mediaId) return undefined;
    return { ...plan, colors: last.result, entries: last.result, final: plan.final && isCurrent };
  };
};
