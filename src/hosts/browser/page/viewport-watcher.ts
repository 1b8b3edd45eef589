import type { Cancel, Clock } from '../../../dom/clock.js';
import type { FarGroups } from './far-groups.js';

/** Drawing starts this far outside the viewport, so that scrolling does not show the original first. */
const MARGIN = '100px';
/** With more children than this, it pays to observe the far ones in groups. */
const LONG_PAGE = 300;
const REGROUP_AFTER_MS = 200;

/** By its box alone, so something may still clip it. */
export function isInViewport(child: Element): boolean {
  const { innerWidth, innerHeight } = child.ownerDocument.defaultView!;
  const [box] = child.getClientRects();
  return box?.bottom >= 0 && box.top <= innerHeight && box.right >= 0 && box.left <= innerWidth;
}

/** Tells which children are in or near the viewport. */
export class ViewportWatcher {
  readonly #observer: IntersectionObserver;
  readonly #children = new Set<Element>();
  /** Those of which the observer has yet to report. */
  readonly #newcomers = new Set<Element>();
  #askedForGroups = false;
  #groups?: FarGroups;
  #cancelRegroup?: Cancel;

  /** @param report `early` says that the observer has yet to confirm it */
  constructor(
    private readonly view: Window & typeof globalThis,
    private readonly clock: Clock,
    private readonly report: (child: Element, near: boolean, early?: boolean) => void,
  ) {
    this.#observer = new view.IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          this.#newcomers.delete(target);
          report(target, isIntersecting);
        }
        this.#groups?.gather(entries.filter(({ target }) => this.#children.has(target)));
      },
      { rootMargin: MARGIN, scrollMargin: MARGIN },
    );
  }

  /** It is reported even if it was observed before. */
  observe(child: Element): void {
    this.unobserve(child);
    this.#observer.observe(child);
    if (!this.#newcomers.size) this.clock.soon(() => this.#greetNewcomers());
    for (const set of [this.#children, this.#newcomers]) set.add(child);
    if (this.#children.size <= LONG_PAGE || this.#askedForGroups) return;
    this.#askedForGroups = true;
    // If it does not load, scrolling only costs more.
    import('./far-groups.js').then(
      ({ FarGroups }) => {
        this.#groups = new FarGroups(this.view, this.#observer);
        this.#observer.disconnect();
        for (const known of this.#children) this.#observer.observe(known);
      },
      () => {},
    );
  }

  unobserve(child: Element): void {
    this.moved(child);
    this.#observer.unobserve(child);
    for (const set of [this.#children, this.#newcomers]) set.delete(child);
  }

  moved(child: Element): void {
    this.#groups?.release(child);
  }

  /** Something happened that may have moved any of them. */
  rearranged(): void {
    this.#cancelRegroup?.();
    if (this.#groups)
      this.#cancelRegroup = this.clock.after(REGROUP_AFTER_MS, () => this.#groups!.releaseAll());
  }

  /** The observer takes two frames to report, and a first picture need not wait for those. */
  #greetNewcomers(): void {
    for (const child of this.#newcomers) if (isInViewport(child)) this.report(child, true, true);
    this.#newcomers.clear();
  }
}
