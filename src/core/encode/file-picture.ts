import type { Hex } from '../color/hex.js';
import type { Plan } from '../stages/stage.js';
import type { Bitmap } from '../util/bitmap.js';
import { onBackground } from './background.js';
import { enlargeInShape } from './indexed.js';
import { asShown } from './sizing.js';

/** A renderer that is on no page, and gives its pictures as pixels. */
export interface PictureReader {
  readGrid(plan: Plan): Bitmap | Promise<Bitmap>;
  readShown(plan: Plan): Promise<Bitmap>;
}

export interface FileLook {
  shown?: boolean;
  scale?: number;
  /** Plain cells that are not square get more pixels along their longer side. */
  keepShape?: boolean;
  background?: Hex;
}

/** One picture as it goes into a file. */
export async function filePicture(
  reader: PictureReader,
  plan: Plan,
  { shown, scale, keepShape, background }: FileLook,
): Promise<Bitmap> {
  const grid = await reader.readGrid(plan);
  const picture = shown
    ? await reader.readShown(asShown({ ...plan, grid }, scale))
    : enlargeInShape(grid, scale ?? 1, keepShape ? plan.geometry.cell : { width: 1, height: 1 });
  return onBackground(picture, background);
}

/** The palette that a file lists. A transparent entry that nothing uses would still give it alpha. */
export const fileColors = ({ colors }: Plan, { background }: FileLook): readonly Hex[] =>
  background ? colors.filter((color) => color.length === 7) : colors;
