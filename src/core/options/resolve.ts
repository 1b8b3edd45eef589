import { RetroError, shorten } from '../errors.js';
import { readsBestByTone } from './color-kinds.js';
import type { ParseContext } from './kinds.js';
import { registry } from './registry.js';
import {
  attributeOf,
  optionNames,
  options,
  type Option,
  type OptionName,
  type OptionValue,
  type Settings,
} from './table.js';

/** One place where options are stated. Returns nothing for an option that it leaves open. */
export type Rank = (name: OptionName) => string | undefined;

export type Defaults = Partial<Record<OptionName, string>>;

export interface Stated {
  /** From the strongest to the weakest. The preset comes after these. */
  ranks: Rank[];
  /** Defaults that this kind of element has for itself. They may depend on what is stated. */
  defaults: Defaults | ((stated: Rank) => Defaults);
  colors: ParseContext['colors'];
  /** Works out `calc()` and units as the element's CSS would. */
  compute?: (text: string) => string;
  /** While CSS is animated, a number from the last rank may overshoot its range. It then keeps this value. */
  beforeOvershoot?: Resolved;
}

export interface Resolved {
  settings: Settings;
  /** Bad values, which fell back to their defaults, and broken limits. */
  errors: RetroError[];
}

export const toOptionText = (value: OptionValue): string | undefined =>
  value === null || value === undefined ? undefined : [value].flat().join(' ');

export const badValue = (name: OptionName, value: string): RetroError =>
  new RetroError(
    'option',
    `${attributeOf(name)}="${shorten(value)}" is not valid. It takes ${options[name].kind.accepts()}.`,
  );

/** The name of a custom property keeps its case. */
const toLowerCase = (text: string): string =>
  text
    .split(/(--[^\s,()]+)/)
    .map((part, at) => (at % 2 ? part : part.toLowerCase()))
    .join('');

/** A number or a length that only the browser can work out, such as `0.25rem` or `calc(1 / 3)`. */
export const needsComputing = (name: OptionName, text: string): boolean =>
  'range' in options[name].kind && /\(|\d(?!px)[a-z]{1,5}(\s|$)/i.test(text);

export function parseOption(
  name: OptionName,
  value: string,
  fallback: string,
  colors: Stated['colors'],
): unknown {
  const option: Option<unknown> = options[name];
  const quoted = /^(["'])(.*)\1$/s.exec(value.trim())?.[2];
  if (quoted !== undefined && option.kind.parseQuoted) return option.kind.parseQuoted(quoted);
  // A quoted value is how CSS states what a registered property would refuse, such as "auto(8)".
  let original = (quoted ?? value).trim();
  if (/^(true|)$/i.test(original)) original = option.on ?? fallback;
  else if (/^(false|off|none)$/i.test(original)) original = option.off ?? option.default;
  return option.kind.parse(toLowerCase(original), { original, colors });
}

export function resolveSettings({ ranks, defaults, colors, compute, beforeOvershoot }: Stated): Resolved {
  const errors: RetroError[] = [];
  const values: Partial<Record<OptionName, unknown>> = {};
  const settings = values as Settings;
  const preset: Rank = (name) => registry().presets.get(settings.preset)?.[attributeOf(name)];
  const all = [...ranks, preset];
  const rankOf = (name: OptionName): number => {
    const rank = all.findIndex((candidate) => candidate(name) !== undefined);
    return rank < 0 ? all.length : rank;
  };
  const stated = (name: OptionName): string | undefined => all[rankOf(name)]?.(name);
  let ownDefaults: Defaults = {};

  const resolve = (name: OptionName, isUsable: (value: unknown) => boolean = () => true): void => {
    const keepsColors =
      name === 'palette' && (settings.posterize.some(Boolean) || settings.mark.kind !== 'none');
    const fallback = keepsColors ? 'none' : (ownDefaults[name] ?? options[name].default);
    const text = stated(name) ?? fallback;
    try {
      const computed = compute && needsComputing(name, text) && compute(text);
      values[name] = parseOption(name, computed || text, fallback, colors);
      if (values[name] !== undefined && isUsable(values[name])) return;
      const error = badValue(name, text);
      const mayOvershoot = rankOf(name) === ranks.length - 1 && 'range' in options[name].kind;
      if (mayOvershoot && beforeOvershoot?.errors.every(({ message }) => message !== error.message)) {
        values[name] = beforeOvershoot.settings[name];
        return;
      }
      errors.push(error);
    } catch (limit) {
      if (!(limit instanceof RetroError)) throw limit;
      errors.push(limit);
    }
    values[name] = parseOption(name, fallback, fallback, colors);
  };

  resolve('preset');
  ownDefaults = typeof defaults === 'function' ? defaults(stated) : defaults;
  // The last three depend on others.
  for (const name of optionNames)
    if (!['preset', 'posterize', 'palette', 'colorCell'].includes(name)) resolve(name);
  resolve('posterize', (levels) => settings.match === 'offset' || !(levels as number[]).includes(1));
  // Inks are printed as shapes, so of them and characters or tiles, the nearer statement wins.
  if (settings.inks.length && settings.mark.kind !== 'shape') {
    if (settings.mark.kind !== 'none' && rankOf('mark') < rankOf('inks')) values.inks = [];
    else values.mark = { kind: 'shape', shape: 'dot' };
  }
  if (settings.mark.kind === 'glyphs') {
    settings.mark.choosesAspect = !stated('pixelAspect');
    if (settings.paper === 'tint') settings.mark.byShape = true;
  } else if (settings.paper === 'tint') values.paper = [];
  resolve('palette');
  // Parsing it with another default tells whether `match` was left open, as by an empty or a bad value.
  const leavesMatchOpen = (parseOption('match', stated('match') ?? '', 'tone', colors) ?? 'tone') === 'tone';
  if (settings.enhance && leavesMatchOpen) {
    const { palette } = settings;
    if (palette.kind === 'colors' && readsBestByTone(palette.colors)) values.match = 'tone';
    if (palette.kind === 'url') palette.choosesMatch = true;
  }
  if (settings.inks.length)
    Object.assign(values, { palette: { kind: 'none' }, match: 'mix', dither: { kind: 'none' } });
  if (settings.match === 'paint' && settings.palette.kind === 'none') values.match = 'mix';
  // A preset's blocks go with its palette. Only blocks that the author asked for are an error without one.
  const hasPalette = settings.palette.kind !== 'none';
  if (hasPalette || (rankOf('colorCell') < ranks.length && !settings.inks.length))
    resolve('colorCell', (cell) => hasPalette || cell === 'none');
  else values.colorCell = 'none';
  if (rankOf('pixelSize') < rankOf('resolution')) values.resolution = 'none';
  return { settings, errors };
}

/** The options that an object states, by attribute or property name. */
export const optionTextsOf = (
  values: Readonly<Record<string, OptionValue>>,
  owner: string,
  names: readonly OptionName[] = optionNames,
): [OptionName, string][] =>
  Object.entries(values).flatMap(([key, value]) => {
    const option = names.find((known) => attributeOf(known) === attributeOf(key));
    if (!option)
      throw new RetroError(
        'option',
        `${owner} has no option "${key}". It takes ${names.map(attributeOf).join(', ')}.`,
      );
    const text = toOptionText(value);
    return text === undefined ? [] : [[option, text]];
  });
