import type { Geometry } from '../picture/geometry.js';
import type { Plan } from '../stages/stage.js';
import type { Rect } from '../util/size.js';
import { checkScale } from './indexed.js';

/** The same cells, each `scale` pixels across. */
export function atScale(geometry: Geometry, scale: number): Geometry {
  const { cell } = geometry;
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
  return {
    ...geometry,
    width,
    height,
    cell: { ...scaled(cell), width: scale, height: rowHeight },
    picture: scaled(geometry.picture),
  };
}

/** As it is on screen, or at `scale` pixels across a cell. */
export function asShown(plan: Plan, scale?: number): Plan {
  const { width, height, cell } = plan.geometry;
  checkScale(scale ?? 1, scale ? { width: width / cell.width, height: height / cell.width } : plan.geometry);
  if (!scale) return plan;
  const geometry = atScale(plan.geometry, scale);
  const pixelRatio = plan.box.pixelRatio * (scale / cell.width);
  return {
    ...plan,
    box: {
      ...plan.box,
      width: geometry.width / pixelRatio,
      height: geometry.height / pixelRatio,
      pixelRatio,
    },
    geometry,
  };
}
