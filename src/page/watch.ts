import type { Runtime } from '../runtime/runtime.js';
import { listen } from '../util/events.js';
import type { Size } from '../util/size.js';
import { animatedProperties } from './animations.js';
import { PageWatcher } from './page-watcher.js';
import { ancestorsOf } from './tree.js';

export interface PageListener {
  /** Any of the child's styles may have changed. */
  restyled(): void;
  resized(contentBox: Size): void;
  visibilityChanged(): void;
  /** It has just been put in view, and the next frame may be some way off. */
  arrived(): void;
  printing(): void;
}

/** `options` if custom properties are animated, `style` if only the child's own style or what it inherits is. */
export type Animated = 'options' | 'style';

/** The browser applies a child's other properties to a background, and the overlay follows them in every frame. */
const READ_FROM_CHILD = /^(--|object|background|border|padding|mask|outline|box|opacity)/;

/** Notices what may change one child's styles, or whether it can be seen. */
export class Watch {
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
  /** Asking the child costs by the number of pictures on the page, as each has an animation of ours. */
  #childMayAnimate = true;

  constructor(
    runtime: Runtime,
    readonly child: HTMLElement,
    readonly listener: PageListener,
  ) {
    this.#page = runtime.sharedIn(child.ownerDocument, PageWatcher);
    this.#page.add(this);
    this.#lastSeen = this.#page.lastStamp;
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
    this.#page.watchAttributesOf(ancestors);
  }

  setIntersecting(intersecting: boolean): void {
    this.#intersecting = intersecting;
    this.updateVisibility();
  }

  startEarly(): void {
    this.setIntersecting(true);
    if (this.visible) this.listener.arrived();
  }

  setKeptAwake(keptAwake: boolean): void {
    this.#keptAwake = keptAwake;
    this.updateVisibility();
  }

  updateVisibility(): void {
    const page = this.#page;
    const visible = this.onScreen || this.#keptAwake;
    if (visible !== this.visible) {
      page.setVisible(this, (this.visible = visible));
      if (visible) this.followAncestors();
      if (visible && page.changedSince(this.#lastSeen, this.chain)) this.listener.restyled();
      this.#lastSeen = page.lastStamp;
    }
    this.listener.visibilityChanged();
  }

  dispose(): void {
    this.#listening.abort();
    this.#attributes.disconnect();
    this.#page.remove(this);
  }
}
