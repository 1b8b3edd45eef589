// The plans that enlarge a frame's cells for a file.
import { computeGeometry } from '../picture/geometry.js';
import type { Plan } from '../stages/stage.js';
import type { Rect } from '../util/size.js';
import { checkScale } from './indexed.js';

const DEFAULT_VIDEO_WIDTH = 640;

/** As it is on screen, or at `scale` pixels across a cell. */
export function asShown(plan: Plan, scale?: number): Plan {
  const { geometry, box } = plan;
  const { cell } = geometry;
  checkScale(
    scale ?? 1,
    scale ? { width: geometry.width / cell.width, height: geometry.height / cell.width } : geometry,
  );
  if (!scale) return plan;
  const exact = (scale * cell.height) / cell.width;
  // Rounding the number of rows leaves cells a hair off whole pixels, which would blur every row.
  const rowHeight =
    Math.abs(exact - Math.round(exact)) * geometry.rows < exact ? Math.round(exact) || exact : exact;
  const [across, down] = [scale / cell.width, rowHeight / cell.height];
  const scaled = ({ x, y, width, height }: Rect): Rect => ({
    x: Math.round(x * across),
    y: Math.round(y * down),
    width: Math.max(1, Math.round(width * across)),
    height: Math.max(1, Math.round(height * down)),
  });
  const { width, height } = scaled({ ...geometry, x: 0, y: 0 });
  const pixelRatio = box.pixelRatio * across;
  return {
    ...plan,
    box: { ...box, width: width / pixelRatio, height: height / pixelRatio, pixelRatio },
    geometry: {
      ...geometry,
      width,
      height,
      cell: { ...scaled(cell), width: scale, height: rowHeight },
      picture: scaled(geometry.picture),
    },
  };
}

/** The whole grid, with its upscale and screen, but no marks or fades. An even scale keeps each cell's colour to itself, as codecs store colour at half size. */
export function asVideo(
  plan: Plan,
  scale = 2 * Math.ceil(DEFAULT_VIDEO_WIDTH / plan.geometry.columns / 2),
): Plan {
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
