import { toBytes, toHex, type Hex } from '../color/hex.js';
import { toLinear, toSrgb } from '../color/space.js';
import { luminance } from '../palette/lightness.js';
import { range } from '../util/math.js';

export interface Panel {
  /** The colours that its file holds. */
  file: readonly Hex[];
  /** How each of those really looks. */
  inks: readonly Hex[];
  /** Each dot prints larger than its pixel. */
  spreads?: boolean;
}

const [BLACK, WHITE, RED, YELLOW] = ['#000000', '#ffffff', '#ff0000', '#ffff00'];
const [GREEN, BLUE, ORANGE] = ['#00ff00', '#0000ff', '#ff8000'];

export const linearOf = (color: Hex): number[] =>
  toBytes(color)
    .slice(0, 3)
    .map((byte) => toLinear(byte / 255));

export const hexOfLinear = (light: number[]): Hex => toHex(light.map((value) => 255 * toSrgb(value)));

export const isGrey = (color: Hex): boolean => new Set(toBytes(color).slice(0, 3)).size === 1;

function greys(count: number, darkest = '#26272b', lightest = '#d6d8d2'): Panel {
  const file = range(count).map((level) => toHex(Array<number>(3).fill((255 * level) / (count - 1))));
  const [dark, light] = [darkest, lightest].map(linearOf);
  const inkFor = (grey: Hex): Hex =>
    hexOfLinear(
      linearOf(grey).map((share, channel) => dark[channel] + share * (light[channel] - dark[channel])),
    );
  return { file, inks: file.map(inkFor) };
}

/** docs/panels.md says who measured the inks, and which are estimates. */
export const PANELS = {
  mono: greys(2),
  gray4: greys(4),
  gray8: greys(8),
  gray16: greys(16),
  bwr: { file: [BLACK, WHITE, RED], inks: ['#1f2226', '#c8cac5', '#8c1c17'] },
  bwry: { file: [BLACK, WHITE, YELLOW, RED], inks: ['#0a070e', '#adb2ae', '#ac8000', '#55180e'] },
  spectra6: {
    file: [BLACK, WHITE, BLUE, GREEN, RED, YELLOW],
    inks: ['#1f2226', '#b9c7c9', '#233f8e', '#35563a', '#62201e', '#c1bb1e'],
  },
  acep: {
    file: [BLACK, WHITE, GREEN, BLUE, RED, YELLOW, ORANGE],
    inks: ['#191e21', '#f1f1f1', '#53a428', '#31318f', '#d20e13', '#f3cf11', '#b85e1c'],
  },
  thermal: { ...greys(2, '#1e1e22', '#f6f5f0'), spreads: true },
} satisfies Record<string, Panel>;

export type PanelName = keyof typeof PANELS;

const gapBetween = (a: Hex, b: Hex): number =>
  Math.hypot(...toBytes(a).map((byte, at) => byte - toBytes(b)[at]));

/** Each project lists its measured inks in another order, so each is known by its look. */
function inOrderOf({ file, inks }: Panel, measured: readonly Hex[]): Hex[] {
  if (file.every(isGrey)) return measured.toSorted((a, b) => luminance(toBytes(a)) - luminance(toBytes(b)));
  const pairs = measured.flatMap((color) =>
    inks.map((ink, place) => ({
      color,
      place,
      gap: Math.min(gapBetween(color, ink), gapBetween(color, file[place])),
    })),
  );
  const ordered: Hex[] = [];
  for (const { color, place } of pairs.sort((a, b) => a.gap - b.gap))
    if (!ordered[place] && !ordered.includes(color)) ordered[place] = color;
  return ordered;
}

export const panelNamed = (name: PanelName, measured?: readonly Hex[]): Panel =>
  measured ? { ...PANELS[name], inks: inOrderOf(PANELS[name], measured) } : PANELS[name];

/** The inks as an eye sees them that has got used to the panel: its paper is white, and its darkest ink black. */
export function seenInks({ file, inks }: Panel): Hex[] {
  const [dark, light] = [BLACK, WHITE].map((end) => linearOf(inks[file.indexOf(end)]));
  return inks.map((ink, place) => {
    const shares = linearOf(ink).map(
      (value, at) => (value - dark[at]) / Math.max(light[at] - dark[at], 1e-3),
    );
    return hexOfLinear(isGrey(file[place]) ? [shares[1], shares[1], shares[1]] : shares);
  });
}

/** White is the paper, and so has no plate. */
export const platedInks = ({ file }: Panel): Hex[] => file.filter((color) => color !== WHITE);
