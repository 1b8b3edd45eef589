import type { Cancel, Clock } from '../../../dom/clock.js';

/** With the frame that follows, a change shows within a second. */
const SWEEP_AFTER_MS = 700;

/**
 * Through siblings and `:has()`, any change on a page may restyle any child. So some time after the page has stirred,
 * the children in view are swept: their styles are checked. All the stirs until then share that one sweep.
 */
export class StirWatcher {
  /** A child that was last swept at a lower count may be out of date. */
  count = 0;
  readonly #observer = new MutationObserver(() => this.stirred());
  readonly #roots = new Map<Node, number>();
  #isStirred = false;
  #cancelSweep?: Cancel;

  constructor(
    private readonly clock: Clock,
    private readonly sweep: () => void,
  ) {}

  /** Takes documents and shadow roots. Returns a function that lets go of them. */
  observe(roots: Node[]): Cancel {
    for (const root of roots) {
      if (!this.#roots.has(root)) this.#listenTo(root);
      this.#roots.set(root, (this.#roots.get(root) ?? 0) + 1);
    }
    return () => {
      for (const root of roots) {
        const users = this.#roots.get(root)! - 1;
        if (users) this.#roots.set(root, users);
        else this.#roots.delete(root);
      }
    };
  }

  stirred(): void {
    this.#isStirred = true;
    this.#observer.disconnect();
    this.#sweepLater();
  }

  /** Children that the last sweep did not reach may have come into view. */
  scrolled(): void {
    if (this.count) this.#sweepLater();
  }

  disconnect(): void {
    this.#observer.disconnect();
    this.#cancelSweep?.();
    this.#cancelSweep = undefined;
  }

  #sweepLater(): void {
    this.#cancelSweep ??= this.clock.after(SWEEP_AFTER_MS, () => {
      if (this.#isStirred) this.count++;
      this.#isStirred = false;
      this.#cancelSweep = undefined;
      for (const root of this.#roots.keys()) this.#listenTo(root);
      this.sweep();
    });
  }

  #listenTo(root: Node): void {
    this.#observer.observe(root, { subtree: true, childList: true, attributes: true });
  }
}
