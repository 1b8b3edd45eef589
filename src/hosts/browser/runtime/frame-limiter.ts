import type { Cancel, Clock } from '../../../dom/clock.js';

/** Frames arrive a little early or late; this much early still counts as on time. */
const JITTER_MS = 4;

/** Spaces pictures out to the `fps` option. */
export class FrameLimiter {
  #dueAt = 0;
  #cancel?: Cancel;

  constructor(
    private readonly clock: Clock,
    private readonly onDue: () => void,
  ) {}

  /** If not now, `onDue` is called when it is time, so that the last picture is never lost. */
  allows(fps: number): boolean {
    if (!fps) return true;
    const now = this.clock.now();
    const interval = 1000 / fps;
    const wait = Math.min(this.#dueAt - now, interval);
    this.cancel();
    if (wait > JITTER_MS) {
      this.#dueAt = now + wait;
      this.#cancel = this.clock.after(wait - JITTER_MS, this.onDue);
      return false;
    }
    // Counting from when it was due keeps the rate true; after a pause the count starts again.
    this.#dueAt = (wait < -interval ? now : now + wait) + interval;
    return true;
  }

  cancel(): void {
    this.#cancel?.();
  }
}
