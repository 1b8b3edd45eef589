// A finished picture in a panel's inks: photographs are diffused, and all else is drawn clean.
import { toBytes, type Hex } from '../color/hex.js';
import { refuseValue } from '../errors.js';
import { blankBitmap, wordOf, wordsOf, type Bitmap } from '../util/bitmap.js';
import type { Size } from '../util/size.js';
import { runSliced } from '../util/slices.js';
import { drawGraphics } from './graphics.js';
import { Inks, type Dithering } from './inks.js';
import { byteOfLinear } from './light.js';
import { linearOf, platedInks, seenInks, type Panel } from './panels.js';
import { developed } from './photo.js';
import { findRegions } from './regions.js';
import { spreadOf } from './spread.js';

/** What is done to photographs. */
export interface Treatment extends Dithering {
  /** Levels and midtones are set for each. */
  fitsRange: boolean;
}

const wordOfHex = (color: Hex): number => wordOf(toBytes(color));

function painted(size: Size, wordAt: (at: number) => number): Bitmap {
  const bitmap = blankBitmap(size);
  const pixels = wordsOf(bitmap.data);
  for (let at = 0; at < pixels.length; at++) pixels[at] = wordAt(at);
  return bitmap;
}

function* inksOf(bitmap: Bitmap, panel: Panel, treatment: Treatment): Generator<void, Uint8Array> {
  const pixels = wordsOf(bitmap.data);
  const result = new Uint8Array(pixels.length);
  const places = new Map(
    [seenInks(panel), panel.file].flatMap((colors) =>
      colors.map((color, place) => [wordOfHex(color), place]),
    ),
  );
  // A picture that is in the inks already keeps every dot.
  if (pixels.every((word) => places.has(word))) return result.map((_, at) => places.get(pixels[at])!);
  const inks = new Inks(panel);
  const regions = yield* findRegions(bitmap);
  yield* drawGraphics(bitmap, regions, inks, result);
  const sharpness = inks.isGrey && panel.file.length > 4 ? 0.2 : panel.file.length > 2 ? 0.45 : 0.7;
  yield* inks.diffuse(
    yield* developed(bitmap, regions.kinds, treatment.fitsRange, sharpness),
    result,
    treatment,
  );
  return result;
}

/** An opaque picture in the colours of the panel's file. */
export async function matchPanel(bitmap: Bitmap, panel: Panel, treatment: Treatment): Promise<Bitmap> {
  const inks = await runSliced(inksOf(bitmap, panel, treatment));
  const words = panel.file.map(wordOfHex);
  return painted(bitmap, (at) => words[inks[at]]);
}

/** How the panel shows its file. */
export function previewOf(bitmap: Bitmap, { file, inks, spreads }: Panel): Bitmap {
  const pixels = wordsOf(bitmap.data);
  const real = new Map(file.map((color, place) => [wordOfHex(color), wordOfHex(inks[place])]));
  if (!spreads) return painted(bitmap, (at) => real.get(pixels[at])!);
  const [ink, paper] = inks.map(linearOf);
  const dot = wordOfHex(file[0]);
  const covered = spreadOf(bitmap, (at) => pixels[at] === dot);
  return painted(bitmap, (at) =>
    wordOf([
      ...paper.map((light, channel) => byteOfLinear(light + (ink[channel] - light) * covered[at])),
      255,
    ]),
  );
}

/** One ink in black on white, for a driver that takes each by itself. */
export function plateOf(bitmap: Bitmap, panel: Panel, plate: number): { bitmap: Bitmap; colors: Hex[] } {
  const inks = platedInks(panel);
  if (!inks[plate - 1]) refuseValue('plate', plate, `a whole number from 1 to ${inks.length}`);
  const colors = ['#000000', '#ffffff'];
  const [black, white, wanted] = [...colors, inks[plate - 1]].map(wordOfHex);
  const pixels = wordsOf(bitmap.data);
  return { bitmap: painted(bitmap, (at) => (pixels[at] === wanted ? black : white)), colors };
}
