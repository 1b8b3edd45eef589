import { toBytes, type Hex } from '../color/hex.js';
import { toLinear } from '../color/space.js';

/** Of sRGB bytes, in linear light from 0 to 1. */
export const luminance = ([red, green, blue]: number[]): number =>
  0.2126 * toLinear(red / 255) + 0.7152 * toLinear(green / 255) + 0.0722 * toLinear(blue / 255);

/** Ink with this luminance has the same contrast on white paper as on black. */
export const MIDDLE = 0.18;

/** Transparency shows the paper, which is taken to be white under dark ink and black under light ink. */
export function darkestFirst(palette: readonly Hex[]): Hex[] {
  const entries = palette.map((color) => {
    const bytes = toBytes(color);
    return { color, light: luminance(bytes), alpha: bytes[3] / 255 };
  });
  const balance = entries.reduce(
    (sum, { light, alpha }) => sum + alpha * (Math.cbrt(light) - Math.cbrt(MIDDLE)),
    0,
  );
  // Just past the ends, so that paper also comes beyond an entry that is pure white or black.
  const paper = balance < 0 ? 1.001 : -0.001;
  const seen = ({ light, alpha }: (typeof entries)[number]): number => paper + alpha * (light - paper);
  // Entries that are equally light must not depend on their given order either.
  return entries.sort((a, b) => seen(a) - seen(b) || (a.color < b.color ? -1 : 1)).map(({ color }) => color);
}
