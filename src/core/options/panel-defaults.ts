import type { Defaults } from './resolve.js';
import type { OptionName, Settings } from './table.js';
import { seenInks, type Panel } from '../panel/panels.js';

/**
 * What a look for a panel has where it states nothing. The palette is always the panel's.
 * @param stated the options that it states
 */
export function panelDefaults(
  stated: readonly OptionName[],
  { dither, mark }: Settings,
  panel: Panel,
  pixelRatio = 1,
): Defaults {
  const states = (...names: OptionName[]): boolean => names.some((name) => stated.includes(name));
  // A panel diffuses for itself. Patterns, marks and blocks are the look's work, which it does in the panel's inks.
  const hasPattern = states('preset', 'dither') && dither.kind !== 'diffusion' && dither.kind !== 'none';
  const dithers = hasPattern || mark.kind !== 'none' || states('match', 'colorCell');
  return {
    palette: dithers ? seenInks(panel).join(' ') : 'none',
    // The panel lays the picture on its paper. A soft edge there would be in none of the look's inks.
    alpha: dithers ? 'cut' : 'keep',
    ...(!states('preset', 'resolution', 'mark', 'inks') && {
      pixelSize: String(Math.max(1 / pixelRatio, 0.25)),
    }),
  };
}
