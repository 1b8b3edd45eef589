import { toBytes, type Hex } from '../color/hex.js';
import { toBlendSpace, type ColorSpace } from '../color/space.js';
import type { Bitmap } from '../util/bitmap.js';
import { range } from '../util/math.js';
import type { Blend } from './blend.js';
import { exactColors, type ExactColors } from './exact-colors.js';
import { luminance } from './lightness.js';
import { Mixer } from './mixer.js';
import { nearestEntries, squaredDistance, toLumaChroma } from './nearest.js';

/** All that `shaders/mix.frag` needs to know of a palette. Entries are numbered from dark to light. */
export interface MixTable {
  /** Nodes along each side of the colour cube. Blends in linear light stand at squares, and the rest evenly in sRGB. */
  nodes: number;
  /** Node (r, g, b) is at x = r + nodes · b, y = g, in three bands: entries, their weights, the nearest entries. */
  blends: Bitmap;
  /** Row 0 holds the colours. Row 1 holds them again, with the radius of each one's own zone in place of alpha. */
  entries: Bitmap;
  exact: ExactColors;
}

/** The visible, distinct colours, dark to light. An invisible palette keeps one entry, to draw nothing with. */
export function mixableColors(colors: readonly Hex[]): number[][] {
  const visible = colors.filter((color) => color.slice(7) !== '00');
  const distinct = visible.filter(
    (color, index) => visible.findIndex((other) => other.startsWith(color.slice(0, 7))) === index,
  );
  return (distinct.length ? distinct : ['#00000000'])
    .map(toBytes)
    .sort((a, b) => luminance(a) - luminance(b));
}

export const toPoints = (colors: number[][], space: ColorSpace): Float64Array =>
  Float64Array.from(
    colors.flatMap((color) => color.slice(0, 3)),
    (byte) => toBlendSpace(byte / 255, space),
  );

/** Solves a blend for each node of a lattice over the colour cube. Yields often, so that it can run in slices. */
export function* solveMixTable(
  palette: readonly Hex[],
  space: ColorSpace,
  nodes: number,
  calm = false,
): Generator<void, MixTable> {
  const colors = mixableColors(palette);
  const mixer = new Mixer(toPoints(colors, space), space, calm);
  const places = colors.map(toLumaChroma);
  const levels = range(nodes).map((node) => (node / (nodes - 1)) ** (space === 'linear' ? 2 : 1));
  const band = nodes ** 3 * 4;
  const data = new Uint8Array(band * 3);
  const color = new Float64Array(3);
  const spacing = 255 / (nodes - 1);
  for (let green = 0; green < nodes; green++) {
    for (let blue = 0; blue < nodes; blue++) {
      for (let step = 0; step < nodes; step++) {
        // Back and forth, so that each solve starts from a neighbour's answer.
        const red = blue % 2 ? nodes - 1 - step : step;
        const at = ((green * nodes + blue) * nodes + red) * 4;
        color[0] = levels[red];
        color[1] = levels[green];
        color[2] = levels[blue];
        writeBlend(mixer.mix(color), data, at, band);
        data.set(
          nearestEntries(places, toLumaChroma([red * spacing, green * spacing, blue * spacing])),
          at + band * 2,
        );
      }
      yield;
    }
  }
  // Zones must not touch, or the picture would jump where the nearest colour changes.
  const zones = colors.map((entry, index) => {
    const gaps = places.map((place, other) =>
      other === index ? Infinity : squaredDistance(place, places[index]),
    );
    return [...entry.slice(0, 3), Math.min(spacing, Math.sqrt(Math.min(...gaps)) / 2)];
  });
  return {
    nodes,
    blends: { width: nodes * nodes, height: nodes * 3, data },
    entries: { width: colors.length, height: 2, data: Uint8Array.from([...colors, ...zones].flat()) },
    exact: exactColors(colors),
  };
}

/** Rounds the running total, so that the weights still sum to 255. */
function writeBlend({ size, entries, weights }: Blend, data: Uint8Array, at: number, band: number): void {
  let total = 0;
  for (let slot = 0; slot < 4; slot++) {
    const before = Math.round(total * 255);
    if (slot < size) total += weights[slot];
    data[at + slot] = entries[slot < size ? slot : 0];
    data[at + band + slot] = Math.round(total * 255) - before;
  }
}
