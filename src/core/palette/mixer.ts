import { OklabTangent, type ColorSpace } from '../color/space.js';
import { Blend, dot } from './blend.js';
import { Gamut } from './gamut.js';
import { paleness, skinLikeness } from './skin.js';

// What an entry costs, against the squared Oklab distance by which the blend misses. `npm run bench` scores them.
/** For differing in lightness. */
const GRAIN = 0.135;
/** For the light that it adds, which is what makes a lone bright speck in a dark area. */
const GLARE = 0.02;
/** For differing in colour; more steeply for the wrong hue altogether; and more again in greys and whites. */
const TINT = 0.08;
const CLASH = 3.5;
const TINT_IN_GREY = 0.8;
/** For being green, in skin: for Oklab's a below this. */
const GREEN_IN_SKIN = 0.9;
const GREEN_FROM = -0.02;
/** The Oklab chroma up to which a colour passes for grey. */
const GREYISH = 0.016;
/** What a miss in lightness counts for; more in greys, where a flat step shows as a band. */
const TONE = 0.85;
const TONE_IN_GREY = 1.1;
/** What a miss in colour counts for in pale skin, where it counts for 1 elsewhere. Grain is the lesser fault there. */
const COLOR_IN_PALE_SKIN = 4.5;
/** A third or fourth colour with less weight than this would show as stray dots. */
const STRAY_WEIGHT = 0.055;
/** An entry this near in colour (squared) does not stand out, however rare it is. */
const HARMLESS_TINT = 0.06 ** 2;
const BANNED = 1e3;
/** A calm blend has strays up to this weight. */
const CALM_STRAY_WEIGHT = 0.12;
/** Each of its entries then gives up this much weight. */
const CALM_TRIM = 0.13;

/** Chooses the palette colours that stand in for one colour: true in tone, near in hue, and calm. */
export class Mixer {
  readonly #gamut: Gamut;
  readonly #blend: Blend;
  readonly #labs: Float64Array;
  readonly #tints: Float64Array;
  readonly #matrix = new Float64Array(9);
  readonly #offset = new Float64Array(3);
  /** With few colours grain cannot be avoided, and trying only costs accuracy. */
  readonly #choosiness: number;

  constructor(
    private readonly points: Float64Array,
    space: ColorSpace,
    /** Gives up some truth of colour for fewer and closer entries. */
    private readonly calm = false,
  ) {
    const count = points.length / 3;
    this.#gamut = new Gamut(points, space);
    this.#blend = new Blend(points);
    this.#labs = new Float64Array(points.length);
    this.#tints = new Float64Array(count);
    this.#choosiness = Math.min(1, (Math.max(count - 2, 0) / 12) ** 1.5);
    const tangent = new OklabTangent(space);
    for (let at = 0; at < points.length; at += 3) this.#labs.set(tangent.moveTo(points.subarray(at)).lab, at);
  }

  /** The result is overwritten by the next call. */
  mix(color: Float64Array): Blend {
    const reachable = this.#gamut.nearest(color);
    if (!this.#choosiness) return this.#gamut.blend;
    const { tangent, target } = this.#gamut;
    const greyness = 1 / (1 + (target[1] ** 2 + target[2] ** 2) / GREYISH ** 2);
    const skin = skinLikeness(target);
    const colorWeight = 1 + (COLOR_IN_PALE_SKIN - 1) * skin * paleness(target);
    this.#price(reachable, greyness, skin, colorWeight);
    const toneWeight = TONE + TONE_IN_GREY * greyness;
    for (let at = 0; at < 9; at++) this.#matrix[at] = tangent.slope[at] * (at < 3 ? toneWeight : colorWeight);
    for (let axis = 0; axis < 3; axis++) this.#offset[axis] = -dot(this.#matrix, axis * 3, reachable, 0);
    do this.#blend.solve(this.#matrix, this.#offset);
    while (this.#banStray());
    if (this.calm) this.#favorMainEntries();
    return this.#blend;
  }

  /** An area that is nearly one entry becomes flat, and the pattern is left to the slopes between. */
  #favorMainEntries(): void {
    const { size, weights } = this.#blend;
    let total = 0;
    for (let slot = 0; slot < size; slot++)
      total += weights[slot] = Math.max(weights[slot] - CALM_TRIM * this.#choosiness, 0);
    for (let slot = 0; slot < size; slot++) weights[slot] /= total;
  }

  #price(reachable: Float64Array, greyness: number, skin: number, colorWeight: number): void {
    const { lab, slope } = this.#gamut.tangent;
    const { costs } = this.#blend;
    const labs = this.#labs;
    const tintCost = TINT + TINT_IN_GREY * greyness;
    const level = dot(slope, 0, reachable, 0);
    for (let entry = 0, at = 0; entry < costs.length; entry++, at += 3) {
      const glare = dot(slope, 0, this.points, at) - level;
      const tint = (this.#tints[entry] = (labs[at + 1] - lab[1]) ** 2 + (labs[at + 2] - lab[2]) ** 2);
      const green = Math.max(0, GREEN_FROM - labs[at + 1]);
      // What keeps skin's colour true must not let dots of the wrong hue in.
      const clash = colorWeight * (CLASH * tint * tint + GREEN_IN_SKIN * skin * green * green);
      costs[entry] =
        this.#choosiness *
        (GRAIN * (labs[at] - lab[0]) ** 2 + GLARE * glare * glare + tintCost * tint + clash);
    }
  }

  /** Leaves the blend only its other entries to choose from, and says whether there was a stray. */
  #banStray(): boolean {
    const { size, entries, weights, costs } = this.#blend;
    let stray = -1;
    for (let slot = 0; slot < size && size > 2; slot++) {
      const rarest =
        stray < 0 ? (this.calm ? CALM_STRAY_WEIGHT : STRAY_WEIGHT) * this.#choosiness : weights[stray];
      if (weights[slot] < rarest && this.#tints[entries[slot]] > HARMLESS_TINT) stray = slot;
    }
    if (stray < 0) return false;
    for (let entry = 0; entry < costs.length; entry++) costs[entry] += BANNED;
    for (let slot = 0; slot < size; slot++) if (slot !== stray) costs[entries[slot]] -= BANNED;
    return true;
  }
}
