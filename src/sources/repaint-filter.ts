import { isChromium } from '../util/browser.js';
import { createContext2d, discard, reset } from '../util/canvas.js';
import type { Clock } from '../util/clock.js';
import type { Size } from '../util/size.js';

/** How long after a restyle its frame may still arrive. */
const WINDOW_MS = 300;

function checksumOf(image: HTMLVideoElement | HTMLCanvasElement, { width, height }: Size): number {
  if (!width || !height) return 0;
  const context = reset(createContext2d(), { width, height });
  context.drawImage(image, 0, 0);
  const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
  discard(context.canvas);
  let sum = width;
  for (const pixel of pixels) sum = Math.imul(sum ^ pixel ^ (sum >>> 15), 16777619);
  return sum;
}

/**
 * Chromium sends a canvas's stream a frame when the element is restyled, as it is when it gets its background. Taken
 * for a paint, that would bring the overlay back, again and again. So just after a restyle, frames are compared.
 */
export class RepaintFilter {
  #before?: { image: HTMLVideoElement | HTMLCanvasElement; checksum: number };
  #until = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly video: HTMLVideoElement,
    private readonly clock: Clock,
  ) {}

  expectRepaint(): void {
    if (!isChromium()) return;
    // A stream that was just restarted has no frame yet.
    const image = this.video.videoWidth ? this.video : this.canvas;
    this.#before ??= { image, checksum: checksumOf(image, this.canvas) };
    this.#until = this.clock.now() + WINDOW_MS;
  }

  /** Call for each frame of the stream. */
  isRepaint(): boolean {
    const before = this.clock.now() < this.#until && this.#before;
    const isSame = before && checksumOf(before.image, this.canvas) === before.checksum;
    if (!isSame) this.#before = undefined;
    return Boolean(isSame);
  }
}
