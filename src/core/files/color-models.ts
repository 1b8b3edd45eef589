import { toBytes } from '../color/hex.js';
import { toSrgb } from '../color/space.js';

/** Each takes 0 to 1, unless it says otherwise, and gives sRGB from 0 to 255. */

/** How a coated press prints each overprint of solid inks, by its bits for cyan, magenta and yellow. */
const OVERPRINTS = [
  '#ffffff',
  '#00aeef',
  '#ec008c',
  '#2e3192',
  '#fff200',
  '#00a651',
  '#ed1c24',
  '#363639',
].map(toBytes);
const BLACK_INK = toBytes('#231f20');

/** Screens overlap by chance, so each overprint covers the product of its inks' shares. */
export function fromCmyk([cyan, magenta, yellow, black]: number[]): number[] {
  const areaOf = (bits: number): number =>
    [cyan, magenta, yellow].reduce((area, share, ink) => area * ((bits >> ink) & 1 ? share : 1 - share), 1);
  return [0, 1, 2].map(
    (channel) =>
      OVERPRINTS.reduce((sum, color, bits) => sum + color[channel] * areaOf(bits), 0) *
      (1 - black * (1 - BLACK_INK[channel] / 255)),
  );
}

export const fromHsb = ([hue, saturation, brightness]: number[]): number[] =>
  [5, 3, 1].map((turn) => {
    const sector = (turn + hue * 6) % 6;
    return 255 * brightness * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
  });

const D50_WHITE = [0.96422, 1, 0.82521];
const D50_XYZ_TO_RGB = [
  [3.1338561, -1.6168667, -0.4906146],
  [-0.9787684, 1.9161415, 0.033454],
  [0.0719453, -0.2289914, 1.4052427],
];

/** CIELAB under D50, as Adobe stores it: lightness to 100, and a and b to about ±128. */
export function fromLab([lightness, a, b]: number[]): number[] {
  const middle = (lightness + 16) / 116;
  const xyz = [middle + a / 500, middle, middle - b / 200].map(
    (root, axis) => D50_WHITE[axis] * (root > 6 / 29 ? root ** 3 : (108 / 841) * (root - 4 / 29)),
  );
  return D50_XYZ_TO_RGB.map((row) => 255 * toSrgb(row[0] * xyz[0] + row[1] * xyz[1] + row[2] * xyz[2]));
}
