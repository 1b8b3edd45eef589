// A flat area gets one ink where that will do, and else an even pattern.
import { builtInPatterns } from '../dither/patterns.js';
import { luminance } from '../palette/lightness.js';
import { bytesOfWord } from '../util/bitmap.js';
import { range, smoothstep } from '../util/math.js';
import type { Inks } from './inks.js';
import { greyOf } from './light.js';

/** A colour this near to an ink, in its furthest channel, becomes that ink. */
const NEAR = 18;
/** So does one that is this vivid, within so many degrees of the ink's hue and far nearer to it than to the next. */
const [VIVID, SAME_HUE, FAR_NEARER] = [80, 32, 0.3];
/** With less chroma a colour counts as grey. */
const PALE = 40;
/** One or two coloured inks cannot hint at a hue that lies further from them, in degrees. */
const MOST_TURN = 40;
/** A few light dots on a darker grey than this are only noise. */
const DARK = 72;

const bayer = builtInPatterns.bayer4();

/** The inks of a 4 by 4 tile. */
export type Fill = Uint8Array;

export const inkAt = (fill: Fill, x: number, y: number): number => fill[(y % 4) * 4 + (x % 4)];

const chromaOf = (color: number[]): number => Math.max(...color) - Math.min(...color);

const hueOf = ([red, green, blue]: number[]): number =>
  (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;

/** The place of the least, if that is small enough. */
export function leastOf(values: number[], most: number): number | undefined {
  const least = Math.min(...values);
  return least <= most ? values.indexOf(least) : undefined;
}

/** For each coloured ink, the degrees from this colour's hue to its own, as it looks or as its file has it. */
export function turnsTo({ seen, pure }: Inks, color: number[]): number[] {
  const turnTo = (ink: number[]): number => Math.abs(((hueOf(ink) - hueOf(color) + 540) % 360) - 180);
  return seen.map((ink, place) =>
    chromaOf(pure[place]) ? Math.min(turnTo(ink), turnTo(pure[place])) : Infinity,
  );
}

/** One ink's number, or else the colour that a pattern is to have. */
function aimFor(inks: Inks, own: number[]): number | number[] {
  const turns = turnsTo(inks, own);
  const [nearest, next] = turns.toSorted((a, b) => a - b);
  if (chromaOf(own) >= VIVID && nearest <= Math.min(SAME_HUE, FAR_NEARER * next))
    return turns.indexOf(nearest);
  const grey = greyOf(own[0], own[1], own[2]);
  const keepsHue =
    chromaOf(own) >= PALE && (nearest <= MOST_TURN || turns.filter(Number.isFinite).length > 2);
  const color = keepsHue ? own : Array<number>(3).fill(grey < DARK && !inks.hasGreys ? 0 : grey);
  const gaps = inks.seen.map((ink) => Math.max(...ink.map((byte, at) => Math.abs(byte - color[at]))));
  // Light areas carry text, and a true share of black dots would drown it.
  const kept = inks.hasGreys ? 1 : 1 - 0.5 * smoothstep(100, 200, grey);
  return leastOf(gaps, NEAR) ?? color.map((byte) => Math.round(255 - (255 - byte) * kept));
}

/** Rounds the shares to sixteenths, and lays the inks out from dark to light. */
function patternOf(inks: Inks, color: number[]): Fill {
  const shares = inks.sharesOf(color).map((share) => share * 16);
  const counts = shares.map(() => 0);
  for (let left = 16; left; left--) {
    const lacks = shares.map((share, place) => counts[place] - share);
    counts[leastOf(lacks, Infinity)!]++;
  }
  const order = range(counts.length)
    .sort((a, b) => luminance(inks.seen[a]) - luminance(inks.seen[b]))
    .flatMap((place) => Array<number>(counts[place]).fill(place));
  return Uint8Array.from(bayer.entries, (level) => order[level]);
}

/** Gives the fill for a pixel's colour. */
export function fillsFor(inks: Inks): (word: number) => Fill {
  const fills = new Map<number, Fill>();
  return (word) => {
    if (!fills.has(word)) {
      const aim = aimFor(inks, bytesOfWord(word).slice(0, 3));
      fills.set(word, Array.isArray(aim) ? patternOf(inks, aim) : new Uint8Array(16).fill(aim));
    }
    return fills.get(word)!;
  };
}
