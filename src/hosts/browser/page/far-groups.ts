/** Children further than this many viewport heights from the viewport are put in groups. */
const FAR = 3;

/**
 * An IntersectionObserver costs each scrolled frame some microseconds for each target, however far away. So on a very
 * long page, neighbours that are far away are taken off it together, and one of them scouts for the rest.
 */
export class FarGroups {
  /** By scout. A group includes its scout. */
  readonly #groups = new Map<Element, Set<Element>>();
  readonly #scouts = new WeakMap<Element, Element>();
  readonly #approaches: IntersectionObserver;
  readonly #sizes: ResizeObserver;

  constructor(
    private readonly view: Window & typeof globalThis,
    private readonly observer: IntersectionObserver,
  ) {
    const margin = `${(FAR - 1) * 100}%`;
    this.#approaches = new view.IntersectionObserver(
      (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && this.release(target)),
      { root: view.document, rootMargin: margin, scrollMargin: margin },
    );
    // A scout that something clips is never said to approach.
    view.document.addEventListener('scrollend', () => this.#releaseNear(), true);
    // A scout that is hidden, as by a filter, would never approach.
    this.#sizes = new view.ResizeObserver((entries) =>
      entries.forEach(({ target }) => target.getClientRects().length || this.release(target)),
    );
  }

  /** Takes the observer's reports. Each group is a run of them that lies within one viewport height. */
  gather(entries: IntersectionObserverEntry[]): void {
    const { innerWidth, innerHeight } = this.view;
    let scout: { target: Element; top: number } | undefined;
    for (const { target, boundingClientRect: box } of entries) {
      const isFar = box.top > (FAR + 1) * innerHeight || box.bottom < -FAR * innerHeight;
      const isToOneSide = box.right < 0 || box.left > innerWidth;
      if (!isFar || isToOneSide || this.#scouts.has(target)) continue;
      if (!scout || Math.abs(box.top - scout.top) > innerHeight) {
        scout = { target, top: box.top };
        this.#groups.set(target, new Set());
        this.#approaches.observe(target);
        this.#sizes.observe(target);
      }
      this.#groups.get(scout.target)!.add(target);
      this.#scouts.set(target, scout.target);
      this.observer.unobserve(target);
    }
  }

  /** Puts the child's whole group back on the observer. */
  release(child: Element): void {
    const scout = this.#scouts.get(child);
    if (!scout) return;
    for (const member of this.#groups.get(scout)!) {
      this.#scouts.delete(member);
      this.observer.observe(member);
    }
    this.#groups.delete(scout);
    this.#approaches.unobserve(scout);
    this.#sizes.unobserve(scout);
  }

  #releaseNear(): void {
    for (const scout of [...this.#groups.keys()])
      if (Math.abs(scout.getBoundingClientRect().top) < FAR * this.view.innerHeight) this.release(scout);
  }

  /** For when the page may have been rearranged. Those that are still far are gathered again. */
  releaseAll(): void {
    for (const scout of [...this.#groups.keys()]) this.release(scout);
  }
}
