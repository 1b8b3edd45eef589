// Storybook's own controls, for the stories of single elements.
import type { ArgTypes } from '@storybook/web-components-vite';
import { attributeOf, options, type OptionName } from '../src/options/table.js';
import { choicesOf, isClosed, rangeOf } from './look/inputs.js';
import type { Look } from './look/look.js';

export type Args = Partial<Record<OptionName, string | number>>;

const defaultOf = (name: OptionName): string | number =>
  rangeOf(name) ? parseFloat(options[name].default) : options[name].default;

function controlFor(name: OptionName): ArgTypes[string] {
  const { description, default: summary } = options[name];
  const common = { name: attributeOf(name), description, table: { defaultValue: { summary } } };
  if (rangeOf(name)) return { ...common, control: { type: 'range', ...rangeOf(name) } };
  return isClosed(name)
    ? { ...common, control: 'select', options: choicesOf(name) }
    : { ...common, control: 'text' };
}

export const controlsFor = (names: readonly OptionName[]): ArgTypes =>
  Object.fromEntries(names.map((name) => [name, controlFor(name)]));

export const defaultsFor = (names: readonly OptionName[]): Args =>
  Object.fromEntries(names.map((name) => [name, defaultOf(name)]));

/** A control at its default states nothing, so that it leaves the option to a preset. */
export const toLook = (args: Args): Look =>
  Object.fromEntries(
    Object.entries(args)
      .filter(([name, value]) => value !== undefined && value !== defaultOf(name as OptionName))
      .map(([name, value]) => [name, String(value)]),
  );
