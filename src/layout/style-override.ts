/**
 * Styles an element without touching its attributes or any style sheet, in whichever tree it is: an animation
 * that has ended and fills forwards. It also starts none of the author's transitions.
 */
export class StyleOverride {
  #animation?: Animation;
  #key = '';

  constructor(private readonly element: Element) {}

  set(styles?: Keyframe): void {
    const key = styles ? JSON.stringify(styles) : '';
    if (key === this.#key && this.#animation?.playState !== 'idle') return;
    this.#key = key;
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
      if (this.#animation)
        this.#animation.oncancel = () =>
          this.set(this.#key ? (JSON.parse(this.#key) as Keyframe) : undefined);
    }
  }

  remove(): void {
    this.#key = '';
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
