import type { Hex } from '../../color/hex.js';
import { readsBestByTone, type PaletteChoice } from '../../options/color-kinds.js';
import { readFile } from '../shared/read-file.js';
import type { Stage, Tools } from '../stage.js';

function colorsOf(palette: PaletteChoice, tools: Tools): readonly Hex[] | undefined {
  if (palette.kind !== 'url') return palette.kind === 'colors' ? palette.colors : [];
  const url = tools.absolute(palette.url);
  return tools.load(`palette ${url}`, () =>
    readFile('palette', url, (readers) => readers.loadPalette(url, tools)),
  );
}

/** Gives the plan the colours of a list or a file. */
export const stage: Stage = (tools) => (plan) => {
  const { settings } = plan;
  const { palette } = settings;
  const colors = colorsOf(palette, tools);
  if (!colors) return undefined;
  const byTone = palette.kind === 'url' && palette.choosesMatch && readsBestByTone(colors);
  return { ...plan, colors, entries: colors, settings: byTone ? { ...settings, match: 'tone' } : settings };
};
