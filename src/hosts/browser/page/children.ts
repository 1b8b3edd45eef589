import type { Drawable } from '../../../dom/drawable.js';
import { findSlotted } from './tree.js';

const IN_SIGHT = 7;

/** Having a box counts for most, so a picture that is about to fade in beats its placeholder. */
function prominenceOf(child: Drawable, isVeiled: boolean): number {
  const { visibility, opacity } = getComputedStyle(child);
  const hasBox = child.offsetWidth * child.offsetHeight > 1 && visibility === 'visible';
  const isStandIn = child.matches('[aria-hidden=true], [role=presentation], [role=none]');
  return 4 * Number(hasBox) + 2 * Number(!isStandIn) + Number(isVeiled || opacity !== '0');
}

/** The media inside an element. Sites add placeholders, spare canvases, and a picture for each colour scheme. */
export class Children {
  readonly #observer: MutationObserver;
  #all: Drawable[] = [];
  #hasWarned = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly slot: HTMLSlotElement,
    private readonly tag: string,
    onChange: () => void,
  ) {
    this.#observer = new MutationObserver(onChange);
    slot.addEventListener('slotchange', onChange);
  }

  get areSeveral(): boolean {
    return this.#all.length > 1;
  }

  find(): void {
    this.stop();
    this.#all = findSlotted(this.slot, this.tag);
    for (const element of this.slot.assignedElements({ flatten: true }))
      this.#observer.observe(element, { childList: true, subtree: true });
    if (this.areSeveral) for (const child of this.#all) this.#observer.observe(child, { attributes: true });
  }

  /**
   * The first of those that the visitor sees best.
   * @param veiled the one that we gave `opacity: 0`
   */
  choose(veiled?: Drawable): Drawable | undefined {
    if (!this.areSeveral) return this.#all[0];
    const ranks = this.#all.map((child) => prominenceOf(child, child === veiled));
    if (!this.#hasWarned && ranks.filter((rank) => rank === IN_SIGHT).length > 1) {
      this.#hasWarned = true;
      const tag = `<${this.host.localName}>`;
      console.warn(
        `${tag} draws only the first <${this.tag}> inside it. Give each its own ${tag}.`,
        this.host,
      );
    }
    return this.#all[ranks.indexOf(Math.max(...ranks))];
  }

  stop(): void {
    this.#observer.disconnect();
    this.#all = [];
  }
}
