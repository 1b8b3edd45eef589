// Storybook's own controls, for the stories of single elements.
import type { ArgTypes } from '@storybook/web-components-vite';
import { useArgs, useEffect, useRef } from 'storybook/preview-api';
import { attributeOf, options, type OptionName } from '../src/core/options/table.js';
import { choicesOf, isClosed, rangeOf } from './look/inputs.js';
import { entriesOf, valuesInEffect, type Look, type LookKind } from './look/look.js';

export type Args = Partial<Record<OptionName, string | number>>;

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

/** What the controls show for a preset: the value that it gives each option. */
function argsFor(preset: string, kind: LookKind): Args {
  return Object.fromEntries(
    entriesOf(valuesInEffect({ preset }, kind)).map(([name, value]) => [
      name,
      rangeOf(name) ? parseFloat(value) : value,
    ]),
  );
}

/** The look of a story's controls. Choosing a preset moves them all, and one left there states nothing. */
export function useLook(kind: LookKind): Look {
  const [args, updateArgs] = useArgs<Args>();
  const preset = String(args.preset);
  const ofPreset = openingOn(preset, kind, Object.keys(args) as OptionName[]);
  const shown = useRef(preset);
  useEffect(() => {
    if (shown.current !== preset) updateArgs(ofPreset);
    shown.current = preset;
  }, [preset]);
  const stated = Object.entries(args).filter(([name, value]) => value !== ofPreset[name as OptionName]);
  return { preset, ...Object.fromEntries(stated.map(([name, value]) => [name, value?.toString()])) };
}

/** The opening args of a story, which has a control for each of `names`. */
export function openingOn(preset: string, kind: LookKind, names: readonly OptionName[]): Args {
  const args = argsFor(preset, kind);
  return Object.fromEntries(names.map((name) => [name, args[name]]));
}
