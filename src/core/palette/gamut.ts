import { OklabTangent, type ColorSpace } from '../color/space.js';
import { Blend, dot } from './blend.js';
import { paleness, skinLikeness } from './skin.js';

/** Lightness counts for a little more than colour, so that a palette far from the picture still shows its shapes. */
const TONE = 1.3;
/** Skin that is out of reach keeps its hue and turns paler: a miss in chroma counts this many times less. */
const PALLOR = 3;
const MAX_ROUNDS = 4;

/** Finds the blend of a palette that looks nearest to a colour, however grainy that blend is. */
export class Gamut {
  readonly blend: Blend;
  /** Oklab at the blend's mean, to within a rounding step. */
  readonly tangent: OklabTangent;
  /** Oklab of the colour that was asked for. */
  readonly target = new Float64Array(3);
  readonly #around = new Float64Array(3);
  readonly #matrix = new Float64Array(9);
  readonly #offset = new Float64Array(3);

  constructor(points: Float64Array, space: ColorSpace) {
    this.blend = new Blend(points);
    this.tangent = new OklabTangent(space);
  }

  /** Returns the blend's mean. Oklab is curved, so the solve repeats on its tangent at each new answer. */
  nearest(color: Float64Array): Float64Array {
    const { blend, tangent } = this;
    const { mean } = blend;
    const around = this.#around;
    around.set(color);
    this.target.set(tangent.moveTo(color).lab);
    const paleSkin = skinLikeness(this.target) * paleness(this.target);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      for (let axis = 0; axis < 3; axis++) {
        const weight = axis ? 1 : TONE;
        for (let at = axis * 3; at < axis * 3 + 3; at++) this.#matrix[at] = tangent.slope[at] * weight;
        this.#offset[axis] =
          (tangent.lab[axis] - this.target[axis] - dot(tangent.slope, axis * 3, around, 0)) * weight;
      }
      if (paleSkin) this.#forgiveChroma(paleSkin);
      blend.solve(this.#matrix, this.#offset);
      const moved =
        Math.abs(mean[0] - around[0]) + Math.abs(mean[1] - around[1]) + Math.abs(mean[2] - around[2]);
      if (moved < 0.01 * (mean[0] + mean[1] + mean[2]) + 1e-6) break;
      around.set(mean);
      tangent.moveTo(mean);
    }
    return mean;
  }

  /** Shrinks the part of a miss that lies along the target's own hue. */
  #forgiveChroma(paleSkin: number): void {
    const [, a, b] = this.target;
    const forgiven = (1 - 1 / (1 + (PALLOR - 1) * paleSkin)) / (a * a + b * b);
    const shrink = (values: Float64Array, aAt: number, bAt: number): void => {
      const along = (values[aAt] * a + values[bAt] * b) * forgiven;
      values[aAt] -= along * a;
      values[bAt] -= along * b;
    };
    shrink(this.#offset, 1, 2);
    for (let channel = 0; channel < 3; channel++) shrink(this.#matrix, 3 + channel, 6 + channel);
  }
}
