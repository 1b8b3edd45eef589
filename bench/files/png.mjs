import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { convert } from '../../lib/node.js';
import { mean, SHEETS } from './sheet.mjs';

const LOOKS = [
  ...['ink', 'mac', 'c64', 'pico8', 'poster', 'eink', 'gameboy', 'halftone', 'cmyk', 'tv'].map((preset) => ({
    preset,
  })),
  { palette: 'nes', scale: 1 },
  { palette: 'auto(64)', pixelSize: 1 },
  { palette: 'none', pixelSize: 4 },
  { palette: 'none', saturation: 0, pixelSize: 1 },
  ...['mono', 'gray16', 'spectra6'].map((panel) => ({ panel, size: '800x480' })),
];

/** Our bytes over what `optipng -o2` makes of them. */
export async function png(photos) {
  const path = `${SHEETS}/trial.png`;
  const rows = {};
  for (const look of LOOKS) {
    const ratios = [];
    for (const photo of photos) {
      await convert(photo, path, look);
      const { size } = statSync(path);
      execFileSync('optipng', ['-quiet', '-o2', path]);
      ratios.push(size / statSync(path).size);
    }
    rows[Object.values(look).join(' ')] = { mean: mean(ratios), worst: mean([Math.max(...ratios)]) };
  }
  return rows;
}
