// What a look states, and what is in effect because of it.
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { isColor } from '../../src/dom/css-colors.js';
import { plainColor, toHex, type Hex } from '../../src/core/color/hex.js';
import { backdropDefaults, htmlDefaults } from '../../src/core/options/defaults.js';
import { registry } from '../../src/core/options/registry.js';
import { resolveSettings, type Resolved, type Stated } from '../../src/core/options/resolve.js';
import {
  attributeOf,
  fieldOptionNames,
  optionNames,
  options,
  type OptionName,
} from '../../src/core/options/table.js';

/** The options that are stated, as their attributes would hold them. */
export type Look = Partial<Record<OptionName, string>>;

export type MediaKind = 'image' | 'video' | 'canvas';
export type LookKind = MediaKind | 'backdrop' | 'html';

const DEFAULTS: Record<LookKind, Stated['defaults']> = {
  image: {},
  video: { stability: '0.5' },
  canvas: {},
  backdrop: backdropDefaults,
  html: htmlDefaults,
};

export const entriesOf = (look: Look): [OptionName, string][] =>
  optionNames.flatMap((name) => (look[name] ? [[name, look[name]]] : []));

/** Without its empty options, so that it can be laid over defaults. */
export const statedIn = (look: Look): Look => Object.fromEntries(entriesOf(look));

const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** Any CSS colour. One that depends on the page is black. */
export function hexOf(color: string): Hex {
  const plain = plainColor(color);
  if (plain) return plain;
  pen.reset();
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  return toHex(pen.getImageData(0, 0, 1, 1).data);
}

/** As an element would, but with no page. */
export const resolveLook = (look: Look, kind: LookKind): Resolved =>
  resolveSettings({
    ranks: [(name) => look[name] || undefined],
    defaults: DEFAULTS[kind],
    colors: (texts) => (texts.every(isColor) ? texts.map(hexOf) : undefined),
  });

/** What is wrong with a value, if anything. */
export const mistakeIn = (name: OptionName, value: string | undefined): string | undefined =>
  resolveLook({ [name]: value }, 'canvas').errors[0]?.message;

/** What the look's preset says of an option. */
export const presetValue = (look: Look, name: OptionName): string | undefined =>
  registry().presets.get(look.preset?.toLowerCase() ?? '')?.[attributeOf(name)];

/** A preset takes the place of the whole look. A backdrop's field is what the look is of, and stays. */
export const withPreset = (look: Look, preset: string): Look => ({
  ...Object.fromEntries(fieldOptionNames.map((name) => [name, look[name]])),
  preset,
});

/** Each option's value: stated, or the preset's, or the default that the others give it. */
export function valuesInEffect(look: Look, kind: LookKind): Required<Look> {
  const { settings } = resolveLook(look, kind);
  const defaults: Look = {
    match: settings.match,
    sample: settings.sample,
    fade: settings.fade.name,
    stability: String(settings.stability),
    ...(settings.palette.kind === 'none' && { palette: 'none' }),
    ...(settings.mark.kind === 'shape' && { mark: settings.mark.shape }),
  };
  return Object.fromEntries(
    optionNames.map((name) => [
      name,
      look[name] || presetValue(look, name) || defaults[name] || options[name].default,
    ]),
  ) as Required<Look>;
}

/** The fewest options that give the same settings: each is dropped if nothing changes without it. */
export function shortest(look: Look, kind: LookKind): Look {
  const meaningOf = (candidate: Look): string => {
    const { settings } = resolveLook(candidate, kind);
    return JSON.stringify({
      ...settings,
      preset: 0,
      ...(settings.resolution !== 'none' && { pixelSize: 0 }),
    });
  };
  const wanted = meaningOf(look);
  return entriesOf(look).reduceRight<Look>((kept, [name]) => {
    const without = { ...kept, [name]: undefined };
    return meaningOf(without) === wanted ? without : kept;
  }, look);
}

/** Sets every option of the element that it stands in, and clears those that the look leaves out. */
export const withLook = directive(
  class extends Directive {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes the directive's parameters from here
    render(_look: Look) {
      return noChange;
    }

    override update({ element }: ElementPart, [look]: [Look]) {
      for (const name of optionNames)
        if (name in element) Object.assign(element, { [name]: look[name] || undefined });
      return noChange;
    }
  },
);
