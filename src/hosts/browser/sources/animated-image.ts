import type { Clock } from '../../../dom/clock.js';
import { listen } from '../../../dom/events.js';
import type { Frames } from './frames.js';
import { openFrames } from './image-frames.js';

/** Plays a GIF, APNG or WebP onto a canvas, since an `<img>` only ever hands out its first frame. */
export class AnimatedImage {
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #frames?: Frames;
  #isWanted = false;
  #finished = false;
  #stepping = false;
  #shown = 0;

  constructor(
    file: Blob,
    private readonly clock: Clock,
    private readonly onFrame: (frame: HTMLCanvasElement | undefined, moving: boolean) => void,
    private readonly signal: AbortSignal,
  ) {
    listen(this.#reducedMotion, 'change', () => void this.#play(), signal);
    this.#open(file).catch(() => (this.#finished = true));
  }

  setPlaying(isWanted: boolean): void {
    this.#isWanted = isWanted;
    void this.#play();
  }

  async #open(file: Blob): Promise<void> {
    const frames = await openFrames(file);
    if (this.signal.aborted) return frames?.close();
    this.signal.addEventListener('abort', () => frames?.close());
    this.#frames = frames;
    await this.#play();
  }

  get #shouldPlay(): boolean {
    return this.#isWanted && !this.#finished && !this.#reducedMotion.matches && !this.signal.aborted;
  }

  async #play(): Promise<void> {
    const frames = this.#frames;
    if (!frames || this.#stepping || !this.#shouldPlay) return;
    this.#stepping = true;
    const { frameCount, repetitionCount } = frames.track;
    try {
      for (let due = this.clock.now(); this.#shouldPlay;) {
        const duration = await frames.draw(this.#shown++ % frameCount);
        this.#finished = this.#shown >= frameCount * (repetitionCount + 1);
        this.onFrame(frames.canvas, true);
        due = Math.max(due + duration, this.clock.now());
        await new Promise<void>((resolve) => this.clock.after(due - this.clock.now(), resolve));
      }
    } catch {
      // A damaged frame ends the animation, as it does in the browser.
      this.#finished = true;
    }
    this.#stepping = false;
    if (!this.signal.aborted) this.onFrame(this.#shown ? frames.canvas : undefined, false);
  }
}
