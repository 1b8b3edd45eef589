// The twin of shaders/ramp.frag and levels.frag, in tables of 256 bytes.
import { toBytes, type Hex } from '../../../../core/color/hex.js';
import { toBlendSpace } from '../../../../core/color/space.js';
import { readsBestByTone } from '../../../../core/options/color-kinds.js';
import type { Settings } from '../../../../core/options/table.js';
import { darkestFirst } from '../../../../core/palette/lightness.js';
import { nearestEntries, toLumaChroma } from '../../../../core/palette/nearest.js';
import { clamp } from '../../../../core/util/math.js';
import { asShare, type Graph, type Picture, type Table } from './graph.js';

const KEEP_ALPHA = [0, 0, 0, 1, 0];
/** The levels of each channel that stand in for `mix`. Their 216 colours can be numbered in a byte. */
const LATTICE = 6;

/** Turns channels into the numbers of their levels, by the pattern. */
type Dither = (picture: Picture, levels: number[], look?: Partial<Settings>) => Picture;

const solid: Table = (byte) => (byte ? 255 : 0);

const toGrey = (graph: Graph, picture: Picture, weights: number[], more = {}): Picture => {
  const row = [...weights, 0, asShare(0)];
  return graph.matrix(picture, [row, row, row, KEEP_ALPHA], more);
};

export function adjust(graph: Graph, picture: Picture, settings: Settings): Picture {
  const { exposure, contrast, saturation, gamma } = settings;
  const stretch: Table = (byte) => clamp((Math.min(byte * exposure, 255) - 127.5) * contrast + 127.5, 0, 255);
  let adjusted = picture;
  if (exposure !== 1 || contrast !== 1) adjusted = graph.lookUp(adjusted, { color: stretch });
  if (saturation !== 1)
    adjusted = graph.add('feColorMatrix', { in: adjusted, type: 'saturate', values: saturation });
  return gamma === 1
    ? adjusted
    : graph.lookUp(adjusted, { color: (byte) => 255 * (byte / 255) ** (1 / gamma) });
}

/** The level below a byte, and how much of the next one it takes. */
function between(byte: number, levels: number, { colorSpace, ditherStrength }: Settings): number[] {
  const steps = Math.max(levels - 1, 1);
  const below = Math.min(Math.floor((byte * steps) / 255), steps - 1);
  const [low, high] = [below, below + 1].map((level) => Math.round((level * 255) / steps));
  const [from, to, at] = [low, high, byte].map((value) => toBlendSpace(value / 255, colorSpace));
  const nearest = Number(2 * byte >= low + high);
  const share = clamp((at - from) / (to - from), 0, 1);
  return [below, nearest + (share - nearest) * Math.min(ditherStrength, 1)];
}

/** What is compared with the pattern for a cell to show at all. */
function alphaTable({ alpha, ditherStrength }: Settings): Table {
  const strength = Math.min(ditherStrength, 1);
  if (alpha === 'keep') return solid;
  if (alpha === 'cut' || !strength) return (byte) => (byte < 128 ? 0 : 255);
  return (byte) => clamp((byte - 127.5) / strength + 127.5, 0, 255);
}

function ditherWith(graph: Graph, thresholds: Picture, settings: Settings): Dither {
  return (picture, levels, more) => {
    const look = { ...settings, ...more };
    const part =
      (which: number, scale: number): Table =>
      (byte, channel) =>
        between(byte, levels[channel], look)[which] * scale;
    const below = graph.lookUp(picture, { color: part(0, 1), alpha: solid });
    const shares = graph.lookUp(picture, { color: part(1, 255), alpha: alphaTable(look) });
    // Each channel that is over its threshold comes out at a quarter or more, and all others at nothing.
    const excess = graph.sum(shares, 64, thresholds, 64, -64);
    const steps = graph.lookUp(excess, {
      color: (byte) => Number(byte > 40),
      alpha: (byte) => (byte > 40 ? 255 : 0),
    });
    return graph.cut(graph.sum(below, 1, steps, 1), 'in', graph.cut(below, 'in', steps));
  };
}

/** Gives each number its colour. */
function paint(
  graph: Graph,
  numbers: Picture,
  colors: readonly Hex[],
  entryOf: (byte: number) => number,
): Picture {
  const entries = colors.map(toBytes);
  const bytesOf = (byte: number): number[] => entries[Math.min(entryOf(byte), entries.length - 1)];
  const painted = graph.lookUp(numbers, { color: (byte, channel) => bytesOf(byte)[channel] });
  if (entries.every(([, , , alpha]) => alpha === 255)) return painted;
  const none = [0, 0, 0, 0, 0];
  const alphas = graph.lookUp(numbers, { color: (byte) => bytesOf(byte)[3] });
  return graph.cut(painted, 'in', graph.matrix(alphas, [none, none, none, [1, 0, 0, 0, 0]]));
}

/** Dithers to a coarse lattice of colours, and shows the entry that is nearest to each. */
function byHue(graph: Graph, picture: Picture, colors: readonly Hex[], dither: Dither): Picture {
  const strides = [LATTICE ** 2, LATTICE, 1];
  const places = colors.map((color) => toLumaChroma(toBytes(color)));
  const nodeOf = (byte: number): number[] =>
    strides.map((stride) => ((Math.floor(byte / stride) % LATTICE) * 255) / (LATTICE - 1));
  const numbers = toGrey(
    graph,
    dither(picture, [LATTICE, LATTICE, LATTICE], { colorSpace: 'srgb' }),
    strides,
  );
  return paint(graph, numbers, colors, (byte) => nearestEntries(places, toLumaChroma(nodeOf(byte)))[0]);
}

/**
 * @param settings as the plan has them, where `tone` has become `ramp`
 * @param entries in the order that `ramp` walks
 */
export function quantize(
  graph: Graph,
  picture: Picture,
  thresholds: Picture,
  settings: Settings,
  entries: readonly Hex[],
): Picture {
  const dither = ditherWith(graph, thresholds, settings);
  const levels = settings.posterize.map((count) => count || 256);
  const stepsOf = (channel: number): number => Math.max(levels[channel] - 1, 1);
  const valueOf: Table = (level, channel) => Math.min((level * 255) / stepsOf(channel), 255);
  if (!entries.length) return graph.lookUp(dither(picture, levels), { color: valueOf });

  const posterized = settings.posterize.some(Boolean)
    ? graph.lookUp(picture, {
        color: (byte, channel) => valueOf(Math.round((byte * stepsOf(channel)) / 255), channel),
      })
    : picture;
  const isRamp = settings.match === 'ramp';
  if (!isRamp && !readsBestByTone(entries)) return byHue(graph, posterized, entries, dither);
  const colorSpace = isRamp ? settings.colorSpace : 'srgb';
  const inLight = colorSpace === 'linear' && { 'color-interpolation-filters': 'linearRGB' };
  const grey = toGrey(graph, posterized, [0.2126, 0.7152, 0.0722], inLight);
  const numbers = dither(grey, Array<number>(3).fill(entries.length), { colorSpace });
  return paint(graph, numbers, isRamp ? entries : darkestFirst(entries), (byte) => byte);
}
