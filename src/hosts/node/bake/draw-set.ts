// All the files of one original, drawn and encoded.
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { constants, deflate } from 'node:zlib';
import { hasMarks } from '../../../core/baked/look.js';
import type { Hex } from '../../../core/color/hex.js';
import { byRepeats, filtered } from '../../../core/encode/png/compress.js';
import { ColorSurvey } from '../../../core/encode/png/pixel-format.js';
import { encodePng, type Compress } from '../../../core/encode/png/still.js';
import { asShown } from '../../../core/encode/sizing.js';
import { RetroError } from '../../../core/errors.js';
import { MAX_COLORS } from '../../../core/limits.js';
import type { Settings } from '../../../core/options/table.js';
import { enlargeCells } from '../../../core/picture/enlarge-cells.js';
import { computeGeometry, type Box, type Geometry } from '../../../core/picture/geometry.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import type { Size } from '../../../core/util/size.js';
import { runWhole } from '../../../core/util/slices.js';
import type { SharedTasks } from '../../../core/util/task.js';
import { boxFor } from '../../portable/box.js';
import { PortableRenderer } from '../../portable/renderer.js';
import { loadSharp, NeedsBrowser, openPicture, type Reading } from '../decode.js';
import { filesFor } from '../draw-file.js';
import { leave } from './site.js';
import { spareColumns, widthsFor, type Layout, type View } from './widths.js';

/** Plain data, which can go to another thread. */
export interface BakeOrder {
  input: string;
  layout: Layout;
  settings: Settings;
}

export interface DrawnFile extends Size {
  cell: Size;
  /** Only the element fetches it. */
  isSpare: boolean;
}

/** The first file is the one for `src`. */
export interface Batch<File = DrawnFile & { bytes: Uint8Array }> {
  files: File[];
  colors: readonly Hex[];
  sizes: string;
  natural?: Size;
  warnings: string[];
}

/** Device pixels across a cell, in the box that a spare grid is drawn for. Its file has one. */
const SPARE_CELL = 4;

const sharpOf = async ({ data, width, height }: Bitmap) =>
  (await loadSharp())(data, { raw: { width, height, channels: 4 } });

/** A site has thousands of files of enlarged cells. For those the best filter is known, and Node's zlib is as good. */
const compressCells: Compress = async (rows) => {
  const lines = runWhole(filtered(rows, byRepeats));
  const tries = await Promise.all(
    [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED].map((strategy) =>
      promisify(deflate)(lines, { level: 9, memLevel: 9, strategy }),
    ),
  );
  return tries.reduce((best, next) => (next.length < best.length ? next : best));
};

async function encodeCells(grid: Bitmap, { cell, ...size }: DrawnFile): Promise<Uint8Array> {
  const bitmap = enlargeCells(grid, cell, size);
  const { words, isOpaque } = new ColorSurvey().add(grid);
  if (words.size <= MAX_COLORS) return encodePng({ bitmap, colors: [] }, compressCells);
  const image = await sharpOf(bitmap);
  return (isOpaque ? image.removeAlpha() : image)
    .png({ compressionLevel: 9, adaptiveFiltering: true })
    .toBuffer();
}

/** The soft edges of marks make thousands of colours, of which few are needed. */
async function encodeMarks(shown: Bitmap, { colors, settings }: Plan): Promise<Uint8Array> {
  const inks = settings.inks.length ? 2 ** settings.inks.length : colors.length || 256;
  return (await sharpOf(shown))
    .png({ palette: true, colours: inks > 4 ? 256 : 16, dither: 0, effort: 4 })
    .toBuffer();
}

/** A grid that the look fixes gets a whole number of pixels across each cell, and no fewer than the screen has. */
function fileFor(
  { columns, rows, cell, width, height }: Geometry,
  { resolution }: Settings,
  mayGrow: boolean,
): DrawnFile {
  if (resolution === 'none' || !mayGrow)
    return { width, height, cell: { width: cell.width, height: cell.height }, isSpare: false };
  const across = Math.ceil(Math.max(cell.width, cell.width / cell.height) - 1e-9);
  const size = {
    width: columns * across,
    height: Math.max(rows, Math.round((columns * across * height) / width)),
  };
  return { ...size, cell: { width: across, height: size.height / rows }, isSpare: false };
}

async function openStill(input: string, reading: Reading): Promise<Bitmap> {
  const picture = await openPicture(await readFile(input), reading).catch((error: Error) =>
    leave(
      error instanceof NeedsBrowser && error.canDoWithout
        ? 'It is an SVG, which a browser draws best.'
        : error.message,
    ),
  );
  return picture.frames ? leave('It is animated.') : picture.still(picture.natural);
}

export async function drawSet(
  { input, layout, settings }: BakeOrder,
  tasks: SharedTasks,
  signal?: AbortSignal,
): Promise<Batch> {
  const warnings = new Set<string>();
  const reading = { warn: (warning: string) => void warnings.add(warning) };
  const image = await openStill(input, reading);
  const natural = { width: image.width, height: image.height };
  const picture = { ...natural, natural, image, mediaId: 0 };
  const widths = widthsFor(layout, natural);
  const files: Batch['files'] = [];
  let colors: readonly Hex[] = [];

  const boxOf = ({ width, pixelRatio }: View): Box => ({
    ...boxFor(natural, {}),
    width,
    height: (width * natural.height) / natural.width,
    pixelRatio,
  });

  async function add(box: Box, own: Settings, file: DrawnFile): Promise<void> {
    const renderer = new PortableRenderer(own, box, { tasks, files: filesFor(reading), signal });
    try {
      const plan = await renderer.plan(picture);
      const bytes = hasMarks(own)
        ? await encodeMarks(await renderer.readShown(asShown(plan)), plan)
        : await encodeCells(await renderer.readGrid(plan), file);
      files.push({ ...file, bytes });
      if (files.length > 1) return;
      colors = plan.colors;
      // All the files take the colours of the first, as the element reports those.
      if (own.palette.kind === 'auto') settings = { ...settings, palette: { kind: 'colors', colors } };
    } finally {
      renderer.dispose();
    }
  }

  /** A grid past the limit is left out, unless it is the only one. */
  function geometryIn(box: Box, own: Settings): Geometry | undefined {
    try {
      return computeGeometry(box, natural, natural, own);
    } catch (error) {
      if (files.length && error instanceof RetroError) return undefined;
      throw error;
    }
  }

  for (const box of widths.views.map(boxOf)) {
    const geometry = geometryIn(box, settings);
    const file = geometry && fileFor(geometry, settings, !layout.isPoster && !hasMarks(settings));
    if (file && files.every(({ width }) => width !== file.width)) await add(box, settings, file);
  }
  const known = files.map(({ width, cell }) => width / cell.width);
  for (const columns of hasMarks(settings) ? [] : new Set(spareColumns(widths, settings, known))) {
    const own = { ...settings, resolution: { columns: Math.max(1, columns) } };
    const box = boxOf({ width: own.resolution.columns * SPARE_CELL, pixelRatio: 1 });
    const geometry = geometryIn(box, own);
    if (geometry)
      await add(box, own, {
        width: geometry.columns,
        height: geometry.rows,
        cell: { width: 1, height: 1 },
        isSpare: true,
      });
  }
  return { files, colors, sizes: widths.sizes, natural: widths.natural, warnings: [...warnings] };
}
