import { toBlendSpace, type ColorSpace } from '../color/space.js';
import { range, smoothstep } from '../util/math.js';
import { Gamut } from './gamut.js';
import { Mixer } from './mixer.js';
import { skinLikeness } from './skin.js';

const NODES = 18;
/** Nodes fall on whole bytes. */
const SPACING = 255 / (NODES - 1);
/** A colour this far out of reach, in Oklab, will be wrong whatever is drawn. */
const LOST = 0.03;
const ROW = NODES * 3;
const PLANE = NODES * ROW;

const lerp = (from: number, to: number, along: number): number => from + (to - from) * along;

/**
 * For any sRGB colour, the one to aim at: itself, if a palette can make it. The nearest to any other lies at the edge
 * of reach, where only specks of far entries can make it, so a calmer one stands in. The table holds colours only,
 * not which entries make them.
 */
export class ReachTable {
  readonly #colors = new Float32Array(NODES ** 3 * 3);
  readonly #node = Uint8Array.from(range(256), (byte) => Math.min(Math.floor(byte / SPACING), NODES - 2));
  readonly #along: Float32Array;

  constructor(points: Float64Array, space: ColorSpace) {
    const level = (byte: number): number => toBlendSpace(byte / 255, space);
    this.#along = Float32Array.from(this.#node, (node, byte) => {
      const low = level(node * SPACING);
      return (level(byte) - low) / (level((node + 1) * SPACING) - low);
    });
    const gamut = new Gamut(points, space);
    const mixer = new Mixer(points, space);
    for (let node = 0; node < NODES ** 3; node++) {
      const color = Float64Array.from([NODES ** 2, NODES, 1], (unit) =>
        level((Math.floor(node / unit) % NODES) * SPACING),
      );
      const nearest = gamut.nearest(color);
      const miss = Math.hypot(...gamut.target.map((value, axis) => value - gamut.tangent.lab[axis]));
      // Skin needs all the warmth that is in reach.
      const lost = smoothstep(0, LOST, miss) * (1 - skinLikeness(gamut.target));
      const calm = lost ? mixer.mix(color).mean : nearest;
      for (let channel = 0; channel < 3; channel++)
        this.#colors[node * 3 + channel] = lerp(nearest[channel], calm[channel], lost);
    }
  }

  /** Writes the colour, in the blend space, for the three bytes at `at`. */
  lookUp(data: Uint8Array, at: number, result: Float32Array): void {
    const colors = this.#colors;
    const red = this.#along[data[at]];
    const green = this.#along[data[at + 1]];
    const blue = this.#along[data[at + 2]];
    const first =
      ((this.#node[data[at]] * NODES + this.#node[data[at + 1]]) * NODES + this.#node[data[at + 2]]) * 3;
    for (let channel = 0; channel < 3; channel++) {
      const near = first + channel;
      const far = near + PLANE;
      const low = lerp(
        lerp(colors[near], colors[near + 3], blue),
        lerp(colors[near + ROW], colors[near + ROW + 3], blue),
        green,
      );
      const high = lerp(
        lerp(colors[far], colors[far + 3], blue),
        lerp(colors[far + ROW], colors[far + ROW + 3], blue),
        green,
      );
      result[channel] = lerp(low, high, red);
    }
  }
}
