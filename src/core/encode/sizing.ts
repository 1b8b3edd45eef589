import type { Plan } from '../stages/stage.js';
import type { Rect } from '../util/size.js';
import { checkScale } from './indexed.js';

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
