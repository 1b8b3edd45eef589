import type { Defaults, Rank } from './resolve.js';

const isOn = (text = ''): boolean => !/^(none|off|false|)$/i.test(text.trim());

/** A generated field has only greys. A picture has the look that it would have anywhere else. */
export const backdropDefaults = (stated: Rank): Defaults =>
  /url\(/i.test(stated('field') ?? '') ? {} : { match: 'tone' };

/**
 * A filter can walk a palette by tone, and one pixel of each cell keeps letters crisp.
 * A look that was made for pictures keeps their defaults.
 */
export function htmlDefaults(stated: Rank): Defaults {
  const isForPictures =
    [stated('preset'), stated('mark'), stated('inks')].some(isOn) ||
    /^\W*auto\b/i.test(stated('palette') ?? '');
  return { fade: 'dissolve', ...(!isForPictures && { match: 'tone', sample: 'point' }) };
}
