// A panel's inks, and how much of each a colour takes.
import { toBytes } from '../color/hex.js';
import { toSrgb } from '../color/space.js';
import { diffuse } from '../dither/diffusion.js';
import { quantizerFor, type DiffusionSettings, type Quantizer } from '../dither/quantizers.js';
import { blankBitmap, wordOf, wordsOf, type Bitmap } from '../util/bitmap.js';
import { range } from '../util/math.js';
import { runWhole } from '../util/slices.js';
import { colorQuantizer } from './colors.js';
import { greyOf, LINEAR } from './light.js';
import { isGrey, seenInks, type Panel } from './panels.js';
import { spreadOf } from './spread.js';

const PATCH = { width: 32, height: 32 };
/** A panel's tone is measured at so many steps of grey. */
const TONE_STEPS = 17;

const DIFFUSION: DiffusionSettings = {
  dither: { method: 'floyd-steinberg' },
  ditherStrength: 1,
  match: 'ramp',
  colorSpace: 'linear',
  alpha: 'keep',
  posterize: [],
  colorCell: 'none',
};

export type Dithering = Pick<DiffusionSettings, 'dither' | 'ditherStrength'>;

export class Inks {
  /** As the eye sees them, in bytes. */
  readonly seen: number[][];
  /** As the file holds them. */
  readonly pure: number[][];
  readonly isGrey: boolean;
  /** It has levels between black and white. */
  readonly hasGreys: boolean;
  readonly #quantize: Quantizer;

  constructor(private readonly panel: Panel) {
    this.seen = seenInks(panel).map((color) => toBytes(color).slice(0, 3));
    this.pure = panel.file.map((color) => toBytes(color).slice(0, 3));
    this.isGrey = panel.file.every(isGrey);
    this.hasGreys = this.isGrey && panel.file.length > 2;
    this.#quantize = this.isGrey ? this.#greyQuantizer() : colorQuantizer(panel);
  }

  /** Diffuses the pixels that are not clear, and writes the number of each one's ink. It overwrites the picture. */
  *diffuse(cells: Bitmap, inks: Uint8Array, how?: Dithering, quantize = this.#quantize): Generator<void> {
    const words = this.pure.map((color) => wordOf([...color, 255]));
    yield* diffuse({ cells, colors: this.panel.file, settings: { ...DIFFUSION, ...how } }, quantize);
    wordsOf(cells.data).forEach((word, at) => word && (inks[at] = words.indexOf(word)));
  }

  /** The share of each ink in an area of this colour. A grey gets no coloured ink, which would show in a pattern. */
  sharesOf(color: number[]): number[] {
    const [red, green, blue] = color;
    if (!this.isGrey && red === green && red === blue)
      return this.panel.file.map((ink) => ({ '#000000': 1 - LINEAR[red], '#ffffff': LINEAR[red] })[ink] ?? 0);
    const inks = this.#patchOf(color);
    return this.seen.map((_, place) => inks.filter((ink) => ink === place).length / inks.length);
  }

  #patchOf(color: number[], quantize?: Quantizer): Uint8Array {
    const patch = blankBitmap(PATCH);
    const inks = new Uint8Array(PATCH.width * PATCH.height);
    wordsOf(patch.data).fill(wordOf([...color, 255]));
    runWhole(this.diffuse(patch, inks, undefined, quantize));
    return inks;
  }

  /** Dots may spread, and measured greys are uneven. So it first finds what each grey comes out as, and aims off. */
  #greyQuantizer(): Quantizer {
    const plain = quantizerFor(this.panel.file, DIFFUSION);
    const greys = range(TONE_STEPS + 1).map((step) => (255 * step) / TONE_STEPS);
    const shown = greys.map((grey) => {
      const inks = this.#patchOf([grey, grey, grey], plain);
      const lights = this.panel.spreads
        ? spreadOf(PATCH, (at) => !inks[at]).map((covered) => 1 - covered)
        : Float32Array.from(inks, (ink) => LINEAR[this.seen[ink][1]]);
      return 255 * toSrgb(lights.reduce((sum, light) => sum + light) / lights.length);
    });
    const aims = range(256).map((wanted) => {
      const above = shown.findIndex((grey) => grey >= wanted);
      if (above < 1) return above ? 255 : 0;
      const along = (wanted - shown[above - 1]) / (shown[above] - shown[above - 1]);
      return Math.round(greys[above - 1] + along * greys[1]);
    });
    return (data, at, error) =>
      plain(data.fill(aims[greyOf(data[at], data[at + 1], data[at + 2])], at, at + 3), at, error);
  }
}
