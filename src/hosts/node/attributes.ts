import { badValue, needsComputing, optionTextsOf, parseOption } from '../../core/options/resolve.js';
import { parseUrl } from '../../core/options/syntax.js';
import { attributeOf, options, type OptionName, type OptionValue } from '../../core/options/table.js';
import { statOf } from './inputs.js';
import { refuse } from './refuse.js';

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
