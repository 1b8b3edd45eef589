import type { Box } from '../../../core/picture/geometry.js';
import { isEqual } from '../../../core/util/equal.js';
import { hasQuirk } from '../../../dom/quirks.js';
import type { Result } from '../runtime/output.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Steps } from '../runtime/scheduler.js';
import { Background, REST_MS } from './background.js';
import { isColored, readChildStyle, type ChildStyle } from './child-style.js';
import { isAway, PICTURE_AWAY } from './cloak.js';
import { Overlay } from './overlay.js';
import { isOutputStyled, type Parts } from './parts.js';
import { StyleOverride } from './style-override.js';
import type { Watch } from './watch.js';

/** What is to be shown. Without a result, that is the child as it was. */
export interface Showing {
  result?: Result;
  /** It is moving, or may at any time. */
  isLive: boolean;
  /** The author asks for the overlay. */
  keepsOverlay: boolean;
  /** The child must be hidden with `opacity: 0`, which would hide a background too. */
  veiled: boolean;
  /** Without a result, the child's picture is held back. */
  cloaked?: boolean;
}

/** Puts a result where the child's picture was: on the overlay at first, and as the child's background at rest. */
export class Placement {
  mode: 'original' | 'overlay' | 'background' = 'original';
  readonly #overlay: Overlay;
  readonly #override: StyleOverride;
  /** A new object for each reading. `usable` is what the page allowed then, less what proved not to hold. */
  #page?: { style: ChildStyle; usable: { overlay: boolean; background: boolean } };
  #background?: Background;
  /** All that the styles now in place were worked out from. */
  #applied?: unknown[];

  constructor(
    private readonly runtime: Runtime,
    private readonly host: HTMLElement,
    private readonly parts: Parts,
    private readonly watch: Watch,
    private readonly wake: () => void,
  ) {
    this.#overlay = new Overlay(host, watch.child, parts.frame);
    this.#override = new StyleOverride(watch.child);
  }

  get box(): Box | undefined {
    return this.#page?.style.box;
  }

  /** The overlay is on screen, and so follows the child in every frame. */
  get isFollowing(): boolean {
    return this.mode === 'overlay' && this.watch.onScreen;
  }

  get isOutdated(): boolean {
    return this.isFollowing && this.#overlay.isOutdated;
  }

  /** The child, or a player around it, fills the screen without the host. */
  get isFullscreenAlone(): boolean {
    const { chain } = this.watch;
    const inFullscreen = this.host.ownerDocument.fullscreenElement;
    return (
      !!inFullscreen &&
      chain.slice(0, chain.indexOf(this.host)).some((element) => element.matches(':fullscreen'))
    );
  }

  /** Reads the author's styles. `place` must follow before the next paint. */
  *read(): Steps {
    const { child, printing } = this.watch;
    // A background is printed as it is, unless the print styles take backgrounds away.
    if (printing && this.mode === 'background' && this.#background!.holdsIn(getComputedStyle(child))) return;
    yield;
    // The author's own values show only while ours are lifted.
    this.#lift();
    this.#applied = undefined;
    yield;
    const style = readChildStyle(child);
    this.watch.measured();
    this.#page = style && {
      style,
      usable: {
        overlay: !this.#isOutOfSight && this.#overlay.canShow(this.watch.chain),
        // Checking for styles on the output is slow, so it is left out until there is a background to show.
        background:
          style.background['background-image'] === 'none' &&
          !(this.#background && isOutputStyled(this.parts)),
      },
    };
  }

  /** Says whether `read` might find anything new. For a picture at rest, this costs far less. */
  *mayBeRestyled(): Generator<void, boolean> {
    if (this.mode !== 'background') return true;
    const restore = this.#override.setAside();
    yield;
    const style = readChildStyle(this.watch.child);
    yield;
    restore();
    return !isEqual(style, this.#page?.style);
  }

  *place(showing: Showing): Steps {
    this.#prepareBackground(showing);
    const inputs = (): unknown[] => [
      Boolean(showing.result),
      showing.veiled,
      showing.cloaked,
      this.#offeredBackground?.state,
      // An overlay that is being followed gets other styles. A background is the same either way.
      this.mode === 'overlay' && this.watch.onScreen && !this.watch.printing,
    ];
    const changes = !isEqual(inputs(), this.#applied);
    if (changes) {
      yield* this.#apply(showing);
      this.#applied = inputs();
    }
    if (this.isFollowing || (changes && this.mode === 'overlay')) yield* this.#overlay.follow();
  }

  dispose(): void {
    this.#background?.dispose();
    this.#override.remove();
    this.#overlay.dispose();
  }

  /** The page is being laid out where the overlay cannot follow. */
  get #isOutOfSight(): boolean {
    return this.watch.printing && hasQuirk('printsUnseenCopy');
  }

  /** The background, if it has an image and the page allows it. */
  get #offeredBackground(): Background | undefined {
    return this.#page?.usable.background && this.#background?.state !== 'preparing'
      ? this.#background
      : undefined;
  }

  #prepareBackground({ result, isLive, keepsOverlay, veiled }: Showing): void {
    const resting = keepsOverlay || veiled || (isLive && !this.#isOutOfSight) ? undefined : result;
    if (this.#background?.result !== resting) {
      this.#background?.dispose();
      this.#background = undefined;
    }
    if (!resting || !this.#page?.usable.background) return;
    const restMs = this.#page.usable.overlay ? REST_MS : 0;
    this.#background ??= new Background(this.runtime, this.host.ownerDocument, resting, restMs, this.wake);
    if (this.#isOutOfSight) this.#background.hurry();
  }

  *#apply({ result, veiled, cloaked }: Showing): Steps {
    const { child, chain, onScreen, printing } = this.watch;
    const page = result && this.#page;
    const computed = getComputedStyle(child);

    if (page && this.#offeredBackground?.state === 'loading')
      page.usable.background = !isOutputStyled(this.parts);
    let background = page && this.#offeredBackground;
    yield;
    if (page && background?.state === 'ready') {
      this.#override.set({ ...PICTURE_AWAY, ...background.stylesFor(page.style) }, { lasting: true });
      yield;
      page.usable.background = isAway(computed) && background.holdsIn(computed);
      yield;
      if (page.usable.background) return this.#leaveOverlay('background');
      background = undefined;
    }
    const loading = page && background?.stylesFor(page.style);
    if (!page?.usable.overlay) {
      this.#lift();
      this.#override.set(cloaked ? PICTURE_AWAY : loading, { lasting: cloaked });
      return this.#leaveOverlay('original');
    }

    this.mode = 'overlay';
    for (const covering of [false, true]) {
      this.#overlay.lift();
      yield;
      const needs = { style: page.style, chain, veiled, covering, followed: onScreen && !printing };
      const styles = yield* this.#overlay.show(needs);
      this.#override.set({ ...PICTURE_AWAY, ...styles, ...loading });
      yield;
      const isClear =
        !isColored(computed.backgroundColor) && /^(none|url\("blob:)/.test(computed.backgroundImage);
      if (covering || (isAway(computed) && isClear)) return;
      yield;
    }
  }

  #lift(): void {
    this.#override.set();
    // A change of what the child inherits from the slot has it styled afresh.
    const { style } = this.parts.slot;
    if (hasQuirk('mistakesAnimatedStyles') && !style.removeProperty('--retro-restyle'))
      style.setProperty('--retro-restyle', '1');
  }

  #leaveOverlay(mode: 'original' | 'background'): void {
    if (this.mode === 'overlay') this.#overlay.hide();
    this.mode = mode;
  }
}
