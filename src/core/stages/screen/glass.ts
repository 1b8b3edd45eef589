import glass from '../../../../shaders/glass.frag';
import halo from '../../../../shaders/halo.frag';
import type { Settings } from '../../options/table.js';
import type { Layer, Surface, Target, Uniforms } from '../../surface.js';
import { withDefined } from '../shared/defined.js';
import type { Plan } from '../stage.js';

/** In CSS pixels: the distance between scanlines over marks, the grain of their glow, and their colour's bleed. */
const PITCH = 3;
const GLOW = 4;
const BLEED = 4;

/** For `shaders/lib/tube.glsl`. */
export const tubeUniforms = ({ geometry, settings }: Plan): Uniforms => ({
  curve: settings.screenCurve,
  boxSize: [geometry.width, geometry.height],
});

/** Shows a picture that is at device resolution already, with the curve and with this screen. */
export function showBehindGlass(
  surface: Surface,
  target: Target,
  plan: Plan,
  picture: Layer,
  screen: Settings['screen'],
): void {
  const { screenCurve, screenStrength } = plan.settings;
  const { pixelRatio } = plan.box;
  const isTube = screen === 'crt' || screen === 'composite';
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / GLOW / pixelRatio));
  const glow = isTube
    ? surface.draw('halo', halo, { width, height }, { picture, gridSize: [width, height] }, true)
    : picture;
  const shader = withDefined(glass, {
    CURVED: screenCurve > 0,
    TUBE: isTube,
    BLEEDS: screen === 'composite',
    PANEL: screen === 'lcd',
  });
  surface.run(shader, target, {
    ...tubeUniforms(plan),
    picture,
    glow,
    screenStrength,
    pictureSize: [picture.width, picture.height],
    pitch: Math.max(2, Math.round(PITCH * pixelRatio)),
    spread: BLEED * pixelRatio * screenStrength,
  });
}
