import type { DiffusionSettings } from '../../dither/quantizers.js';
import type { Bitmap } from '../../util/bitmap.js';
import { isEqual } from '../../util/equal.js';
import { beforePalette } from '../shared/before-palette.js';
import { unfaded } from '../shared/unfaded.js';
import { WorkerQueue } from '../shared/worker-queue.js';
import type { Stage } from '../stage.js';

/** Has the worker diffuse each new picture. On video, a grid that is one frame behind will do. */
export const stage: Stage = (tools) => {
  const queue = new WorkerQueue<Bitmap>(tools, 'Error diffusion');
  return (plan) => {
    const { picture, geometry, settings, entries } = plan;
    const inputs = [
      geometry,
      entries,
      plan.cellInputs,
      { ...unfaded(settings), screenStrength: 0, screenCurve: 0, markAngle: 0, paper: 0 },
    ];
    const last = queue.last(inputs);
    const sameInputs = isEqual(last?.inputs, inputs);
    if (!sameInputs || last!.picture !== picture) {
      queue.offer(picture, inputs, () => {
        const surface = tools.surface();
        const layers = plan.blocks?.(surface);
        const reads = [layers?.cells ?? beforePalette(surface, plan, 'before diffusion'), layers?.choices];
        return Promise.all(reads.map((layer) => Promise.resolve(layer?.read()))).then(([cells, choices]) =>
          tools.runJob('diffuse', {
            cells: cells!,
            choices,
            colors: entries,
            settings: settings as DiffusionSettings,
          }),
        );
      });
    }
    if (!last || last.picture.mediaId !== picture.mediaId) return undefined;
    const grid = last.result;
    if (grid.width !== geometry.columns || grid.height !== geometry.rows) return undefined;
    const playsOn = picture.moving && picture.exportedAt === undefined && last.picture.shot === picture.shot;
    const isCurrent = last.picture === picture || Boolean(playsOn && last.attempt === tools.attempt);
    return { ...plan, grid, final: plan.final && sameInputs && isCurrent };
  };
};
