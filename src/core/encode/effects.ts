import type { Settings } from '../options/table.js';

/** It shows as its cells, enlarged with hard edges. */
export const isFlat = (settings: Settings): boolean =>
  settings.mark.kind === 'none' && !effectsOf(settings).length;

/** What is laid over the cells or marks as they show. */
export const effectsOf = (settings: Settings): string[] =>
  Object.entries({
    screen: (settings.screen !== 'none' && settings.screenStrength) || settings.screenCurve,
    fade: settings.amount * settings.presence < 1 || settings.feather.length,
    upscale: settings.upscale !== 'sharp' && settings.upscale !== 'nearest',
  }).flatMap(([name, isOn]) => (isOn ? [name] : []));
