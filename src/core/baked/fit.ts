// Which baked file suits a box, and how its cells lie there.
import type { Settings } from '../options/table.js';
import { computeGeometry, type Box } from '../picture/geometry.js';
import { blankBitmap, wordsOf, type Bitmap } from '../util/bitmap.js';
import { clamp, range } from '../util/math.js';
import type { Rect, Size } from '../util/size.js';
import type { BakedFile } from './record.js';

/** How far a baked cell may be from the size that is asked for. */
export const CELL_TOLERANCE = 0.15;
/** So that cells are whole device pixels, a picture may be enlarged by this much, and lose its very edges. */
const MOST_ZOOM = 1.04;
/** Or it may fall short by a cell at each edge, where the one beside it is repeated. */
const MOST_REPEATED = 2;

export interface Fit {
  file: BakedFile;
  /** Its cells are near enough to the size that is asked for. */
  suits: boolean;
  /** The cells are whole device pixels. Otherwise the pixel that an edge cuts is blended. */
  isWhole: boolean;
  /** How far the cells are from the size that is asked for, as a share of that. */
  miss: number;
  /** What lays the file's cells in the box. */
  grid: Partial<Settings>;
}

/** The last column and row may be cut short. */
const cellsIn = ({ width, height, cell }: BakedFile): Size => ({
  width: width / cell.width,
  height: height / cell.height,
});

const SIDES = ['width', 'height'] as const;

export function fitOf(file: BakedFile, box: Box, natural: Size, settings: Settings): Fit {
  const { resolution, pixelSize, pixelAspect, upscale } = settings;
  if (resolution === 'source') return { file, suits: true, isWhole: true, miss: 0, grid: {} };

  const live = computeGeometry(box, natural, natural, settings);
  const cells = cellsIn(file);
  const stretched = { width: live.picture.width / cells.width, height: live.picture.height / cells.height };
  const exact = Math.max(1, pixelSize * box.pixelRatio);
  const asked =
    resolution === 'none' ? { width: exact, height: Math.max(1, exact / pixelAspect) } : live.cell;
  const missOf = (cell: Size): number =>
    Math.max(...SIDES.map((side) => Math.abs(cell[side] / asked[side] - 1)));

  const width = Math.round(stretched.width);
  const whole = { width, height: Math.max(1, Math.round(width / pixelAspect)) };
  const fillsPicture = (side: keyof Size): boolean =>
    (cells[side] + MOST_REPEATED) * whole[side] >= live.picture[side] &&
    whole[side] <= stretched[side] * MOST_ZOOM;
  const isNear = width === live.cell.width || missOf(whole) <= CELL_TOLERANCE;
  if (resolution === 'none' && isNear && SIDES.every(fillsPicture)) {
    const grid = { pixelSize: width / box.pixelRatio };
    return { file, suits: true, isWhole: true, miss: missOf(whole), grid };
  }

  const [columns, rows] = SIDES.map((side) => clamp(Math.round(live[side] / stretched[side]), 1, 4096));
  const blends = resolution === 'none' && upscale === 'nearest';
  const miss = missOf(stretched);
  return {
    file,
    // A poster that is smaller than its grid has lost cells.
    suits: miss <= CELL_TOLERANCE && Math.min(file.cell.width, file.cell.height) >= 1,
    isWhole: resolution !== 'none' && columns === live.columns && rows === live.rows,
    miss,
    grid: { resolution: { columns, rows }, upscale: blends ? 'sharp' : upscale },
  };
}

/** Whole pixels count for most, then that a file need not be fetched. Nothing if none suits. */
export const bestOf = (fits: Fit[], isAtHand: (file: BakedFile) => boolean): Fit | undefined => {
  const costOf = ({ file, isWhole, miss }: Fit): number =>
    (isWhole ? 0 : 2) + (isAtHand(file) ? 0 : 1) + miss;
  return fits.filter(({ suits }) => suits).sort((a, b) => costOf(a) - costOf(b))[0];
};

/** For each of a box's cells along one side, the file's pixel that gives its colour, or -1 beside the picture. */
function pixelsAlong(
  side: keyof Size,
  count: number,
  box: Size,
  cell: Size,
  picture: Rect,
  file: BakedFile,
): number[] {
  const start = side === 'width' ? picture.x : picture.y;
  const offset = Math.round(cellsIn(file)[side] / 2 - (start + picture[side] / 2) / cell[side]);
  return range(count).map((at) => {
    const centre = Math.min((at + 0.5) * cell[side], box[side] - 0.5);
    if (centre < start || centre > start + picture[side]) return -1;
    return Math.floor(clamp((at + offset + 0.5) * file.cell[side], 0, file[side] - 1));
  });
}

/** The cells of a file's pixels that lie in a box. `settings` has the `grid` of the file's fit. */
export function cutCells(
  pixels: Bitmap,
  file: BakedFile,
  box: Box,
  natural: Size,
  settings: Settings,
): Bitmap {
  const cells = cellsIn(file);
  const whole = { width: Math.round(cells.width), height: Math.round(cells.height) };
  const geometry = computeGeometry(box, natural, whole, settings);
  const { columns, rows, cell } = geometry;
  // The pixels of the child itself are a grid that lies on the picture, and not on the box.
  const isOnPicture = settings.resolution === 'source';
  const picture = isOnPicture ? { ...geometry.picture, x: 0, y: 0 } : geometry.picture;
  const area = isOnPicture ? picture : geometry;
  const across = pixelsAlong('width', columns, area, cell, picture, file);
  const down = pixelsAlong('height', rows, area, cell, picture, file);

  const grid = blankBitmap({ width: columns, height: rows });
  const [from, to] = [pixels.data, grid.data].map(wordsOf);
  down.forEach((y, row) => {
    for (let column = 0; y >= 0 && column < columns; column++)
      if (across[column] >= 0) to[row * columns + column] = from[y * pixels.width + across[column]];
  });
  return grid;
}
