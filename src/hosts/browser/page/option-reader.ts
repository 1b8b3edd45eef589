import { parseRecord, type Texts } from '../../../core/baked/record.js';
import { plainColor, type Hex } from '../../../core/color/hex.js';
import { resolveSettings, toOptionText, type Resolved, type Stated } from '../../../core/options/resolve.js';
import {
  attributeOf,
  cssPropertyOf,
  type OptionName,
  type OptionValue,
} from '../../../core/options/table.js';
import { Cache } from '../../../core/util/cache.js';
import { isEqual } from '../../../core/util/equal.js';
import { fromShadows, isColor, isFixed, toShadows } from '../../../dom/css-colors.js';
import { COMPUTED, readCssValue, signalsChanges } from './css-properties.js';
import { restateRefusedPalettes } from './refused-values.js';

export type OptionHost = HTMLElement & Partial<Record<OptionName, OptionValue>>;

/** Holds an attribute that contains `var()`, for the browser to substitute. */
const substitutePropertyOf = (name: OptionName): string => `${cssPropertyOf(name)}-attribute`;

const fixedLists = new Cache<Hex[]>(32);

/** A transition that is over as it begins: it delays nothing, but its event says that a value changed. */
const signalOn = (properties: string[]): string =>
  properties.map((property) => `${property} 1ms step-start allow-discrete`).join();

/** A wrapper that the baker added has the look that it was baked in, for as long as CSS says nothing else. */
const wrapperLookOf = (host: Element): Texts =>
  (host.hasAttribute('data-retrofy') && parseRecord(host.getAttribute('baked'))?.css) || {};

function compute(text: string, swatch: HTMLElement): string {
  swatch.style.transition = signalOn([COMPUTED]);
  swatch.style.setProperty(COMPUTED, text);
  return readCssValue(getComputedStyle(swatch), COMPUTED) ?? text;
}

/**
 * Reads an element's options from its properties and its CSS. A probe in the shadow tree inherits them, and has
 * one child for each length or list of colours that only the browser can resolve, so any change raises `transitionrun`.
 */
export class OptionReader {
  #last?: Resolved;

  constructor(
    private readonly host: OptionHost,
    private readonly probe: HTMLElement,
    private readonly medium: { optionNames: readonly OptionName[]; defaults: Stated['defaults'] },
    onChange: () => void,
  ) {
    const watched = medium.optionNames
      .flatMap((name) => [cssPropertyOf(name), substitutePropertyOf(name)])
      .filter((property) => signalsChanges(host.ownerDocument, property));
    // A value that holds currentColor does not change with it, so that is watched by itself.
    probe.style.transition = signalOn([...watched, 'color']);
    probe.addEventListener('transitionrun', onChange);
  }

  /**
   * Returns the same object for as long as nothing changes.
   * @param animating an easing curve may overshoot a range; that option's last good value then holds
   */
  read(animating: boolean): Resolved {
    const { host, probe } = this;
    const { optionNames, defaults } = this.medium;
    const style = getComputedStyle(host);
    const own = new Map(optionNames.map((name) => [name, toOptionText(host[name])]));
    if (own.get('palette') === undefined) restateRefusedPalettes(host);
    const css = new Map(optionNames.map((name) => [name, readCssValue(style, cssPropertyOf(name))]));
    // The browser substitutes nothing within quotes, as in a restated `auto(var(--count))`.
    const quoted =
      own.get('palette') === undefined && /^"(auto.*var\(.*)"$/i.exec(css.get('palette') ?? '')?.[1];
    for (const name of optionNames) {
      if (name === 'palette' && quoted) css.set(name, this.#substitute(name, quoted));
      else own.set(name, this.#substitute(name, own.get(name)));
    }
    let swatches = 0;
    const nextSwatch = (): HTMLElement =>
      (probe.children[swatches++] ?? probe.appendChild(document.createElement('div'))) as HTMLElement;
    const baked = wrapperLookOf(host);
    const resolved = resolveSettings({
      ranks: [(name) => own.get(name), (name) => css.get(name) ?? baked[attributeOf(name)]],
      defaults,
      colors: (texts) => this.#resolveColors(texts, nextSwatch),
      compute: (text) => compute(text, nextSwatch()),
      beforeOvershoot: animating ? this.#last : undefined,
    });
    while (probe.children.length > swatches) probe.lastChild!.remove();

    const gistOf = ({ settings, errors }: Resolved): unknown => [
      settings,
      errors.map(({ message }) => message),
    ];
    if (!this.#last || !isEqual(gistOf(resolved), gistOf(this.#last))) this.#last = resolved;
    return this.#last;
  }

  #substitute(name: OptionName, text: string | undefined): string | undefined {
    const property = substitutePropertyOf(name);
    const hasVariable = text !== undefined && /var\(/i.test(text);
    if (!hasVariable) {
      this.probe.style.removeProperty(property);
      return text;
    }
    this.probe.style.setProperty(property, text);
    return getComputedStyle(this.probe).getPropertyValue(property) || text;
  }

  #resolveColors(texts: readonly string[], nextSwatch: () => HTMLElement): Hex[] | undefined {
    const plain = texts.map(plainColor);
    if (plain.every((color) => color !== undefined)) return plain;
    const key = texts.join();
    const known = fixedLists.peek(key);
    if (known) return known;
    if (!texts.every(isColor)) return undefined;

    const swatch = nextSwatch();
    const shadows = toShadows(texts);
    // One signals and the other is read, as a value in transition is stated in Oklab.
    Object.assign(swatch.style, { textShadow: '', boxShadow: '', transition: signalOn(['text-shadow']) });
    Object.assign(swatch.style, { textShadow: shadows, boxShadow: shadows });
    const { boxShadow } = getComputedStyle(swatch);
    // An element that waits for a slot has no styles. Nor does it show, and it is read again when it does.
    if (!boxShadow) return plain.map((color) => color ?? '#000000');
    const computed = fromShadows(boxShadow);
    // Anything passes for a colour while it holds a var(), and only shows as a mistake here.
    if (computed.length !== texts.length) return undefined;
    const colors = computed.map((color, at) => plain[at] ?? color);
    const mayChange = texts.some((text, at) => !plain[at] && !isFixed(text));
    return mayChange ? colors : fixedLists.get(key, () => colors);
  }
}
