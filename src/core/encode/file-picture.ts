import type { Hex } from '../color/hex.js';
import type { Settings } from '../options/table.js';
import { panelNamed } from '../panel/panels.js';
import type { Picture } from '../picture/picture.js';
import type { Plan } from '../stages/stage.js';
import { cutOut, turned, type Bitmap } from '../util/bitmap.js';
import { onBackground } from './background.js';
import { isFlat } from './effects.js';
import type { FileLook } from './file-look.js';
import { enlargeInShape } from './indexed.js';
import { recolored } from './recolor.js';
import { asShown } from './sizing.js';

/** A renderer that is on no page, and gives its pictures as pixels. */
export interface PictureReader {
  /** Its look, with some settings changed. */
  plan(picture: Picture, changes?: Partial<Settings>): Promise<Plan>;
  readGrid(plan: Plan): Bitmap | Promise<Bitmap>;
  readShown(plan: Plan): Promise<Bitmap>;
}

export interface FilePicture {
  bitmap: Bitmap;
  /** The palette that the file lists. */
  colors: readonly Hex[];
  /** It has no other colours, and the file must be laid out as firmware expects. */
  isForDevice?: boolean;
  dpi?: number;
}

const CSS_DPI = 96;
const SQUARE = { width: 1, height: 1 };

function plainCells(
  grid: Bitmap,
  { geometry }: Plan,
  { scale = 1, keepShape, endsWithBox }: FileLook,
): Bitmap {
  const cells = enlargeInShape(grid, scale, keepShape ? geometry.cell : SQUARE);
  if (!endsWithBox) return cells;
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.min(
      cells[side],
      Math.ceil((geometry[side] / geometry.cell[side]) * (cells[side] / grid[side]) - 1e-6),
    ),
  );
  return cutOut(cells, { x: 0, y: 0, width, height });
}

async function drawn(reader: PictureReader, plan: Plan, grid: Bitmap, look: FileLook): Promise<Bitmap> {
  return look.shown ? reader.readShown(asShown({ ...plan, grid }, look.scale)) : plainCells(grid, plan, look);
}

async function forPanel(
  reader: PictureReader,
  plan: Plan,
  grid: Bitmap,
  look: FileLook,
): Promise<FilePicture> {
  const { matchPanel, plateOf, previewOf } = await import('../panel/index.js');
  const { settings } = plan;
  const panel = panelNamed(look.panel!, look.panelInks);
  const { dither, ditherStrength, enhance, exposure, contrast } = settings;
  const treatment = {
    dither: dither.kind === 'diffusion' ? dither : ({ method: 'floyd-steinberg' } as const),
    ditherStrength: dither.kind === 'none' ? 0 : ditherStrength,
    // Fitting would do the work of the first twice, and undo that of the others.
    fitsRange: !enhance && exposure >= 1 && contrast >= 1,
  };
  const match = (bitmap: Bitmap): Promise<Bitmap> =>
    matchPanel(onBackground(onBackground(bitmap, look.background), '#ffffff'), panel, treatment);
  // Flat cells are matched as cells, so that a large one gets one ink. Matching again then changes nothing.
  const picture =
    isFlat(settings) || !look.shown
      ? drawn(reader, { ...plan, settings: { ...settings, upscale: 'nearest' } }, await match(grid), look)
      : drawn(reader, plan, grid, look);
  const bitmap = await match(await picture);
  if (look.plate !== undefined) return { ...plateOf(bitmap, panel, look.plate), isForDevice: true };
  if (look.preview) return { bitmap: previewOf(bitmap, panel), colors: panel.inks };
  const colors = look.recolor ?? panel.file;
  return { bitmap: recolored(bitmap, panel.file, colors), colors, isForDevice: true };
}

async function upright(reader: PictureReader, plan: Plan, look: FileLook): Promise<FilePicture> {
  const { shown, scale, recolor, background, plate } = look;
  const grid = await reader.readGrid(plan);
  if (look.panel) return forPanel(reader, plan, grid, look);
  if (plate !== undefined) {
    const onPaper = asShown({ ...plan, grid }, scale);
    const bitmap = await (await import('./plate.js')).drawPlate(onPaper, plate);
    return {
      bitmap,
      colors: ['#000000', '#ffffff'],
      isForDevice: true,
      dpi: CSS_DPI * onPaper.box.pixelRatio,
    };
  }
  const bitmap = await drawn(reader, plan, grid, look);
  const colors = recolor ?? plan.colors;
  return {
    bitmap: onBackground(recolor ? recolored(bitmap, plan.colors, recolor) : bitmap, background),
    // A transparent entry that nothing uses would still give the file alpha.
    colors: background ? colors.filter((color) => color.length === 7) : colors,
    dpi: shown && !scale && plan.box.pixelRatio !== 1 ? CSS_DPI * plan.box.pixelRatio : undefined,
  };
}

/** One picture as it goes into a file. */
export async function filePicture(reader: PictureReader, plan: Plan, look: FileLook): Promise<FilePicture> {
  const picture = await upright(reader, plan, look);
  return { ...picture, bitmap: turned(picture.bitmap, look.rotate) };
}
