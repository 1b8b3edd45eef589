import crt from '../../../shaders/crt.frag';
import glowShader from '../../../shaders/glow.frag';
import lcd from '../../../shaders/lcd.frag';
import { toBytes } from '../../color/hex.js';
import { gridOf } from '../shared/grid.js';
import { upscaleUniforms } from '../shared/upscale.js';
import type { Plan, Stage } from '../stage.js';

/** How much of a cell's width the beam of a tube takes to change colour, at full strength. */
const BEAM_WIDTH = 0.9;

const showOnTube: Plan['show'] = (surface, target, plan, cells) => {
  const { screenStrength } = plan.settings;
  const uniforms = { ...upscaleUniforms(plan, false), cells, screenStrength };
  const [across, down] = uniforms.blendWidth;
  const glow = surface.layer('glow', gridOf(plan), true);
  surface.run(glowShader, glow, uniforms);
  surface.run(crt, target, {
    ...uniforms,
    glow,
    blendWidth: [Math.max(across, BEAM_WIDTH * screenStrength), down],
  });
};

const showOnPanel: Plan['show'] = (surface, target, plan, cells) => {
  const { screenStrength, match } = plan.settings;
  // Walking a palette from dark to light is what an unlit panel does.
  const backing = toBytes((match === 'ramp' && plan.entries.at(-1)) || '#0000').map((byte) => byte / 255);
  surface.run(lcd, target, { ...upscaleUniforms(plan, false), cells, screenStrength, backing });
};

/** `screen`: the texture of the display itself. It needs device pixels, and is left out where there are too many. */
export const stage: Stage = () => (before) => ({
  ...before,
  show(surface, target, plan, grid, perCell) {
    if (perCell) before.show(surface, target, plan, grid, perCell);
    else (plan.settings.screen === 'crt' ? showOnTube : showOnPanel)(surface, target, plan, grid, perCell);
  },
});
