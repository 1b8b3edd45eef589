import { toHex } from '../../../../core/color/hex.js';
import type { Pattern } from '../../../../core/dither/patterns.js';
import { clamp, range } from '../../../../core/util/math.js';
import type { Size } from '../../../../core/util/size.js';
import type { Graph, Picture } from './graph.js';

/** A pattern of up to this many cells needs no picture. WebKit allows a filter 200 primitives. */
export const MOST_FLOODS = 16;

/** A pattern, and for a large one the address of its picture. */
export interface Tile {
  pattern: Pattern;
  url?: string;
}

/** A cell turns where a byte and this grey come to more than 255. */
export const greyAt = ({ entries, levels }: Pattern, at: number): number =>
  255 - clamp(Math.round((255 * (entries[at] + 0.5)) / levels), 0, 254);

/** The pattern's own picture. These come first in a filter, so that they stay loaded while the rest changes. */
export function pictureOf(graph: Graph, { pattern, url }: Tile, cell: Size): Picture | undefined {
  const area = { x: 0, y: 0, width: pattern.width * cell.width, height: pattern.height * cell.height };
  return url && graph.add('feImage', { href: url, preserveAspectRatio: 'none', ...graph.area(area) });
}

/**
 * The pattern, repeated, as white that is as opaque as its greys are light.
 * @param cells its picture, with each cell of one grey. Without it each cell is drawn here.
 */
export function thresholdsOf(graph: Graph, pattern: Pattern, cell: Size, cells?: Picture): Picture {
  const [width, height] = [pattern.width * cell.width, pattern.height * cell.height];
  const floodAt = (at: number): Picture => {
    const [x, y] = [(at % pattern.width) * cell.width, Math.floor(at / pattern.width) * cell.height];
    return graph.flood(toHex(Array(3).fill(greyAt(pattern, at))), graph.pixels({ ...cell, x, y }));
  };
  // A transform can leave gaps between the cells.
  const around = graph.around(width, height);
  const ground = graph.flood('#808080', around);
  const greys = graph.merge(
    [ground, ...(cells ? [cells] : range(pattern.entries.length).map(floodAt))],
    around,
  );
  const one = [0, 0, 0, 0, 1];
  return graph.tile(graph.matrix(greys, [one, one, one, [1, 0, 0, 0, 0]]), width, height);
}
