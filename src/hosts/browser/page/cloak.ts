import type { Steps } from '../runtime/scheduler.js';
import type { SetState } from './parts.js';

/** Moves the child's own picture out of its box, and leaves all else about the child as it is. */
export const PICTURE_AWAY = { objectPosition: '-100000px 0px' };

export const isAway = (style: CSSStyleDeclaration): boolean =>
  style.objectPosition === PICTURE_AWAY.objectPosition;

const seen = new WeakSet<Element>();

/** A picture that the visitor has seen is not taken away again. Call before its element starts, as that restarts the cloak. */
export function noteSeen(children: Iterable<Element>): void {
  for (const child of children)
    if ((child as HTMLImageElement).naturalWidth !== 0 && !isAway(getComputedStyle(child))) seen.add(child);
}

/** Takes over from cloak.css, whose animation would run out, and hides the author's `object-position` meanwhile. */
export class Cloak {
  /** The child's picture is held back. Nothing until the page has been asked. */
  holds?: boolean;

  constructor(
    private readonly child: HTMLElement,
    private readonly setState: SetState,
  ) {}

  *takeOver(): Steps {
    if (this.holds !== undefined) return;
    this.holds =
      !seen.has(this.child) && Boolean(getComputedStyle(this.child).getPropertyValue('--retro-cloaking'));
    yield;
    this.setState('uncloaked', true);
    yield;
  }

  lift(): void {
    this.holds &&= false;
  }

  dispose(): void {
    this.setState('uncloaked', false);
  }
}
