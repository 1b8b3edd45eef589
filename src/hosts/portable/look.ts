import { plainColor, type Hex } from '../../core/color/hex.js';
import { resolveSettings, type Resolved } from '../../core/options/resolve.js';
import type { OptionName } from '../../core/options/table.js';

/** There is no text for `currentColor` to follow, so it is black, as on a page with no styles. */
const simpleColor = (text: string): Hex | undefined =>
  /^currentcolor$/i.test(text) ? '#000000' : plainColor(text);

export const resolveColor = async (text: string): Promise<Hex | undefined> =>
  simpleColor(text) ?? (await import('./css.js')).parseColor(text);

/** What needs a page, such as `var()` or `em`, is among the errors. */
export async function resolveLook(texts: [OptionName, string][]): Promise<Resolved> {
  const stated = new Map(texts);
  const resolve = (css?: typeof import('./css.js')): Resolved =>
    resolveSettings({
      ranks: [(name) => stated.get(name)],
      defaults: {},
      colors(items) {
        const colors = items.map((item) => simpleColor(item) ?? css?.parseColor(item));
        return colors.every((color) => color !== undefined) ? colors : undefined;
      },
      compute: css?.compute,
    });
  const simple = resolve();
  return simple.errors.length ? resolve(await import('./css.js')) : simple;
}
