import type { Settings } from '../../../core/options/table.js';
import type { Box } from '../../../core/picture/geometry.js';
import { isEqual } from '../../../core/util/equal.js';
import { clamp } from '../../../core/util/math.js';

/** How many cells lie between two dots of `dither="halftone"`. */
const HALFTONE_PITCH = 4 * Math.SQRT2;

/** What a filter has nothing like. */
const LEFT_OUT = {
  enhance: 0,
  sharpen: 0,
  simplify: 0,
  outline: 0,
  colorCell: 'none',
  mark: { kind: 'none' },
  inks: [],
  screen: 'none',
  screenCurve: 0,
  feather: [],
  lens: 0,
} satisfies Partial<Settings>;

function nearestGrid({ resolution, pixelSize, pixelAspect }: Settings, box: Box): Partial<Settings> {
  if (resolution === 'none') return {};
  if (resolution === 'source') return { resolution: 'none', pixelSize: 1 / box.pixelRatio, pixelAspect: 1 };
  const width = box.width / resolution.columns;
  return {
    resolution: 'none',
    pixelSize: width || pixelSize,
    pixelAspect: resolution.rows ? (width * resolution.rows) / box.height : pixelAspect,
  };
}

/** The look that an SVG filter gives for these settings. docs/html.md has the table. */
export function nearestLook(asked: Settings, box: Box): Settings {
  const look = { ...asked, ...LEFT_OUT, ...nearestGrid(asked, box) };
  if (asked.upscale !== 'nearest') look.upscale = 'sharp';
  if (asked.fade.name !== 'blend') look.fade = { ...asked.fade, name: 'dissolve' };
  if (asked.dither.kind === 'diffusion') look.dither = { kind: 'named', name: 'blue-noise' };
  if (asked.match === 'threshold') Object.assign(look, { match: 'ramp', colorSpace: 'srgb' });
  if (asked.match === 'offset' || asked.match === 'paint') look.match = 'mix';
  if (asked.palette.kind === 'auto') {
    const levels = clamp(Math.round(Math.cbrt(asked.palette.count)) + 1, 2, 8);
    Object.assign(look, { palette: { kind: 'none' }, posterize: [levels, levels, levels] });
  }
  if (asked.mark.kind === 'shape') {
    look.dither = { kind: 'named', name: 'halftone' };
    look.pixelSize /= HALFTONE_PITCH;
    if (look.palette.kind === 'none') Object.assign(look, { posterize: [2, 2, 2], colorSpace: 'srgb' });
  }
  return look;
}

/** Whether a filter gives this very look. It can only come near to `mix`, unless there is no palette. */
export const suitsFilter = (asked: Settings, nearest: Settings): boolean =>
  isEqual(asked, nearest) && (asked.match !== 'mix' || asked.palette.kind === 'none');
