import { isEqual } from '../util/equal.js';

/**
 * Styles an element without touching its attributes or any style sheet, in whichever tree it is: an animation
 * that has ended and fills forwards. It also starts none of the author's transitions.
 */
export class StyleOverride {
  #animation?: Animation;
  #styles?: Keyframe;

  constructor(private readonly element: Element) {}

  set(styles?: Keyframe): void {
    if (isEqual(styles, this.#styles) && this.#animation?.playState !== 'idle') return;
    this.#styles = styles;
    const keyframes = styles ? [styles, styles] : null;
    if (this.#animation?.playState === 'finished') {
      // A new effect, as WebKit does not restyle when a finished one loses its keyframes.
      this.#animation.effect = new KeyframeEffect(this.element, keyframes, { fill: 'both' });
    } else {
      this.#discardAnimation();
      this.#animation = styles && this.element.animate(keyframes, { fill: 'both' });
      this.#animation?.persist();
      this.#animation?.finish();
      // Page code that cancels every animation does not mean this one.
      if (this.#animation) this.#animation.oncancel = () => this.set(this.#styles);
    }
  }

  remove(): void {
    this.#styles = undefined;
    this.#discardAnimation();
  }

  #discardAnimation(): void {
    if (!this.#animation) return;
    this.#animation.cancel();
    // WebKit keeps an animation, and so its element, for as long as it has a timeline.
    this.#animation.timeline = null;
    this.#animation = undefined;
  }
}
