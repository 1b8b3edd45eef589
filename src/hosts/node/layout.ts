// The box that a file is drawn in. The command's page uses this too.
import { isFlat } from '../../core/encode/effects.js';
import { RetroError } from '../../core/errors.js';
import { MAX_GRID_SIDE } from '../../core/limits.js';
import type { Resolution } from '../../core/options/grid-kinds.js';
import { computeGeometry, type Box, type Geometry } from '../../core/picture/geometry.js';
import { range } from '../../core/util/math.js';
import type { Size } from '../../core/util/size.js';
import { boxFor } from '../portable/box.js';
import { isText, isVideo, type Order } from './protocol.js';

/** A picture may be stretched by this much, so that its cells are whole pixels. */
const MOST_STRETCH = 0.03;
/** Any cell's shape can be had within that, at one of so many widths in a row. */
const TRIES = 70;

export interface Layout {
  box: Box;
  /** Takes the place of the look's own. */
  resolution: Resolution;
  warnings: string[];
}

/** The cells of this shape that are whole pixels both ways, from a width upward. */
const wholeCells = (aspect: number, least: number): Size[] =>
  range(TRIES)
    .map((more) => ({ width: least + more, height: Math.round((least + more) / aspect) }))
    .filter(({ width, height }) => Math.abs(width / height / aspect - 1) <= MOST_STRETCH);

function unevenCells({ columns, rows, cell, width, height }: Geometry, aspect: number, order: Order): string {
  const ratio = order.frame.pixelRatio ?? 1;
  const below = wholeCells(aspect, 1).findLast((whole) => whole.width <= cell.width);
  const [above] = wholeCells(aspect, Math.floor(cell.width) + 1);
  const exact = [below, above].flatMap((whole) =>
    whole ? `${(whole.width * columns) / ratio}×${(whole.height * rows) / ratio}` : [],
  );
  const sizes = `${columns}×${rows} cells are not whole pixels at ${width}×${height}`;
  return `${sizes}, so their edges are blended or uneven. They are exact at ${exact.join(' or ')}.`;
}

export function layOut(natural: Size, order: Order): Layout {
  const { settings, frame, look, format } = order;
  const { resolution, pixelAspect } = settings;
  const hasSize = Boolean(frame.width ?? frame.height);
  const hasShape = Boolean(frame.width && frame.height);
  let box = boxFor(natural, frame);
  if (look.panel && !hasSize && Math.max(box.width, box.height) > MAX_GRID_SIDE)
    throw new RetroError(
      'limit',
      "The picture is larger than any panel. State the panel's, as in --size 800x480.",
    );
  if (typeof resolution !== 'object') return { box, resolution, warnings: [] };

  // An exact grid has a shape of its own, which the picture covers.
  if (resolution.rows && !hasShape) {
    const shape = (resolution.columns * pixelAspect) / resolution.rows;
    const width =
      frame.width ?? (frame.height ? frame.height * shape : Math.min(box.width, box.height * shape));
    box = boxFor(natural, { ...frame, width: Math.max(width, 1), height: Math.max(width / shape, 1) });
  }
  const geometry = computeGeometry(box, natural, natural, settings);
  const { columns, cell } = geometry;
  // A small box may have too few pixels for all the rows, but a file can grow.
  const rows = resolution.rows ?? Math.max(1, Math.round((geometry.height / cell.width) * pixelAspect));
  const showsCells = look.shown && !look.scale && isFlat(settings) && !isText(format) && !isVideo(format);
  const inWholeCells = (whole: Size): Layout => ({
    box: {
      ...box,
      width: (columns * whole.width) / box.pixelRatio,
      height: (rows * whole.height) / box.pixelRatio,
    },
    resolution: { columns, rows },
    warnings: [],
  });
  if (!hasSize && (showsCells || resolution.rows))
    return inWholeCells(wholeCells(pixelAspect, Math.max(1, Math.round(cell.width)))[0]);
  const isWhole = Number.isInteger(cell.width) && Number.isInteger(cell.height);
  if (isWhole || !showsCells) return { box, resolution, warnings: [] };
  // The height follows from the width, and so is free to come out whole.
  const [whole] = wholeCells(pixelAspect, Math.ceil(cell.width));
  if (!frame.height && whole.width === cell.width) return inWholeCells(whole);
  return { box, resolution, warnings: format === 'svg' ? [] : [unevenCells(geometry, pixelAspect, order)] };
}
