// What can be learnt of a canvas without touching it.
import type { Size } from '../../../core/util/size.js';
import { createContext2d, reset } from '../../../dom/canvas.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { canRead, checkCanRead, readNoise, readPixels } from '../../../dom/read-back.js';

const PEEK = { width: 64, height: 64 };
let scratch: CanvasRenderingContext2D | undefined;

/** A canvas with no context is `clear`. One that has lost its picture is `clear` or `black`. */
export function glanceAt(image: CanvasImageSource, size: Size = PEEK): 'clear' | 'black' | 'picture' {
  // On the GPU, so that only the small copy is read back. Chromium warns unless that is stated.
  const context = reset((scratch ??= createContext2d({ willReadFrequently: false })), size);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, size.width, size.height);
  try {
    const { data } = readPixels(context);
    const [alpha, noise] = [data[3], readNoise()];
    for (let at = 0; at < data.length; at += 4)
      if ((data[at] | data[at + 1] | data[at + 2]) > noise || data[at + 3] !== alpha) return 'picture';
    return alpha === 255 ? 'black' : alpha ? 'picture' : 'clear';
  } catch {
    // Cross-origin media has spoilt the scratch canvas too.
    scratch = undefined;
    return 'picture';
  }
}

/** Asking a canvas for a context would give it one, which the page may not want. */
function hasContext(canvas: HTMLCanvasElement): boolean {
  if (hasQuirk('alwaysReadsContextOptions')) checkCanRead();
  if (canRead()) return glanceAt(canvas) !== 'clear';
  // The options are read only on the way to a new context, and throwing stops that.
  const refusal = new Error();
  try {
    canvas.getContext('2d', {
      get alpha(): boolean {
        throw refusal;
      },
    });
    return true;
  } catch (error) {
    return error !== refusal;
  }
}

/** Nothing until the canvas shows signs of a context. */
export function kindOf(canvas: HTMLCanvasElement): 'keeps-picture' | 'webgl' | 'other' | undefined {
  if (!hasContext(canvas)) return undefined;
  // Chromium raises this for the wrong version of WebGL, and engines log it.
  const hush = (event: Event): void => event.stopImmediatePropagation();
  canvas.addEventListener('webglcontextcreationerror', hush, true);
  try {
    if (canvas.getContext('2d') ?? canvas.getContext('bitmaprenderer')) return 'keeps-picture';
    const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
    return gl?.getContextAttributes()?.preserveDrawingBuffer ? 'keeps-picture' : gl ? 'webgl' : 'other';
  } catch {
    // A worker draws it.
    return 'keeps-picture';
  } finally {
    canvas.removeEventListener('webglcontextcreationerror', hush, true);
  }
}
