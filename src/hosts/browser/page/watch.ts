import type { Size } from '../../../core/util/size.js';
import { listen } from '../../../dom/events.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Steps } from '../runtime/scheduler.js';
import { animatedProperties } from './animations.js';
import { PageWatcher, type Watched } from './page-watcher.js';
import { ancestorsOf } from './tree.js';
import { isInViewport } from './viewport-watcher.js';

export interface PageListener {
  /** Any of the child's styles may have changed. */
  restyled(): void;
  /** Something changed elsewhere on the page, which seldom restyles the child. */
  checkStyles(): Steps;
  differsFrom(contentBox: Size): boolean;
  visibilityChanged(): void;
  /** It has just been put in view, and the next frame may be some way off. */
  arrived(): void;
  printing(): void;
}

/** `options` if custom properties are animated, `style` if only the child's own style or what it inherits is. */
export type Animated = 'options' | 'style';

/** The browser applies a child's other properties to a background, and the overlay follows them in every frame. */
const READ_FROM_CHILD = /^(--|object|background|border|corner|padding|mask|outline|box|opacity)/;

/** Notices what may change one child's styles, or whether it can be seen. */
export class Watch implements Watched {
  /** The child and its ancestors. */
  chain: Element[] = [];
  /** On screen or near it, or kept awake. */
  visible = false;
  readonly #page: PageWatcher;
  readonly #listening = new AbortController();
  readonly #attributes = new MutationObserver(() => this.listener.restyled());
  #intersecting = false;
  #keptAwake = false;
  #lastSeen: number;
  #lastSwept: number;
  #leaveRoots?: () => void;
  /** Asking the child costs by the number of pictures on the page, as each has an animation of ours. */
  #childMayAnimate = true;

  constructor(
    runtime: Runtime,
    private readonly host: HTMLElement,
    readonly child: HTMLElement,
    readonly listener: PageListener,
  ) {
    this.#page = runtime.sharedIn(child.ownerDocument, PageWatcher);
    this.#page.add(this);
    this.#lastSeen = this.#page.lastStamp;
    this.#lastSwept = this.#page.stirs.count;
    this.followAncestors();
    this.#attributes.observe(child, { attributes: true });
    const onAnimation = (): void => {
      this.#childMayAnimate = true;
      listener.restyled();
    };
    // These do not leave a shadow tree, so the page does not hear them.
    listen(child, 'transitionrun animationstart', onAnimation, this.#listening.signal);
  }

  get onScreen(): boolean {
    return this.#intersecting && !this.child.ownerDocument.hidden;
  }

  get printing(): boolean {
    return this.#page.printing;
  }

  /** Something changed while it was out of view. */
  get #missedChange(): boolean {
    return this.#lastSeen < 0 || this.#page.changedSince(this.#lastSeen, this.chain);
  }

  /** What running animations keep changing, of all that the picture depends on. */
  get animated(): Animated | undefined {
    const passedDown = this.chain.slice(1).flatMap(animatedProperties);
    if (passedDown.some((property) => property.startsWith('--'))) return 'options';
    const own = this.#childMayAnimate ? animatedProperties(this.child) : [];
    this.#childMayAnimate = own.length > 0;
    return passedDown.includes('color') || own.some((property) => READ_FROM_CHILD.test(property))
      ? 'style'
      : undefined;
  }

  /** Call when the child may have moved in the tree. */
  followAncestors(): void {
    const ancestors = ancestorsOf(this.child);
    this.chain = [this.child, ...ancestors];
    this.#page.placed(this.child, ancestors);
    this.#leaveRoots?.();
    // Our own shadow tree changes as we draw.
    const roots = this.chain
      .map((element) => element.getRootNode())
      .filter((root) => root !== this.host.shadowRoot);
    this.#leaveRoots = this.#page.stirs.observe([...new Set(roots)]);
  }

  /** Has the child's styles checked if it is in view, and the page has stirred since. */
  *sweep(): Steps {
    const { count } = this.#page.stirs;
    if (this.#lastSwept === count || !(this.visible || isInViewport(this.child))) return;
    this.#lastSwept = count;
    yield;
    yield* this.listener.checkStyles();
  }

  setIntersecting(intersecting: boolean, early = false): void {
    this.#intersecting = intersecting;
    this.updateVisibility();
    if (early && this.visible) this.listener.arrived();
  }

  resized(contentBox: Size): void {
    if (!this.listener.differsFrom(contentBox)) return;
    // An overlay would stay on show for a child that has been hidden.
    if (this.visible || !contentBox.width) return this.listener.restyled();
    // It counts as changed when it next is in view.
    this.#lastSeen = -1;
    this.#page.rouse(this);
  }

  /** Call when its box has been read. */
  measured(): void {
    this.#page.observeSize(this.child);
  }

  /** For a picture that needs nothing as it scrolls in and out. It counts as out of view until something changes. */
  sleep(): void {
    if (this.#keptAwake || (!this.visible && this.#missedChange) || !this.#page.putToSleep(this)) return;
    this.#intersecting = false;
    this.#setVisible(false);
  }

  /** Call from within its frame. */
  rouse(): void {
    if (!this.#page.rouse(this)) return;
    this.#intersecting = isInViewport(this.child);
    this.#setVisible(this.onScreen || this.#keptAwake);
  }

  setKeptAwake(keptAwake: boolean): void {
    this.#keptAwake = keptAwake;
    this.updateVisibility();
  }

  updateVisibility(): void {
    this.#setVisible(this.onScreen || this.#keptAwake);
    this.listener.visibilityChanged();
  }

  dispose(): void {
    this.#listening.abort();
    this.#attributes.disconnect();
    this.#leaveRoots!();
    this.#page.remove(this);
  }

  #setVisible(visible: boolean): void {
    const page = this.#page;
    if (visible === this.visible) return;
    page.setVisible(this, (this.visible = visible));
    if (visible && this.#missedChange) this.listener.restyled();
    this.#lastSeen = page.lastStamp;
  }
}
