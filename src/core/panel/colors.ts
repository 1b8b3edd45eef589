// How diffusion chooses among a colour panel's inks.
import { toBytes, type Hex } from '../color/hex.js';
import type { Quantizer } from '../dither/quantizers.js';
import { toPoints } from '../palette/mix-table.js';
import { ReachTable } from '../palette/reach-table.js';
import { clamp, smoothstep } from '../util/math.js';
import { byteOfLinear, LINEAR } from './light.js';
import { linearOf, seenInks, type Panel } from './panels.js';

/** A wrong hue counts this many times a wrong lightness, so greys get black and white dots and no confetti. */
const HUE_WEIGHT = 4;
/** From the first chroma to the second, a colour goes from being matched truly to being drawn in the ink of its hue. */
const [PALE, PURE] = [50, 230];

/** For each corner of the colour cube, by its bits for red, green and blue, the light of the ink that stands for it. */
function cornersOf({ file }: Panel, seen: Hex[]): number[][] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const corner = [1, 2, 4].map((bit) => Number(Boolean(bits & bit)));
    const place = file.findIndex((color) => corner.every((value, at) => toBytes(color)[at] === 255 * value));
    return place < 0 ? corner : linearOf(seen[place]);
  });
}

/** Inks are far duller than a screen's colours, and the nearest blend to a pure red would be brown. */
function drawTowardsInks(corners: number[][], data: Uint8Array, at: number): void {
  const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const middle = red + green + blue - most - least;
  const primary = corners[red === most ? 1 : green === most ? 2 : 4];
  const secondary = corners[blue === least ? 3 : green === least ? 5 : 6];
  const pull = smoothstep(PALE, PURE, most - least);
  for (let channel = 0; pull && channel < 3; channel++) {
    const own = LINEAR[data[at + channel]];
    const inInks =
      LINEAR[least] +
      (LINEAR[middle] - LINEAR[least]) * secondary[channel] +
      (LINEAR[most] - LINEAR[middle]) * primary[channel];
    data[at + channel] = byteOfLinear(own + (inInks - own) * pull);
  }
}

/** It gives the colours of the panel's file. */
export function colorQuantizer(panel: Panel): Quantizer {
  const seen = seenInks(panel);
  const corners = cornersOf(panel, seen);
  const points = toPoints(seen.map(toBytes), 'linear');
  const reach = new ReachTable(points, 'linear');
  const bytes = panel.file.map(toBytes);
  const wanted = new Float32Array(3);
  return (data, at, error) => {
    drawTowardsInks(corners, data, at);
    reach.lookUp(data, at, wanted);
    // Left alone, a shadow would wait long for its first light dot, and a highlight for its first dark one.
    const haste = 0.6 * (0.5 - (0.3 * wanted[0] + 0.59 * wanted[1] + 0.11 * wanted[2]));
    let [best, least] = [0, Infinity];
    for (let ink = 0; ink < bytes.length; ink++) {
      const red = wanted[0] + error[0] - points[ink * 3];
      const green = wanted[1] + error[1] - points[ink * 3 + 1];
      const blue = wanted[2] + error[2] - points[ink * 3 + 2];
      const luma = 0.3 * red + 0.59 * green + 0.11 * blue;
      const hue = (red - green) ** 2 + 0.3 * (blue - (red + green) / 2) ** 2;
      const cost = (luma + haste) ** 2 + HUE_WEIGHT ** 2 * hue;
      if (cost < least) [best, least] = [ink, cost];
    }
    for (let channel = 0; channel < 3; channel++)
      error[channel] = clamp(wanted[channel] + error[channel] - points[best * 3 + channel], -1, 1);
    data.set(bytes[best], at);
  };
}
