import { toHex, type Hex } from '../core/color/hex.js';

/** By its syntax alone. A server cannot check that, and takes any text. */
export const isColor = (text: string): boolean => globalThis.CSS?.supports('color', text) ?? true;

/** Checks colours, but leaves them for each element to resolve, as `currentColor` and `var()` must be. */
export const unresolvedColors = (texts: readonly string[]): readonly string[] | undefined =>
  texts.every(isColor) ? texts : undefined;

/** Whether a colour is the same anywhere on the page, and so needs no watching. */
export const isFixed = (text: string): boolean =>
  /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\((?!\s*from)[^()]*\)$/.test(text);

/**
 * A list of shadows holds any number of colours in one property, so the browser resolves them in one go.
 * Mixing a colour with itself makes it state the result in sRGB, whatever space that was written in.
 */
export const toShadows = (texts: readonly string[]): string =>
  texts.map((text) => `color-mix(in srgb, ${text}, ${text}) 0 0`).join();

/** The colours in the computed value of such a list. A channel may be `none`, which is 0. */
export const fromShadows = (computed: string): Hex[] =>
  Array.from(computed.matchAll(/color\(srgb ([^)]+)\)/g), ([, channels]) =>
    toHex(channels.split(/[\s/]+/).map((channel) => (Number(channel) || 0) * 255)),
  );
