import type { OptionName, Settings } from '../../src/core/options/table.js';
import type { Look, LookKind } from './look.js';

export type Reasons = Partial<Record<OptionName, string | false>>;

/** Why an option does nothing at present, for each that does nothing. */
export function overruled(settings: Settings, values: Required<Look>, kind: LookKind): Reasons {
  const { resolution, inks, mark, match } = settings;
  const byInks = inks.length > 0 && 'Overruled by inks.';
  const hasRows = resolution !== 'none' && (resolution === 'source' || resolution.rows !== undefined);
  const isStill = (kind === 'image' || kind === 'html') && 'Only for a moving picture.';
  const isPictured = settings.field.name === 'url' && 'Only for a generated field.';
  return {
    pixelSize: resolution !== 'none' && `Overruled by resolution ${values.resolution}, until you move this.`,
    resolution: resolution === 'none' && values.resolution !== 'none' && 'Overruled by pixel size.',
    pixelAspect: hasRows && 'Overruled by the rows of the resolution.',
    palette: byInks,
    match: byInks || (values.match === 'paint' && match !== 'paint' && 'Needs a palette.'),
    dither: byInks,
    ditherStrength: byInks || (settings.dither.kind === 'none' && 'Needs a dither.'),
    colorCell: byInks || (settings.palette.kind === 'none' && 'Needs a palette.'),
    colorSpace: match !== 'mix' && match !== 'ramp' && `Overruled by match ${match}.`,
    mark: mark.kind === 'shape' && values.mark !== mark.shape && byInks,
    inks: !inks.length && values.inks !== 'none' && 'Overruled by mark.',
    markAngle: mark.kind !== 'shape' && 'Needs a shape as the mark.',
    paper:
      (mark.kind === 'none' && 'Needs a mark.') ||
      (values.paper === 'tint' && mark.kind !== 'glyphs' && 'Needs characters as the mark.'),
    upscale: mark.kind !== 'none' && 'Overruled by mark.',
    screenStrength: settings.screen === 'none' && 'Needs a screen.',
    fade: settings.amount === 1 && settings.presence === 1 && 'Shows when amount or presence is below 1.',
    fps: isStill,
    stability: isStill,
    speed: isPictured,
    seed: isPictured,
    fieldSize: isPictured,
    loop: isPictured,
  };
}
