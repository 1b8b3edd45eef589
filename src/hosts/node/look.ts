import type { Hex } from '../../core/color/hex.js';
import { badBackground } from '../../core/encode/background.js';
import type { RetroError } from '../../core/errors.js';
import { badValue, needsComputing, optionTextsOf, parseOption } from '../../core/options/resolve.js';
import { parseUrl } from '../../core/options/syntax.js';
import {
  attributeOf,
  options,
  type OptionName,
  type OptionValue,
  type Settings,
} from '../../core/options/table.js';
import { resolveColor, resolveLook } from '../portable/look.js';
import { refuse, statOf } from './batch.js';

/** One attribute of the element. With a file, its value is that file's address. */
export interface Attribute {
  name: OptionName;
  value: string;
  file?: string;
}

const takesFile = (name: OptionName): boolean => options[name].kind.accepts().includes('url(');

/** `brand.gpl` and `url(brand.gpl)` both name a file on this machine. */
function fileIn(name: OptionName, value: string): string | undefined {
  const path = parseUrl(value) ?? (/\.[a-z]{2,5}$/i.test(value) ? value : undefined);
  if (!takesFile(name) || !path || /^(https?|data):/i.test(path)) return undefined;
  return statOf(path)?.isFile() ? path : refuse(`${attributeOf(name)}: there is no file "${path}".`);
}

/** Refuses what would be wrong on any page. */
export const attributesOf = (values: Record<string, OptionValue>): Attribute[] =>
  optionTextsOf(values, 'The look').map(([name, text]) => {
    const value = takesFile(name) && /^https?:/i.test(text) ? `url(${text})` : text;
    const file = fileIn(name, value);
    const isValid =
      file ||
      needsComputing(name, value) ||
      parseOption(name, value, options[name].default, (texts) => texts) !== undefined;
    if (!isValid) throw badValue(name, value);
    return { name, value, file };
  });

export const toUrlText = (address: string): string => `url(${address.replace(/["'()\\ ]/g, '\\$&')})`;

/** The look, for both ways to draw it. */
export interface Look {
  attributes: Attribute[];
  settings: Settings;
  background?: Hex;
  /** Why only a browser can draw it, if that is so. */
  needsBrowser?: string;
  /** A value that only a page could make sense of, such as `1em`. Without a browser it is a mistake. */
  error?: RetroError;
}

export async function lookOf(attributes: Attribute[], backgroundText: string | undefined): Promise<Look> {
  const { settings, errors } = await resolveLook(
    attributes.map(({ name, value, file }) => [name, file ? toUrlText(file) : value]),
  );
  const background = backgroundText === undefined ? undefined : await resolveColor(String(backgroundText));
  if (backgroundText !== undefined && !background) errors.push(badBackground(backgroundText));
  const needsBrowser =
    errors[0]?.message ??
    (settings.mark.kind === 'glyphs'
      ? 'Characters are drawn in a font, and so need a browser.'
      : settings.renderer === 'gpu'
        ? 'The GPU renderer needs a browser.'
        : undefined);
  return { attributes, settings, background, needsBrowser, error: errors[0] };
}
