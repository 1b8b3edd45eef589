import type { OptionName, Settings } from '../../src/core/options/table.js';
import type { Look, MediaKind } from '../look/look.js';

/** Why an option does nothing at present, for each that does nothing. */
export function overruled(
  settings: Settings,
  values: Required<Look>,
  kind: MediaKind,
): Partial<Record<OptionName, string | false>> {
  const { resolution, inks, mark, match } = settings;
  const byInks = inks.length > 0 && 'Overruled by inks.';
  const hasRows = resolution !== 'none' && (resolution === 'source' || resolution.rows !== undefined);
  const isStill = kind === 'image' && 'Only for a moving picture.';
  return {
    pixelSize: resolution !== 'none' && `Overruled by resolution ${values.resolution}, until you move this.`,
    resolution: resolution === 'none' && values.resolution !== 'none' && 'Overruled by pixel size.',
    pixelAspect: hasRows && 'Overruled by the rows of the resolution.',
    palette: byInks,
    match: byInks,
    dither: byInks,
    ditherStrength: byInks || (settings.dither.kind === 'none' && 'Needs a dither.'),
    colorCell: byInks || (settings.palette.kind === 'none' && 'Needs a palette.'),
    colorSpace: match !== 'mix' && match !== 'ramp' && `Overruled by match ${match}.`,
    mark: mark.kind === 'shape' && values.mark !== mark.shape && byInks,
    inks: !inks.length && values.inks !== 'none' && 'Overruled by mark.',
    markAngle: mark.kind !== 'shape' && 'Needs a shape as the mark.',
    paper: mark.kind === 'none' && 'Needs a mark.',
    upscale: mark.kind !== 'none' && 'Overruled by mark.',
    screenStrength: settings.screen === 'none' && 'Needs a screen.',
    fade: settings.amount === 1 && settings.presence === 1 && 'Shows when amount or presence is below 1.',
    fps: isStill,
    stability: isStill,
  };
}
