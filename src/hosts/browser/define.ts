import { RetroError } from '../../core/errors.js';
import { checkColorCount } from '../../core/limits.js';
import { registry } from '../../core/options/registry.js';
import {
  badValue,
  needsComputing,
  optionTextsOf,
  parseOption,
  toOptionText,
} from '../../core/options/resolve.js';
import { splitList } from '../../core/options/syntax.js';
import { attributeOf, options, type OptionValue } from '../../core/options/table.js';
import { isColor, unresolvedColors } from '../../dom/css-colors.js';

const refuse = (message: string): never => {
  throw new RetroError('option', message);
};

function define<T>(names: Map<string, T>, name: string, value: T): void {
  const key = String(name).trim().toLowerCase();
  if (!/^[\p{L}\p{N}_-]+$/u.test(key) || /^(none|off|false|true|auto)$/.test(key)) {
    refuse(
      `"${name}" cannot be a name. Use letters, digits and hyphens, and not none, off, false, true or auto.`,
    );
  }
  names.set(key, value);
  for (const listener of registry().listeners) listener();
}

/** Names a list of CSS colours for `palette`. Elements that already use the name are drawn again. */
export function definePalette(name: string, colors: string | readonly string[]): void {
  const items = splitList(toOptionText(colors) ?? '');
  checkColorCount(items.length, `The palette "${name}"`);
  const bad = items.length ? items.find((item) => !isColor(item)) : '';
  if (bad !== undefined) refuse(`The palette "${name}" takes CSS colours, and "${bad}" is not one.`);
  define(registry().palettes, name, items);
}

/** Names a bundle of options for `preset`. Keys are attribute or property names; `preset` is one to start from. */
export function definePreset(name: string, values: Readonly<Record<string, OptionValue>>): void {
  const preset: Record<string, string> = {};
  for (const [option, text] of optionTextsOf(values, `The preset "${name}"`)) {
    // A palette's name may be defined later, and only an element knows how long an em is.
    const parsed =
      option === 'palette' ||
      (needsComputing(option, text) && globalThis.CSS?.supports('width', text)) ||
      parseOption(option, text, options[option].default, unresolvedColors);
    if (parsed === undefined) throw badValue(option, text);
    preset[attributeOf(option)] = option === 'preset' ? (parsed as string) : text;
  }
  const { preset: baseName, ...own } = preset;
  const base = { ...registry().presets.get(baseName) };
  if ('pixel-size' in own) delete base.resolution;
  define(registry().presets, name, { ...base, ...own });
}
