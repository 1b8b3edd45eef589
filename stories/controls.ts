import type { ArgTypes } from '@storybook/web-components-vite';
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import {
  attributeOf,
  optionNames,
  options,
  pictureOptionNames,
  type Option,
  type OptionName,
  type OptionValue,
} from '../src/options/table.js';

export type Look = Partial<Record<OptionName, OptionValue>>;

/** No preset sets these, so their sliders can start at the default without overriding one. */
const PRESET_FREE: OptionName[] = ['exposure', 'contrast', 'gamma', 'sharpen', 'screenStrength', 'amount'];

/** It names every option, as Storybook orders its controls by their first mention. */
export const NEUTRAL: Look = Object.fromEntries(
  pictureOptionNames.map((name) => [
    name,
    PRESET_FREE.includes(name) ? Number(options[name].default) : undefined,
  ]),
);

/** These take far more than their listed choices. */
const FREE_TEXT: OptionName[] = ['palette', 'resolution', 'fog'];

function controlFor(name: OptionName): ArgTypes[string] {
  const { kind, description, default: summary } = options[name] as Option<unknown>;
  const common = { name: attributeOf(name), description, table: { defaultValue: { summary } } };
  // A slider would stop at 1, which only match="offset" takes.
  if (name === 'posterize')
    return { ...common, control: 'select', options: [0, 2, 3, 4, 5, 6, 8, 16, 32, 64] };
  if (kind.range)
    return { ...common, control: { type: 'range', ...kind.range, ...(name === 'pixelSize' && { max: 32 }) } };
  if (FREE_TEXT.includes(name)) return { ...common, control: 'text' };
  const choices = kind.choices!();
  return { ...common, control: choices.length > 4 ? 'select' : 'inline-radio', options: choices };
}

export const controlsFor = (names: readonly OptionName[]): ArgTypes =>
  Object.fromEntries(names.map((name) => [name, controlFor(name)]));

/** Sets every option of the element that it stands in, and clears those that the look leaves out. */
export const withLook = directive(
  class extends Directive {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes the directive's parameters from here
    render(_look: Look) {
      return noChange;
    }

    override update({ element }: ElementPart, [look]: [Look]) {
      for (const name of optionNames)
        if (name in element) Object.assign(element, { [name]: look[name] === '' ? undefined : look[name] });
      return noChange;
    }
  },
);
