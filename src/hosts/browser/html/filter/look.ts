import type { Hex } from '../../../../core/color/hex.js';
import type { Settings } from '../../../../core/options/table.js';
import type { Size } from '../../../../core/util/size.js';
import { average, cellsOf } from './cells.js';
import { adjust, quantize } from './colors.js';
import { Graph, SOURCE, type Picture, type Primitive } from './graph.js';
import { pictureOf, thresholdsOf, type Tile } from './thresholds.js';

/** All that a filter is made from. */
export interface FilterLook {
  settings: Settings;
  entries: readonly Hex[];
  pixelRatio: number;
  /** In device pixels. */
  cell: Size;
  dither: Tile;
  /** The order in which cells turn in a fade. */
  turns: Tile;
}

/** Joins the effect, the original and the page, as `core/stages/fade` does. */
function fade(
  graph: Graph,
  effect: Picture,
  { amount, presence, fade }: Settings,
  turns: () => Picture,
): Picture {
  if (amount * presence === 1) return effect;
  if (fade.name === 'blend') return graph.sum(effect, amount * presence, SOURCE, (1 - amount) * presence);
  const thresholds = turns();
  const turned = (share: number): Picture =>
    graph.lookUp(thresholds, { alpha: (byte) => (byte && byte + Math.round(255 * share) > 255 ? 255 : 0) });
  const mask = amount < 1 && turned(amount);
  const joined = mask ? graph.merge([graph.cut(SOURCE, 'out', mask), graph.cut(effect, 'in', mask)]) : effect;
  return presence < 1 ? graph.cut(joined, 'in', turned(presence)) : joined;
}

/** The primitives of the SVG filter that gives a look. */
export function primitivesFor({
  settings,
  entries,
  pixelRatio,
  cell,
  dither,
  turns,
}: FilterLook): Primitive[] {
  const graph = new Graph(pixelRatio);
  const pictures = new Map([dither, turns].map((tile) => [tile, pictureOf(graph, tile, cell)]));
  const toCells = cellsOf(graph, cell);
  const thresholds = (tile: Tile): Picture => {
    const picture = pictures.get(tile);
    return thresholdsOf(graph, tile.pattern, cell, picture && toCells(picture));
  };
  const cells = toCells(settings.sample === 'area' ? average(graph, SOURCE, cell) : SOURCE);
  const quantized = quantize(graph, adjust(graph, cells, settings), thresholds(dither), settings, entries);
  const effect = settings.alpha === 'keep' ? graph.cut(quantized, 'in', cells) : quantized;
  fade(graph, effect, settings, () => thresholds(turns));
  return graph.primitives;
}
