import type { Bitmap } from '../core/util/bitmap.js';
import type { Size } from '../core/util/size.js';

export const createContext2d = (settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', settings)!;

/** What reading a tainted canvas throws. */
export const isSecurityError = (error: unknown): boolean => (error as Error).name === 'SecurityError';

/** iOS gives no canvas of more than 4096×4096 pixels. This leaves room for a few more rows and columns. */
const SURE_PIXELS = 16e6;
let holdsMore: boolean | undefined;

function canHoldMore(): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4100, height: 4100 });
  try {
    const context = canvas.getContext('2d')!;
    context.fillRect(0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[3] > 0;
  } catch {
    return false;
  } finally {
    discard(canvas);
  }
}

/** What each side must be multiplied by for a canvas of so many pixels to exist in this browser. */
export const scaleToFitCanvas = (pixels: number): number =>
  pixels <= SURE_PIXELS || (holdsMore ??= canHoldMore()) ? 1 : Math.sqrt(SURE_PIXELS / pixels);

/** Setting a canvas's size reallocates it even when the size is the same. */
export function resize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** How long a scratch canvas stays far larger than is asked of it, in case the room is needed again. */
const SPARE_ROOM_MS = 500;
const lastFilled = new WeakMap<HTMLCanvasElement, number>();

/** Makes a scratch canvas at least this large. Sizes that take turns must not reallocate it each time. */
export function makeRoom(canvas: HTMLCanvasElement, { width, height }: Size): void {
  const now = performance.now();
  const fills = (size: Size): boolean => size.width * size.height <= 4 * width * height;
  const grown = { width: Math.max(width, canvas.width), height: Math.max(height, canvas.height) };
  const fits = grown.width === canvas.width && grown.height === canvas.height;
  const keeps = fills(grown) || (fits && now - lastFilled.get(canvas)! < SPARE_ROOM_MS);
  resize(canvas, keeps ? grown : { width, height });
  if (fills(canvas)) lastFilled.set(canvas, now);
}

/** Makes the context's canvas empty and of this size. */
export function reset(context: CanvasRenderingContext2D, size: Size): CanvasRenderingContext2D {
  resize(context.canvas, size);
  context.clearRect(0, 0, size.width, size.height);
  return context;
}

/** Frees a canvas's pixels now. The collector sees only a small object, and is in no hurry. */
export function discard(canvas: HTMLCanvasElement | undefined): void {
  if (canvas) canvas.width = canvas.height = 0;
}

/** It shares the bitmap's bytes. */
export const toImageData = ({ data, width }: Bitmap): ImageData =>
  new ImageData(new Uint8ClampedArray(data.buffer), width);
