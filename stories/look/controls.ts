// A control for each option, which shows the value in effect.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attributeOf, options, type OptionName } from '../../src/core/options/table.js';
import { choicesOf, isClosed, rangeOf } from './inputs.js';
import {
  mistakeIn,
  presetValue,
  resolveLook,
  statedIn,
  valuesInEffect,
  type Look,
  type LookKind,
} from './look.js';
import type { Change, InputEvent } from './change.js';
import { textField } from './text-field.js';
import { icon } from './icons.js';
import { namesFile } from './link.js';
import { overruled, type Reasons } from './overruled.js';

const titleOf = (name: OptionName): string => attributeOf(name).replaceAll('-', ' ');

/** People copy colours without their `#`. */
function withHashes(name: OptionName, value: string): string {
  const mended = value.replace(/(?<![#\w])[\da-f]{6}\b/gi, '#$&');
  return mistakeIn(name, value) && !mistakeIn(name, mended) ? mended : value;
}

function inputsFor(
  name: OptionName,
  value: string,
  wrongText: string | undefined,
  set: (value: string, continues?: boolean) => void,
): TemplateResult {
  const range = rangeOf(name);
  const onChange = ({ target }: InputEvent): void => set(target.value.trim());
  const choices = choicesOf(name);
  const menu = (id: string | typeof nothing, label: string | typeof nothing): TemplateResult =>
    html`<select id=${id} aria-label=${label} aria-describedby="${name}-note" @change=${onChange}>
      <option hidden disabled .selected=${live(!choices.includes(value))}></option>
      ${choices.map((choice) => html`<option value=${choice} .selected=${live(choice === value)}>${choice}</option>`)}
    </select>`;
  if (isClosed(name)) return menu(name, nothing);
  const field = textField(name, { value, wrongText }, set);
  if (!range) return html`<span class="combo">${field}${menu(nothing, `Choices of ${titleOf(name)}`)}</span>`;
  return html`<span class="slider">
    <input
      type="range"
      aria-label="${titleOf(name)} slider"
      min=${range.min}
      max=${range.max}
      step=${range.step}
      .value=${live(String(parseFloat(value) || 0))}
      @input=${({ target }: InputEvent) => set(target.value, true)}
      @change=${onChange}
    />${field}
  </span>`;
}

/** What the place where a look is shown decides for it. */
export interface Surroundings {
  /** For options that the look leaves open. */
  defaults?: Look;
  /** In place of the look's own. */
  values?: Look;
  reasons?: Reasons;
}

interface Editing {
  look: Look;
  /** What was typed and is not valid, and so is no part of the look. */
  refused: Look;
  change: Change;
}

/** Controls for the essential options, and the groups of all others. */
export function controls(
  { look, refused, change }: Editing,
  kind: LookKind,
  [essentials, groups]: [OptionName[], [string, OptionName[]][]],
  surroundings: Surroundings = {},
): TemplateResult {
  const whole = { ...surroundings.defaults, ...statedIn(look), ...surroundings.values };
  const values = valuesInEffect(whole, kind);
  const reasons = { ...overruled(resolveLook(whole, kind).settings, values, kind), ...surroundings.reasons };

  function control(name: OptionName): TemplateResult {
    const stated = refused[name] ?? look[name];
    const mistake = stated && mistakeIn(name, stated);
    const note =
      mistake || reasons[name] || (stated && namesFile(name, stated) ? 'A link leaves this file out.' : '');
    // Of the two, a stated resolution would always win.
    const rival = name === 'pixelSize' && { resolution: undefined };
    const isFixed = Boolean(surroundings.values?.[name]);
    const set = (value?: string, continues?: boolean): void =>
      change({ ...(value && rival), [name]: value && withHashes(name, value) }, continues);
    return html`<div
      class="control"
      data-option=${name}
      ?data-stated=${Boolean(stated)}
      ?data-idle=${Boolean(reasons[name])}
      ?data-wrong=${Boolean(mistake)}
    >
      <label for=${name} title=${options[name].description}>${titleOf(name)}</label>
      <fieldset role="none" ?disabled=${isFixed}>
        ${inputsFor(name, values[name], mistake ? stated : undefined, set)}
      </fieldset>
      <button
        class="quiet reset"
        aria-label="Reset ${titleOf(name)}"
        title=${presetValue(look, name) ? `Back to ${look.preset}` : 'Back to the default'}
        aria-disabled=${!stated}
        @click=${() => stated && set(refused[name] && look[name])}
      >
        ${icon('reset')}
      </button>
      <small id="${name}-note" aria-live="polite">${note}</small>
    </div>`;
  }

  const group = ([title, names]: [string, OptionName[]]): TemplateResult => {
    const count = names.filter((name) => look[name] || presetValue(look, name)).length;
    return html`<details>
      <summary>${title} ${count ? html`<span class="count">${count} set</span>` : nothing}</summary>
      ${names.map(control)}
    </details>`;
  };
  return html`<div class="essentials">${essentials.map(control)}</div>
    ${groups.map(group)}`;
}
