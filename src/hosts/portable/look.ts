import { plainColor, type Hex } from '../../core/color/hex.js';
import { resolveSettings, type Resolved, type Stated } from '../../core/options/resolve.js';
import type { OptionName } from '../../core/options/table.js';

/** There is no text for `currentColor` to follow, so it is black, as on a page with no styles. */
const simpleColor = (text: string): Hex | undefined =>
  /^currentcolor$/i.test(text) ? '#000000' : plainColor(text);

export const resolveColor = async (text: string): Promise<Hex | undefined> =>
  simpleColor(text) ?? (await import('./css.js')).parseColor(text);

export interface ResolvedLook extends Resolved {
  /** What each colour name and `calc()` came to. */
  values: Record<string, string>;
}

/** The first rank is the strongest. What needs a page, such as `var()` or `em`, is among the errors. */
export async function resolveLook(
  ranks: [OptionName, string][][],
  defaults: Stated['defaults'] = {},
): Promise<ResolvedLook> {
  const values: Record<string, string> = {};
  const noted = <T extends string | undefined>(text: string, value: T): T => {
    if (value) values[text] = value;
    return value;
  };
  const resolve = (css?: typeof import('./css.js')): Resolved =>
    resolveSettings({
      ranks: ranks.map((texts) => new Map(texts)).map((stated) => (name) => stated.get(name)),
      defaults,
      colors(items) {
        const colors = items.map((item) => simpleColor(item) ?? noted(item, css?.parseColor(item)));
        return colors.every((color) => color !== undefined) ? colors : undefined;
      },
      compute: css && ((text) => noted(text, css.compute(text))),
    });
  const simple = resolve();
  return { ...(simple.errors.length ? resolve(await import('./css.js')) : simple), values };
}
