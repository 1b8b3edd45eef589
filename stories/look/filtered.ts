import { optionNames, type OptionName } from '../../src/core/options/table.js';
import { isEqual } from '../../src/core/util/equal.js';
import { Easel } from '../../src/hosts/browser/html/canvas/easel.js';
import { nearestLook } from '../../src/hosts/browser/html/nearest-look.js';
import type { Surroundings } from './controls.js';
import { resolveLook, type Look } from './look.js';

/** Only which options differ is asked, and no box changes that. */
const BOX = { width: 1, height: 1, pixelRatio: 1, fit: 'fill', position: [] };

/** Names the options of `<retro-html>` that this browser can only come near to. */
export function underFilter(look: Look): Surroundings {
  if (Easel.isSupported) return {};
  const { settings } = resolveLook(look, 'html');
  const nearest = nearestLook(settings, BOX);
  const differs = (name: OptionName): boolean => !isEqual(settings[name], nearest[name]);
  const reason = 'This browser has only the filter, which gives the nearest look.';
  return { reasons: Object.fromEntries(optionNames.filter(differs).map((name) => [name, reason])) };
}
