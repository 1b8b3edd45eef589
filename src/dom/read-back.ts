// Some browsers falsify what a page reads from a canvas, to resist fingerprinting. What is drawn stays true.
import { RetroError } from '../core/errors.js';
import type { Bitmap } from '../core/util/bitmap.js';
import { createContext2d, reset } from './canvas.js';

/**
 * - `noisy`, as in Brave: low bits of some pixels are flipped. All works, with the noise allowed for or taken out.
 * - `false`, as in Tor Browser: a look that reads nothing is drawn, and stays on the overlay. All else is an error.
 */
type Reads = 'true' | 'noisy' | 'false';

/** The most that noise changes a channel by. */
const NOISE = 4;
/** Scripts that are bundled apart share the answer. */
const ANSWER = Symbol.for('retro-media.reads');

/** Sends known pixels to a canvas and back. Noise may spare a flat picture, so this is none. */
function judge(roundTrip: (known: Bitmap) => ArrayLike<number>): Reads {
  const data = new Uint8Array(16 * 16 * 4).map((_, at) => (at % 4 === 3 ? 255 : (at * 37) % 251));
  const gaps = Array.from(roundTrip({ width: 16, height: 16, data }), (byte, at) =>
    Math.abs(byte - data[at]),
  );
  const worst = Math.max(...gaps);
  return worst > NOISE ? 'false' : worst ? 'noisy' : 'true';
}

function through2d(known: Bitmap): Uint8ClampedArray {
  const context = reset(createContext2d({ willReadFrequently: true }), known);
  context.putImageData(new ImageData(new Uint8ClampedArray(known.data), known.width), 0, 0);
  return context.getImageData(0, 0, known.width, known.height).data;
}

const reads = (): Reads => ((globalThis as { [ANSWER]?: Reads })[ANSWER] ??= judge(through2d));

const privacyError = (): RetroError =>
  new RetroError(
    'privacy',
    'This needs to read pixels back from a canvas, and the browser falsifies those to resist fingerprinting. ' +
      'Allow this site to read canvas data, and load the page again.',
  );

export const canRead = (): boolean => reads() !== 'false';

export function checkCanRead(): void {
  if (!canRead()) throw privacyError();
}

/** For places in a palette, where one bit makes another colour. Noise often spares WebGL, so that is tried. */
export function checkCanReadExactly(throughWebGl: (known: Bitmap) => Uint8Array): void {
  if (reads() !== 'true' && judge(throughWebGl) !== 'true') throw privacyError();
}

/** How far a channel that was read may be from the truth. */
export const readNoise = (): number => (reads() === 'noisy' ? NOISE : 0);

export function readPixels(context: CanvasRenderingContext2D): ImageData {
  checkCanRead();
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export function readBitmap(context: CanvasRenderingContext2D): Bitmap {
  const { width, height, data } = readPixels(context);
  return { width, height, data: new Uint8Array(data.buffer) };
}

/** Gives each pixel that noise has moved off one of these colours that colour back. */
export function withoutNoise(bitmap: Bitmap, entries: number[][]): Bitmap {
  if (!readNoise() || !entries.length) return bitmap;
  const { data } = bitmap;
  const gap = (entry: number[], at: number): number =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(data[at + channel] - entry[channel])));
  const pixels = new Uint32Array(data.buffer);
  const mended = new Map<number, number>();
  pixels.forEach((pixel, index) => {
    if (mended.has(pixel)) return void (pixels[index] = mended.get(pixel)!);
    const [nearest] = entries.toSorted((a, b) => gap(a, index * 4) - gap(b, index * 4));
    if (gap(nearest, index * 4) <= NOISE) data.set(nearest.slice(0, 3), index * 4);
    mended.set(pixel, pixels[index]);
  });
  return bitmap;
}
