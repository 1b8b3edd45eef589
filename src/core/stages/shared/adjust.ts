import type { Settings } from '../../options/table.js';
import type { Uniforms } from '../../surface.js';

/** For `shaders/lib/adjust.glsl` and `posterize.glsl`. */
export const adjustUniforms = (settings: Settings): Uniforms => ({
  exposure: settings.exposure,
  contrast: settings.contrast,
  saturation: settings.saturation,
  ceiling: settings.match === 'offset' ? 1e4 : 1,
  levels: settings.posterize,
  roundDown: Number(settings.match === 'offset'),
});

/** For cells that have been adjusted already. */
export const UNADJUSTED = { exposure: 1, contrast: 1, saturation: 1 };
