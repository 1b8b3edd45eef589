import type { Steps } from '../runtime/scheduler.js';

/** Closer than this, in CSS pixels, counts as in place. */
const SLACK = 0.02;
const TRIAL_STEP = 16;

/** Pushes the overlay's frame onto the child, by its margins. */
export class Aligner {
  #margin = { x: 0, y: 0 };

  constructor(
    private readonly child: HTMLElement,
    private readonly frame: HTMLElement,
  ) {}

  /** Writes the last margins again, after the frame's styles were replaced. */
  restore(): void {
    this.#moveBy(0, 0);
  }

  *align(): Steps {
    for (let attempt = 0; attempt < 4; attempt++) {
      const gap = this.#gap();
      if (Math.hypot(gap.x, gap.y) < SLACK) return;
      yield;
      if (attempt === 0) {
        this.#moveBy(gap.x, gap.y);
        yield;
        continue;
      }
      // An ancestor is transformed. Two trial moves show what it makes of each axis.
      this.#moveBy(TRIAL_STEP, 0);
      yield;
      const right = this.#gap();
      yield;
      this.#moveBy(-TRIAL_STEP, TRIAL_STEP);
      yield;
      const down = this.#gap();
      yield;
      const [a, b, c, d] = [gap.x - right.x, gap.y - right.y, gap.x - down.x, gap.y - down.y];
      const determinant = a * d - b * c;
      const scale = Math.abs(determinant) > 1e-3 ? TRIAL_STEP / determinant : 0;
      this.#moveBy((gap.x * d - gap.y * c) * scale, (gap.y * a - gap.x * b) * scale - TRIAL_STEP);
      yield;
    }
  }

  /**
   * Both boxes have one size and one transform, so their corners meet exactly when they lie together.
   * WebKit cuts a box in two at the foot of a column, so only the first piece counts.
   */
  #gap(): { x: number; y: number } {
    const [child, frame] = [this.child, this.frame].map((element) => element.getClientRects()[0]);
    return child && frame ? { x: child.x - frame.x, y: child.y - frame.y } : { x: 0, y: 0 };
  }

  #moveBy(x: number, y: number): void {
    const margin = (this.#margin = { x: this.#margin.x + x, y: this.#margin.y + y });
    // Lengths are cut down to the layout's own unit, so aim just past the value.
    const length = (value: number): string => `${value + Math.sign(value) * 0.002}px`;
    Object.assign(this.frame.style, { marginTop: length(margin.y), marginLeft: length(margin.x) });
  }
}
