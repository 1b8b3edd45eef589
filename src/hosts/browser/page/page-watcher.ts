import type { Size } from '../../../core/util/size.js';
import { listen } from '../../../dom/events.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Steps } from '../runtime/scheduler.js';
import { AttributeWatcher } from './attribute-watcher.js';
import { StirWatcher } from './stir-watcher.js';
import { ViewportWatcher } from './viewport-watcher.js';

/** What the page tells the watch on one child. */
export interface Watched {
  readonly child: HTMLElement;
  /** The child and its ancestors. */
  readonly chain: Element[];
  readonly listener: { restyled(): void; printing(): void };
  sweep(): Steps;
  resized(contentBox: Size): void;
  setIntersecting(intersecting: boolean, early?: boolean): void;
  updateVisibility(): void;
}

/**
 * The observers and listeners that all elements of one document share. They go when the last element does.
 *
 * Only visible children hear of a change at once, so that its cost does not grow with the page. Each change also
 * leaves a stamp on its node, by which the others find out when they come into view.
 */
export class PageWatcher {
  /** Nested elements may share a child. */
  readonly #watches = new Map<Element, Watched[]>();
  readonly #visible = new Set<Watched>();
  /** Off the viewport's observer, until something changes. */
  readonly #asleep = new Set<Watched>();
  readonly #resizeObserved = new WeakSet<Element>();
  readonly #stamps = new WeakMap<EventTarget, number>();
  readonly #resizes: ResizeObserver;
  readonly #viewport: ViewportWatcher;
  readonly #sheets = new MutationObserver(() => this.#changed([this.document]));
  readonly #attributes: AttributeWatcher;
  readonly stirs: StirWatcher;
  #listening?: AbortController;
  #hovered: EventTarget[] = [];
  lastStamp = 0;
  printing = false;

  constructor(
    private readonly document: Document,
    private readonly runtime: Runtime,
  ) {
    const view = document.defaultView!;
    const clock = runtime.clockFor(document);
    this.#attributes = new AttributeWatcher(clock, (nodes) => this.#changed(nodes));
    this.stirs = new StirWatcher(clock, () => {
      // In step, so that all share each pass of the browser's styling.
      let sweeps = [...this.#visible, ...this.#asleep].map((watch) => watch.sweep());
      while (sweeps.length) sweeps = sweeps.filter((sweep) => !sweep.next().done);
    });
    this.#resizes = new view.ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        for (const watch of this.#watches.get(target) ?? []) watch.resized(contentRect);
      // So that the picture is right before the same paint.
      this.#flush();
    });
    this.#viewport = new ViewportWatcher(view, clock, (child, near, early) => {
      for (const watch of this.#watches.get(child) ?? []) watch.setIntersecting(near, early);
    });
  }

  add(watch: Watched): void {
    const { child } = watch;
    if (!this.#watches.size) this.#start();
    this.#watches.set(child, [...(this.#watches.get(child) ?? []), watch]);
    this.#viewport.observe(child);
  }

  remove(watch: Watched): void {
    const { child } = watch;
    const others = this.#watches.get(child)!.filter((other) => other !== watch);
    for (const set of [this.#visible, this.#asleep]) set.delete(watch);
    if (others.length) return void this.#watches.set(child, others);
    this.#watches.delete(child);
    this.#resizes.unobserve(child);
    this.#resizeObserved.delete(child);
    this.#viewport.unobserve(child);
    if (this.#watches.size) return;
    this.#listening!.abort();
    this.#hovered = [];
    for (const observer of [this.#sheets, this.#attributes, this.stirs]) observer.disconnect();
  }

  /** Call when a child has new ancestors, or may have. */
  placed(child: Element, ancestors: Element[]): void {
    // Our own slot is restyled by us.
    this.#attributes.observe(ancestors.filter(({ localName }) => localName !== 'slot'));
    this.#viewport.moved(child);
  }

  setVisible(watch: Watched, visible: boolean): void {
    this.#visible[visible ? 'add' : 'delete'](watch);
    if (visible) this.observeSize(watch.child);
  }

  /** From when a child is first seen or measured. */
  observeSize(child: Element): void {
    if (this.#resizeObserved.has(child)) return;
    this.#resizeObserved.add(child);
    // Not at once: inside another resize callback, the browser would report a loop.
    this.runtime.clock.soon(() => this.#resizeObserved.has(child) && this.#resizes.observe(child));
  }

  /** Returns false where another element still needs its child observed. */
  putToSleep(watch: Watched): boolean {
    if (this.#watches.get(watch.child)!.length > 1) return false;
    this.#asleep.add(watch);
    this.#viewport.unobserve(watch.child);
    return true;
  }

  /** Returns whether it was asleep. */
  rouse(watch: Watched): boolean {
    const wasAsleep = this.#asleep.delete(watch);
    if (wasAsleep) this.#viewport.observe(watch.child);
    return wasAsleep;
  }

  /** Whether the document, or any of these elements, has changed since a stamp. */
  changedSince(stamp: number, elements: Element[]): boolean {
    const isNewer = (node: EventTarget): boolean => this.#stamps.get(node)! > stamp;
    return isNewer(this.document) || elements.some(isNewer);
  }

  #changed(nodes: EventTarget[]): void {
    this.#viewport.rearranged();
    this.#stamp(nodes);
  }

  #stamp(nodes: EventTarget[]): void {
    const before = this.lastStamp++;
    for (const node of nodes) this.#stamps.set(node, this.lastStamp);
    for (const watch of this.#asleep) if (this.changedSince(before, watch.chain)) this.rouse(watch);
    for (const watch of this.#visible) if (this.changedSince(before, watch.chain)) watch.listener.restyled();
  }

  #flush(): void {
    this.runtime.scheduler.flushWindow(this.runtime.clockFor(this.document));
  }

  #start(): void {
    const { document } = this;
    const view = document.defaultView!;
    const { signal } = (this.#listening = new AbortController());
    const everyWatch = (): Watched[] => [...this.#watches.values()].flat();
    const restyleAll = (): void => this.#changed([document]);
    const setPrinting = (printing: boolean): void => {
      this.printing = printing;
      if (!printing) return restyleAll();
      for (const { listener } of everyWatch()) listener.printing();
      this.#flush();
    };
    const onDocument = (types: string, listener: (event: Event) => void): void =>
      listen(document, types, listener, signal, true);

    this.#sheets.observe(document.head ?? document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    listen(view, 'resize', restyleAll, signal);
    // On a page with a canvas, Chromium says that the medium is not print, after `beforeprint` and before its layout.
    let isAnnounced = false;
    listen(
      view,
      'beforeprint afterprint',
      ({ type }) => setPrinting((isAnnounced = type === 'beforeprint')),
      signal,
    );
    listen(
      view.matchMedia('print'),
      'change',
      (event) => setPrinting(isAnnounced || (event as MediaQueryListEvent).matches),
      signal,
    );
    listen(view.matchMedia('(prefers-color-scheme: dark)'), 'change', restyleAll, signal);
    onDocument('fullscreenchange change', restyleAll);
    onDocument('visibilitychange', () => everyWatch().forEach((watch) => watch.updateVisibility()));
    onDocument('load', ({ target }) => /^(link|style)$/.test((target as Element).localName) && restyleAll());
    onDocument('pointerover pointerdown pointerup focusin focusout input toggle', () => this.stirs.stirred());
    listen(view, 'hashchange', () => this.stirs.stirred(), signal);
    onDocument('scroll', () => this.stirs.scrolled());
    onDocument('pointerover pointerout', (event) => this.#hover(event));
    onDocument('transitionrun animationstart', ({ target }) => this.#changed([target!]));
    // :focus-within and :active reach up the tree, but a rule that reaches the child from the root is unheard of.
    onDocument('focusin focusout pointerdown pointerup', (event) =>
      this.#changed(event.composedPath().slice(0, -4)),
    );
    this.#watchPixelRatio(view, signal, restyleAll);
  }

  #hover(event: Event): void {
    const leftPage = event.type === 'pointerout';
    if (leftPage && (event as PointerEvent).relatedTarget) return;
    const before = this.#hovered;
    const now = (this.#hovered = leftPage ? [] : event.composedPath());
    this.#stamp([...before, ...now].filter((target) => before.includes(target) !== now.includes(target)));
  }

  /** Moving to another monitor changes the ratio without a resize. */
  #watchPixelRatio(view: Window, signal: AbortSignal, onChange: () => void): void {
    const changed = (): void => {
      onChange();
      this.#watchPixelRatio(view, signal, onChange);
    };
    view
      .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
      .addEventListener('change', changed, { once: true, signal });
  }
}
