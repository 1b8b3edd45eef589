import { isChromium } from '../util/browser.js';
import { createContext2d, discard, reset } from '../util/canvas.js';
import type { Clock } from '../util/clock.js';
import type { Size } from '../util/size.js';
import { isBlank, pixelsOf } from './blank.js';

/** How long after a restyle its frame may still arrive. */
const WINDOW_MS = 300;

/** 0 for a blank picture. */
function checksumOf(image: HTMLVideoElement | HTMLCanvasElement, { width, height }: Size): number {
  if (!width || !height) return 0;
  const context = reset(createContext2d(), { width, height });
  context.drawImage(image, 0, 0);
  const pixels = pixelsOf(context);
  discard(context.canvas);
  if (isBlank(pixels)) return 0;
  let sum = width;
  for (const pixel of pixels) sum = Math.imul(sum ^ pixel ^ (sum >>> 15), 16777619);
  return sum;
}

/**
 * Chromium sends a canvas's stream a frame when the element is restyled, as it is when it gets its background. Taken
 * for a paint, that would bring the overlay back, again and again. So just after a restyle, frames are compared.
 */
export class RepaintFilter {
  #before?: { canvas: number; frame: number };
  #until = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly video: HTMLVideoElement,
    private readonly clock: Clock,
  ) {}

  expectRepaint(): void {
    if (!isChromium()) return;
    const { canvas, video } = this;
    // A stream that was just restarted has no frame yet.
    this.#before ??= {
      canvas: checksumOf(canvas, canvas),
      frame: video.videoWidth && checksumOf(video, canvas),
    };
    this.#until = this.clock.now() + WINDOW_MS;
  }

  /** Call for each frame of the stream. */
  isRepaint(): boolean {
    const { canvas, video } = this;
    const before = this.clock.now() < this.#until && this.#before;
    // A WebGL canvas that has lost its picture is repainted as it now reads, which is blank. Any other frame that is
    // new is a paint, even one from before the restyle.
    const isSame =
      before &&
      checksumOf(canvas, canvas) === before.canvas &&
      [before.frame, before.canvas ? before.frame : 0].includes(checksumOf(video, canvas));
    if (!isSame) this.#before = undefined;
    return Boolean(isSame);
  }
}
