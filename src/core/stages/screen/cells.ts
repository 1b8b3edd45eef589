// Screens whose scanlines and gaps follow the cells.
import bleed from '../../../../shaders/bleed.frag';
import crt from '../../../../shaders/crt.frag';
import glowShader from '../../../../shaders/glow.frag';
import lcd from '../../../../shaders/lcd.frag';
import { toBytes } from '../../color/hex.js';
import type { Layer, Surface, Target } from '../../surface.js';
import type { Bitmap } from '../../util/bitmap.js';
import { withDefined } from '../shared/defined.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import { upscaleUniforms } from '../shared/upscale.js';
import type { Plan } from '../stage.js';
import { tubeUniforms } from './glass.js';

/** How much of a cell's width the beam of a tube takes to change colour, at full strength. */
const BEAM_WIDTH = 0.9;
/** How far colour bleeds at full strength, in cells. */
const BLEED = 2.6;

function bled(surface: Surface, plan: Plan, cells: Layer | Bitmap): Layer {
  const spread = BLEED * Math.sqrt(plan.settings.screenStrength);
  return surface.draw('bled', bleed, gridOf(plan), { cells, gridSize: gridSizeOf(plan), spread });
}

export function showOnTube(surface: Surface, target: Target, plan: Plan, grid: Layer | Bitmap): void {
  const { screen, screenStrength, screenCurve } = plan.settings;
  const cells = screen === 'composite' ? bled(surface, plan, grid) : grid;
  const uniforms = { ...upscaleUniforms(plan, false), cells, screenStrength };
  // On a curve, a hard edge between rows would wander across the pixels in steps.
  const [across, down] = uniforms.blendWidth.map((width, axis) =>
    Math.max(width, screenCurve && Math.min(1, 1.3 / plan.geometry.cell[axis ? 'height' : 'width'])),
  );
  const glow = surface.layer('glow', gridOf(plan), true);
  surface.run(glowShader, glow, uniforms);
  surface.run(withDefined(crt, { CURVED: screenCurve > 0 }), target, {
    ...uniforms,
    ...tubeUniforms(plan),
    glow,
    blendWidth: [Math.max(across, BEAM_WIDTH * screenStrength), down],
  });
}

export function showOnPanel(surface: Surface, target: Target, plan: Plan, cells: Layer | Bitmap): void {
  const { screenStrength, match } = plan.settings;
  // Walking a palette from dark to light is what an unlit panel does.
  const backing = toBytes((match === 'ramp' && plan.entries.at(-1)) || '#0000').map((byte) => byte / 255);
  surface.run(lcd, target, { ...upscaleUniforms(plan, false), cells, screenStrength, backing });
}
