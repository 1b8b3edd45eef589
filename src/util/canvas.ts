import type { Size } from './size.js';

export const createContext2d = (settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', settings)!;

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
