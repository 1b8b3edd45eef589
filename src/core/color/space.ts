export type ColorSpace = 'linear' | 'srgb';

export const toLinear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

export const toSrgb = (value: number): number =>
  value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;

/** An sRGB value, 0 to 1, in the space where colours blend. */
export const toBlendSpace = (value: number, space: ColorSpace): number =>
  space === 'linear' ? toLinear(value) : value;

// Björn Ottosson's Oklab matrices, row by row.
// prettier-ignore
const CONES = [
  0.4122214708, 0.5363325363, 0.0514459929,
  0.2119034982, 0.6806995451, 0.1073969566,
  0.0883024619, 0.2817188376, 0.6299787005,
];
// prettier-ignore
const OPPONENTS = [
  0.2104542553, 0.793617785, -0.0040720468,
  1.9779984951, -2.428592205, 0.4505937099,
  0.0259040371, 0.7827717662, -0.808675766,
];

export const toCones = (color: ArrayLike<number>): number[] =>
  [0, 3, 6].map((at) => CONES[at] * color[0] + CONES[at + 1] * color[1] + CONES[at + 2] * color[2]);

/** The cube root is vertical at black. This much stray light keeps its slope finite. */
const FLARE = 0.0003;

/** Oklab at one colour and its slope there, in buffers that are reused: solvers call this in their inner loop. */
export class OklabTangent {
  readonly lab = new Float64Array(3);
  /** How L, a and b (rows) change with red, green and blue (columns) of the blend space. */
  readonly slope = new Float64Array(9);
  readonly #linear = new Float64Array(3);
  readonly #gain = new Float64Array(3).fill(1);

  constructor(private readonly space: ColorSpace) {}

  moveTo(color: ArrayLike<number>): this {
    const { lab, slope } = this;
    const linear = this.#linear;
    const gain = this.#gain;
    for (let channel = 0; channel < 3; channel++) {
      const value = color[channel];
      linear[channel] = this.space === 'srgb' ? toLinear(value) : value;
      if (this.space === 'srgb') {
        gain[channel] = value <= 0.04045 ? 1 / 12.92 : (2.4 * linear[channel]) / (value + 0.055);
      }
      lab[channel] = slope[channel] = slope[channel + 3] = slope[channel + 6] = 0;
    }
    for (let cone = 0; cone < 3; cone++) {
      const red = CONES[cone * 3];
      const green = CONES[cone * 3 + 1];
      const blue = CONES[cone * 3 + 2];
      const root = Math.cbrt(red * linear[0] + green * linear[1] + blue * linear[2] + FLARE);
      for (let axis = 0; axis < 3; axis++) {
        const weight = OPPONENTS[axis * 3 + cone];
        const steepness = weight / (3 * root * root);
        lab[axis] += weight * root;
        slope[axis * 3] += steepness * red * gain[0];
        slope[axis * 3 + 1] += steepness * green * gain[1];
        slope[axis * 3 + 2] += steepness * blue * gain[2];
      }
    }
    return this;
  }
}
