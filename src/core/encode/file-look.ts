import type { Hex } from '../color/hex.js';
import { refuseValue, RetroError } from '../errors.js';
import { PANELS, type PanelName } from '../panel/panels.js';

/** How a look goes into a file. */
export interface FileLook {
  shown?: boolean;
  scale?: number;
  /** Plain cells that are not square get more pixels along their longer side. */
  keepShape?: boolean;
  /** Plain cells end where the box does, so the last may be cut short. */
  endsWithBox?: boolean;
  background?: Hex;
  /** Clockwise, in degrees. */
  rotate?: number;
  recolor?: readonly Hex[];
  panel?: PanelName;
  /** How the panel's inks really look, in place of its usual ones. */
  panelInks?: readonly Hex[];
  /** The panel's picture is written in its real inks. */
  preview?: boolean;
  /** The one ink to write, counted from 1. */
  plate?: number;
}

/** Refuses what would be wrong for any picture. */
export function checkFileLook({ rotate, panel, panelInks, preview, recolor }: FileLook): void {
  if (rotate !== undefined && ![0, 90, 180, 270].includes(rotate))
    refuseValue('rotate', rotate, '90, 180 or 270');
  if (panel === undefined) {
    if (preview || panelInks)
      throw new RetroError('option', `${preview ? 'preview' : 'panelInks'} is for a panel. Name one.`);
    return;
  }
  if (!Object.hasOwn(PANELS, panel)) refuseValue('panel', panel, Object.keys(PANELS).join(', '));
  const { length } = PANELS[panel].inks;
  for (const colors of [panelInks, recolor]) {
    if (!colors || (new Set(colors).size === length && colors.every((color) => color.length === 7))) continue;
    const owner = colors === recolor ? 'recolor' : 'Its palette';
    throw new RetroError(
      'option',
      `The panel ${panel} has ${length} inks. ${owner} must list as many different, opaque colours.`,
    );
  }
}

/** How often an animation plays, where 0 is for ever. */
export function checkPlays(loop: unknown): void {
  if (loop !== undefined && !(Number.isInteger(loop) && Number(loop) >= 0 && Number(loop) <= 0xffff))
    refuseValue('loop', loop, 'a whole number of plays up to 65535, or 0 for ever');
}
