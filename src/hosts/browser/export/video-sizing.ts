import { checkScale } from '../../../core/encode/indexed.js';
import { computeGeometry } from '../../../core/picture/geometry.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { PagePlan } from '../stages/place.js';

const DEFAULT_VIDEO_WIDTH = 640;

/** The whole grid, with its upscale and screen, but no marks or fades. An even scale keeps each cell's colour to itself, as codecs store colour at half size. */
export function asVideo(
  plan: Plan,
  scale = 2 * Math.ceil(DEFAULT_VIDEO_WIDTH / plan.geometry.columns / 2),
): PagePlan {
  const { cell, columns, rows } = plan.geometry;
  checkScale(scale, { width: columns, height: rows });
  const aspect = cell.width / cell.height;
  const rowHeight = Math.abs(aspect - 1) < 0.03 ? scale : scale / aspect;
  const size = { width: columns * scale, height: Math.max(1, Math.round(rows * rowHeight)) };
  const settings = {
    ...plan.settings,
    amount: 1,
    mark: { kind: 'none' } as const,
    resolution: { columns, rows },
  };
  const box = { ...plan.box, ...size, pixelRatio: 1 };
  return { ...plan, finish: undefined, settings, box, geometry: computeGeometry(box, size, size, settings) };
}
