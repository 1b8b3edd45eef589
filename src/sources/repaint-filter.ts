import { createContext2d, discard, reset } from '../util/canvas.js';
import type { Clock } from '../util/clock.js';

/** How long after a restyle its frame may still arrive. */
const WINDOW_MS = 300;

function checksumOf(video: HTMLVideoElement): number {
  const { videoWidth: width, videoHeight: height } = video;
  const context = reset(createContext2d(), { width, height });
  context.drawImage(video, 0, 0);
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
  #checksum?: number;
  #until = 0;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly clock: Clock,
  ) {}

  expectRepaint(): void {
    if (!this.video.videoWidth) return;
    this.#checksum ??= checksumOf(this.video);
    this.#until = this.clock.now() + WINDOW_MS;
  }

  /** Call for each frame of the stream. */
  isRepaint(): boolean {
    const isSame =
      this.clock.now() < this.#until &&
      this.video.videoWidth > 0 &&
      checksumOf(this.video) === this.#checksum;
    if (!isSame) [this.#checksum, this.#until] = [undefined, 0];
    return isSame;
  }
}
