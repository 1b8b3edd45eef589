import { applyPalette, quantize } from 'gifenc';
import { toBytes, type Hex } from '../../color/hex.js';
import { MAX_COLORS } from '../../limits.js';
import type { Bitmap } from '../../util/bitmap.js';
import type { AnimationEncoder } from '../animation.js';
import { BlobFile } from '../blob-file.js';
import type { FileLook } from '../file-look.js';
import { filePicture, type PictureReader } from '../file-picture.js';
import { CLEAR, type Pixels } from './patch.js';
import { GifWriter, LEAST_DELAY } from './writer.js';

const opaqueWord = ([red, green, blue]: number[]): number =>
  new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];

/** A GIF's pixel is either there or not. */
function withHardAlpha({ data }: Bitmap): Pixels {
  const hard = data.slice();
  for (let at = 0; at < hard.length; at += 4) {
    if (hard[at + 3] < 128) hard.fill(0, at, at + 4);
    else hard[at + 3] = 255;
  }
  return new Uint32Array(hard.buffer);
}

/** Nothing if there are more than a GIF can hold. */
function colorsIn(pixels: Pixels): Set<number> | undefined {
  const colors = new Set<number>();
  for (let at = 0; at < pixels.length && colors.size <= MAX_COLORS; at++)
    if (pixels[at] !== pixels[at - 1]) colors.add(pixels[at]);
  return colors.size > MAX_COLORS ? undefined : colors;
}

/** For a look with blended edges, a screen or no palette. Pixels in the look's own colours stay exact. */
function reduce(pixels: Pixels, own: number[]): Pixels {
  const exact = new Set([CLEAR, ...(own.length > MAX_COLORS / 2 ? [] : own)]);
  const others = pixels.filter((pixel) => !exact.has(pixel));
  const colors = quantize(new Uint8Array(others.buffer), MAX_COLORS - exact.size);
  const [words, indices] = [colors.map(opaqueWord), applyPalette(new Uint8Array(pixels.buffer), colors)];
  return pixels.map((pixel, at) => (exact.has(pixel) ? pixel : words[indices[at]]));
}

const opaqueWordsOf = (colors: readonly Hex[]): number[] =>
  colors
    .map(toBytes)
    .filter(([, , , alpha]) => alpha >= 128)
    .map(opaqueWord);

/** The look's own colours in their order, as far as there is room beside the picture's. */
function paletteFor(pixels: Pixels, colors: readonly Hex[]): number[] {
  const used = [...colorsIn(pixels)!].filter((color) => color !== CLEAR);
  const all = new Set([...opaqueWordsOf(colors), ...used]);
  return all.size > MAX_COLORS ? used : [...all];
}

/** @param plays 0 is for ever */
export function createGifEncoder(reader: PictureReader, look: FileLook, plays: number): AnimationEncoder {
  const file = new BlobFile();
  let writer: GifWriter | undefined;
  let palette: number[];
  let written = 0;
  return {
    async add(plan, { time, duration }) {
      const delay = Math.max(Math.round((time + duration) * 100) - written, written ? 0 : LEAST_DELAY);
      if (delay < LEAST_DELAY) return;
      const { bitmap, colors } = await filePicture(reader, plan, { ...look, keepShape: true });
      const exact = withHardAlpha(bitmap);
      const pixels = colorsIn(exact) ? exact : reduce(exact, opaqueWordsOf(colors));
      writer ??= new GifWriter(
        { width: bitmap.width, height: bitmap.height },
        (bytes) => file.write(bytes),
        plays,
      );
      writer.add(pixels, delay, (palette ??= paletteFor(pixels, colors)));
      written += delay;
    },
    finish() {
      writer!.finish();
      return file.finish('image/gif');
    },
  };
}
