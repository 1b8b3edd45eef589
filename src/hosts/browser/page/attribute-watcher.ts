import type { Clock } from '../../../dom/clock.js';

/** An attribute that changes again within this time is being animated by a script. */
const PAUSE_MS = 80;
/** It then goes unobserved for as long as it has been changing, but at most this long. */
const LONGEST_MUTE_MS = 500;

/**
 * Reports the elements whose attributes change, as any of those may restyle a child. One that a script animates is
 * reported as it starts and as it stops: a scroll position on `<body>` must not have every picture read in each frame.
 * Meanwhile the `StirWatcher` has those in view read.
 */
export class AttributeWatcher {
  readonly #observer = new MutationObserver((records) => this.#changed(records));
  #observed = new WeakSet<Node>();
  /** When each attribute of a node last changed. */
  readonly #times = new WeakMap<Node, Record<string, number>>();
  readonly #animated = new WeakSet<Node>();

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
      const times = this.#times.get(target) ?? {};
      const isRepeat = now - times[attributeName!] < PAUSE_MS;
      this.#times.set(target, Object.assign(times, { [attributeName!]: now }));
      if (!isRepeat) due.push(target);
      else if (!due.includes(target) && !this.#animated.has(target))
        void this.#waitOut(target, attributeName!, times);
    }
    if (due.length) this.report(due);
  }

  /** Even to be told of a change in every frame costs about half of what the frame itself does. */
  async #waitOut(node: Node, attribute: string, times: Record<string, number>): Promise<void> {
    const { clock } = this;
    const listenFor = (ms: number, attributeFilter?: string[]): Promise<void> => {
      if (this.#observed.has(node)) this.#observer.observe(node, { attributes: true, attributeFilter });
      return new Promise((resolve) => clock.after(ms, resolve));
    };
    this.#animated.add(node);
    for (const start = clock.now(); ;) {
      await listenFor(Math.min(clock.now() - start, LONGEST_MUTE_MS), attribute === 'class' ? [] : ['class']);
      // So that a change from here on counts as a repeat.
      const resumedAt = (times[attribute] = clock.now());
      await listenFor(PAUSE_MS);
      if (times[attribute] === resumedAt || !this.#observed.has(node)) break;
    }
    this.#animated.delete(node);
    this.report([node]);
  }
}
