import { checkGridSize } from '../limits.js';
import type { Settings } from '../options/table.js';
import { clamp } from '../util/math.js';
import type { Rect, Size } from '../util/size.js';

/** One axis of `object-position`: a share of the free space, plus CSS pixels. */
export interface Offset {
  share: number;
  pixels: number;
}

/** The child's content box, in CSS pixels, and how it fits its picture. */
export interface Box extends Size {
  pixelRatio: number;
  fit: string;
  position: Offset[];
  /** `object-view-box`: how far the part that is fitted lies from the picture's top, right, bottom and left. */
  viewBox?: Offset[];
}

/** Where everything lies, in device pixels from the content box's top left. */
export interface Geometry extends Size {
  columns: number;
  rows: number;
  /** Cell (0, 0). */
  cell: Rect;
  /** The whole fitted picture, which may overflow the box. */
  picture: Rect;
}

type GridSettings = Pick<Settings, 'pixelSize' | 'pixelAspect' | 'resolution'>;

const wholePixels = (length: number): number => Math.max(1, Math.round(length));

/** An SVG is not stretched to fill its box: it places itself there, by its `preserveAspectRatio`. */
export interface OwnFit {
  fit: string;
  shares: number[];
}

export const withOwnFit = (box: Box, { ownFit }: { ownFit?: OwnFit }): Box =>
  ownFit && box.fit === 'fill'
    ? {
        ...box,
        fit: ownFit.fit,
        position: box.position.map(({ pixels }, axis) => ({ pixels, share: ownFit.shares[axis] })),
      }
    : box;

/** In the picture's CSS pixels. An empty one is ignored. */
function viewOf({ viewBox = [] }: Box, natural: Size): Rect {
  const [top, right, bottom, left] = viewBox.map(
    ({ share, pixels }, side) => share * (side % 2 ? natural.width : natural.height) + pixels,
  );
  const view = {
    x: left,
    y: top,
    width: natural.width - left - right,
    height: natural.height - top - bottom,
  };
  return view.width > 0 && view.height > 0
    ? view
    : { x: 0, y: 0, width: natural.width, height: natural.height };
}

function fitPicture(box: Box, device: Size, natural: Size): Rect {
  const view = viewOf(box, natural);
  const ratios = [device.width / view.width, device.height / view.height];
  const scale = {
    contain: Math.min(...ratios),
    cover: Math.max(...ratios),
    none: box.pixelRatio,
    'scale-down': Math.min(box.pixelRatio, ...ratios),
  }[box.fit];
  const viewWidth = scale ? view.width * scale : device.width;
  const viewHeight = scale ? view.height * scale : device.height;
  const [viewX, viewY] = [device.width - viewWidth, device.height - viewHeight].map(
    (free, axis) => free * box.position[axis].share + box.position[axis].pixels * box.pixelRatio,
  );
  // The rest of the picture shows too, as far as the box goes.
  const [x, width] = [viewX - viewWidth * (view.x / view.width), viewWidth * (natural.width / view.width)];
  const [y, height] = [
    viewY - viewHeight * (view.y / view.height),
    viewHeight * (natural.height / view.height),
  ];
  // Browsers paint a picture on whole device pixels.
  const left = Math.round(x);
  const top = Math.round(y);
  return { x: left, y: top, width: wholePixels(x + width - left), height: wholePixels(y + height - top) };
}

/**
 * @param natural the picture's size in CSS pixels
 * @param pixels its size in its own pixels
 */
export function computeGeometry(box: Box, natural: Size, pixels: Size, settings: GridSettings): Geometry {
  const { resolution, pixelSize, pixelAspect } = settings;
  const width = wholePixels(box.width * box.pixelRatio);
  const height = wholePixels(box.height * box.pixelRatio);
  const picture = fitPicture(box, { width, height }, natural);
  let columns: number, rows: number, cell: Rect;
  if (resolution === 'none') {
    const cellWidth = wholePixels(pixelSize * box.pixelRatio);
    cell = { x: 0, y: 0, width: cellWidth, height: wholePixels(cellWidth / pixelAspect) };
    columns = Math.ceil(width / cell.width);
    rows = Math.ceil(height / cell.height);
  } else if (resolution === 'source') {
    columns = pixels.width;
    rows = pixels.height;
    cell = { ...picture, width: picture.width / columns, height: picture.height / rows };
  } else {
    columns = resolution.rows ? resolution.columns : Math.min(resolution.columns, width);
    rows = resolution.rows ?? clamp(Math.round((height * columns * pixelAspect) / width), 1, height);
    cell = { x: 0, y: 0, width: width / columns, height: height / rows };
  }
  checkGridSize(columns, rows);
  return { width, height, columns, rows, cell, picture };
}

export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** What the cells sample: the box, or with `resolution="source"` the whole grid, seen or not. */
export const sampledArea = (geometry: Geometry, settings: GridSettings): Rect =>
  settings.resolution === 'source'
    ? geometry.picture
    : { x: 0, y: 0, width: geometry.width, height: geometry.height };
