import type { Cancel, Clock } from '../util/clock.js';

/** An attribute that changes this many times, each within the pause of the last, is being animated by a script. */
const RUN = 4;
const PAUSE_MS = 100;
/** A run that never ends is still reported after this many changes. */
const LONGEST_RUN = 600;

/**
 * Reports the elements whose attributes change, as any of those may restyle a child. One that a script animates is
 * reported as it starts and as it stops: a scroll position on `<body>` must not have every picture read in each frame.
 */
export class AttributeWatcher {
  readonly #observer = new MutationObserver((records) => this.#changed(records));
  #observed = new WeakSet<Element>();
  readonly #runs = new WeakMap<Node, Map<string | null, { length: number; lastAt: number }>>();
  readonly #heldBack = new Set<Node>();
  #cancelCheck?: Cancel;

  constructor(
    private readonly clock: Clock,
    private readonly report: (nodes: Node[]) => void,
  ) {}

  observe(elements: Element[]): void {
    for (const element of elements) {
      if (!this.#observed.has(element)) this.#observer.observe(element, { attributes: true });
      this.#observed.add(element);
    }
  }

  disconnect(): void {
    this.#observer.disconnect();
    this.#observed = new WeakSet();
  }

  #changed(records: MutationRecord[]): void {
    const now = this.clock.now();
    const due: Node[] = [];
    for (const { target, attributeName } of records) {
      const runs = this.#runs.get(target) ?? new Map<string | null, { length: number; lastAt: number }>();
      const last = runs.get(attributeName);
      // Several writes in one go count as one.
      const length = !last || now - last.lastAt > PAUSE_MS ? 1 : last.length + Number(now > last.lastAt);
      this.#runs.set(target, runs.set(attributeName, { length, lastAt: now }));
      if (length <= RUN || length % LONGEST_RUN === 0) due.push(target);
      else this.#holdBack(target);
    }
    if (due.length) this.report(due);
  }

  #holdBack(node: Node): void {
    this.#heldBack.add(node);
    this.#cancelCheck ??= this.clock.after(PAUSE_MS, this.#check);
  }

  readonly #check = (): void => {
    const now = this.clock.now();
    const isAtRest = (node: Node): boolean =>
      [...this.#runs.get(node)!.values()].every(({ lastAt }) => now - lastAt >= PAUSE_MS);
    const stopped = [...this.#heldBack].filter(isAtRest);
    for (const node of stopped) this.#heldBack.delete(node);
    this.#cancelCheck = this.#heldBack.size ? this.clock.after(PAUSE_MS, this.#check) : undefined;
    if (stopped.length) this.report(stopped);
  };
}
