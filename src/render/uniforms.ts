import type { Settings } from '../options/table.js';
import { intersect, sampledArea } from './geometry.js';
import type { Job, SampleJob } from './job.js';
import type { PassName, Uniforms } from './passes.js';
import type { Raster } from './raster.js';

/** The largest change, in sRGB from 0 to 1, that `stability="1"` takes for noise. */
const FULL_TOLERANCE = 0.08;

export function sampleUniforms({ geometry, settings }: SampleJob, raster: Raster): Uniforms {
  const { place, width, height } = raster;
  const { cell } = geometry;
  const scaleX = width / place.width;
  const scaleY = height / place.height;
  const point = (x: number, y: number): number[] => [(x - place.x) * scaleX, (y - place.y) * scaleY];
  const area = sampledArea(geometry, settings);
  const shown = intersect(geometry.picture, area);
  return {
    gridSize: [geometry.columns, geometry.rows],
    sourceSize: [width, height],
    origin: point(cell.x, cell.y),
    cellSize: [cell.width * scaleX, cell.height * scaleY],
    shown: [...point(shown.x, shown.y), ...point(shown.x + shown.width, shown.y + shown.height)],
    boxEnd: point(area.x + area.width, area.y + area.height),
  };
}

export function samplePass({ settings }: SampleJob, raster: Raster): PassName {
  if (settings.sample === 'point') return 'samplePoint';
  return raster.fourTaps ? 'sampleQuick' : 'sample';
}

export const toleranceOf = (settings: Settings): number => settings.stability * FULL_TOLERANCE;

const adjustUniforms = (settings: Settings): Uniforms => ({
  exposure: settings.exposure,
  contrast: settings.contrast,
  saturation: settings.saturation,
  ceiling: settings.match === 'offset' ? 1e4 : 1,
  levels: settings.posterize,
  roundDown: Number(settings.match === 'offset'),
});

/** Without a palette, `mix` and `ramp` dither between the posterize levels, so those come later. */
export function beforePaletteUniforms(settings: Settings): Uniforms {
  const dithersLevels =
    settings.palette.kind === 'none' && (settings.match === 'mix' || settings.match === 'ramp');
  return { ...adjustUniforms(settings), ...(dithersLevels && { levels: [0, 0, 0] }) };
}

export function quantizePass({ settings: { match }, palette, blocks }: Job): PassName {
  if (blocks) return 'blockMix';
  return (match === 'mix' || match === 'ramp') && !palette ? 'levels' : match;
}

export const quantizeUniforms = ({ settings, palette, pattern, table }: Job): Uniforms => ({
  ...adjustUniforms(settings),
  strength: settings.dither.kind === 'none' ? 0 : settings.ditherStrength,
  alphaMode: ['dither', 'cut', 'keep'].indexOf(settings.alpha),
  blendLinear: Number(settings.colorSpace === 'linear'),
  paletteSize: palette?.width ?? 0,
  patternShape: [pattern.bitmap.width, pattern.bitmap.height, pattern.levels],
  ...(table && { nodes: table.nodes, entryCount: table.entries.width, exactFactors: table.exact.factors }),
});

/** For cells that have been adjusted already. */
export const UNADJUSTED: Uniforms = { exposure: 1, contrast: 1, saturation: 1 };

/** How much of a cell's width the beam of a tube takes to change colour, at full strength. */
const BEAM_WIDTH = 0.9;

/** @param perCell the canvas has one pixel a cell, so the pass only copies */
export function displayUniforms({ geometry, settings, palette }: Job, perCell: boolean): Uniforms {
  const { x, y, width, height } = perCell ? { x: 0, y: 0, width: 1, height: 1 } : geometry.cell;
  const upscale = perCell ? 'nearest' : settings.upscale;
  const { screenStrength } = settings;
  const [across, down] = [width, height].map((side) =>
    upscale === 'nearest' ? 1e-5 : upscale === 'sharp' ? Math.min(1, 1 / side) : 1,
  );
  // Walking a palette from dark to light is what an unlit panel does.
  const backing = settings.match === 'ramp' && palette ? [...palette.data.slice(-4)] : [0, 0, 0, 0];
  return {
    gridSize: [geometry.columns, geometry.rows],
    origin: [x, y],
    cellSize: [width, height],
    bounded: Number(settings.resolution === 'source' && !perCell),
    blendWidth: [
      settings.screen === 'crt' && !perCell ? Math.max(across, BEAM_WIDTH * screenStrength) : across,
      down,
    ],
    threePoint: Number(upscale === 'three-point'),
    screenStrength,
    backing: backing.map((byte) => byte / 255),
  };
}
