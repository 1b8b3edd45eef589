// How diffusion chooses among a colour panel's inks.
import { toBytes, type Hex } from '../color/hex.js';
import type { Quantizer } from '../dither/quantizers.js';
import { toPoints } from '../palette/mix-table.js';
import { ReachTable } from '../palette/reach-table.js';
import { clamp, smoothstep } from '../util/math.js';
import { byteOfLinear, greyOf, LINEAR } from './light.js';
import { linearOf, seenInks, type Panel } from './panels.js';

/** Against a wrong lightness. With more, shadows would be built of white dots, and not of the dark inks. */
const HUE_WEIGHT = 0.3;
/** For a grey in which coloured dots would show: a light one, or any where no other ink cancels their hue. */
const GREY_HUE_WEIGHT = 6;
/** The light that the darkest ink still gives back, as a share of the paper's. */
const FLARE = 0.06;
/** From the first chroma to the second, a colour goes from being matched truly to being drawn in the ink of its hue. */
const [PALE, PURE] = [90, 255];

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

/** Steps look even on this scale. Carried error takes light below zero, where it goes on straight. */
const asSeen = (light: number): number =>
  light < 0 ? Math.sqrt(FLARE) + light / (2 * Math.sqrt(FLARE)) : Math.sqrt(light + FLARE);

function costOf(red: number, green: number, blue: number, hueWeight: number): number {
  const luma = 0.3 * red + 0.59 * green + 0.11 * blue;
  return luma ** 2 + hueWeight * ((red - green) ** 2 + 0.5 * (blue - (red + green) / 2) ** 2);
}

/** It gives the colours of the panel's file. */
export function colorQuantizer(panel: Panel): Quantizer {
  const seen = seenInks(panel);
  const corners = cornersOf(panel, seen);
  const points = toPoints(seen.map(toBytes), 'linear');
  const reach = new ReachTable(points, 'linear');
  const places = points.map(asSeen);
  const bytes = panel.file.map(toBytes);
  const hasAllHues = bytes.length > 4;
  const wanted = new Float32Array(3);
  return (data, at, error) => {
    const chroma =
      Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
    const [grey, isGrey] = [LINEAR[greyOf(data[at], data[at + 1], data[at + 2])], smoothstep(16, 4, chroma)];
    drawTowardsInks(corners, data, at);
    reach.lookUp(data, at, wanted);
    // The table blends the colours around a grey, and with red alone their mean is pink.
    for (let channel = 0; channel < 3; channel++) wanted[channel] += (grey - wanted[channel]) * isGrey;
    const [most, least] = [
      Math.max(wanted[0], wanted[1], wanted[2]),
      Math.min(wanted[0], wanted[1], wanted[2]),
    ];
    const greyness =
      smoothstep(0.06, 0.02, asSeen(most) - asSeen(least)) * (hasAllHues ? smoothstep(0.15, 0.4, least) : 1);
    const hueWeight = HUE_WEIGHT + GREY_HUE_WEIGHT * greyness;
    for (let channel = 0; channel < 3; channel++) wanted[channel] += error[channel];
    const [red, green, blue] = [asSeen(wanted[0]), asSeen(wanted[1]), asSeen(wanted[2])];
    let [best, cheapest] = [0, Infinity];
    for (let ink = 0; ink < bytes.length; ink++) {
      const cost = costOf(
        red - places[ink * 3],
        green - places[ink * 3 + 1],
        blue - places[ink * 3 + 2],
        hueWeight,
      );
      if (cost < cheapest) [best, cheapest] = [ink, cost];
    }
    for (let channel = 0; channel < 3; channel++)
      error[channel] = clamp(wanted[channel] - points[best * 3 + channel], -1, 1);
    data.set(bytes[best], at);
  };
}
