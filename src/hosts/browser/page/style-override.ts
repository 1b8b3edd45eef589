import { isEqual } from '../../../core/util/equal.js';
import { hasQuirk } from '../../../dom/quirks.js';

/**
 * Styles an element without touching its attributes or any style sheet, in whichever tree it is: an animation
 * that has ended and fills forwards. It also starts none of the author's transitions.
 */
export class StyleOverride {
  #animation?: Animation;
  #styles?: Keyframe;

  constructor(private readonly element: Element) {}

  /** @param lasting these will stay for long, perhaps on thousands of elements */
  set(styles?: Keyframe, { lasting = false } = {}): void {
    if (isEqual(styles, this.#styles) && this.#animation?.playState !== 'idle') return;
    this.#styles = styles;
    // A new effect each time, as WebKit does not restyle when a finished one loses its keyframes.
    const effect = new KeyframeEffect(this.element, styles ? [styles, styles] : null, { fill: 'both' });
    const timeline =
      lasting && hasQuirk('visitsFinishedAnimations') ? null : this.element.ownerDocument.timeline;
    if (timeline && this.#animation?.timeline && this.#animation.playState === 'finished') {
      this.#animation.effect = effect;
      return;
    }
    this.#discardAnimation();
    if (!styles) return;
    const animation = (this.#animation = new Animation(effect, timeline));
    animation.persist();
    animation.finish();
    // Page code that cancels every animation does not mean this one.
    animation.oncancel = () => this.set(this.#styles);
  }

  /** Takes the styles off until the returned function is called. */
  setAside(): () => void {
    const effect = this.#animation?.effect as KeyframeEffect | undefined;
    if (!effect) return () => {};
    effect.target = null;
    return () => (effect.target = this.element);
  }

  remove(): void {
    this.#styles = undefined;
    this.#discardAnimation();
  }

  #discardAnimation(): void {
    if (!this.#animation) return;
    this.#animation.oncancel = null;
    this.#animation.cancel();
    // WebKit keeps an animation, and so its element, for as long as it has a timeline.
    this.#animation.timeline = null;
    this.#animation = undefined;
  }
}
