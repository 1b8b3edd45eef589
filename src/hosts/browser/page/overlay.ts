import type { Steps } from '../runtime/scheduler.js';
import { Aligner } from './aligner.js';
import { anchorOf, itemsOver } from './boxless-host.js';
import { hasBackground, isColored, readProperties, type ChildStyle } from './child-style.js';
import { StyleOverride } from './style-override.js';

/** What scripts, states and animations most often change. These are compared in every frame. */
const LIVELY =
  'transform translate rotate scale opacity filter clip-path visibility z-index object-fit'.split(' ');
/** Styles that the frame must share with the child to lie exactly where it does, and to look as it does. */
const MIRRORED = [
  ...LIVELY,
  ...'padding border-radius corner-shape transform-origin transform-box backface-visibility mix-blend-mode zoom'.split(
    ' ',
  ),
  ...['image', 'position', 'size', 'repeat', 'origin', 'clip', 'mode', 'composite'].map(
    (part) => `mask-${part}`,
  ),
];
/** What the child draws for itself, unless it is veiled. */
const DECORATION = 'box-shadow outline-style outline-width outline-color outline-offset'.split(' ');

export interface OverlayNeeds {
  style: ChildStyle;
  /** The child and its ancestors. */
  chain: Element[];
  /** The child has `opacity: 0`, so the frame draws its decoration too. */
  veiled: boolean;
  /** An author's `!important` keeps the child's picture or background in the way, so the frame lies over it. */
  covering: boolean;
  /** It is followed in every frame. */
  followed: boolean;
}

/** The frame then paints it, and the border too, which it could otherwise cover. */
const paintsBackground = ({ background }: ChildStyle): boolean =>
  background['background-image'] !== 'none' || isColored(background['background-color']);

/**
 * Shows the output canvas exactly behind the child, which still draws its border, shadow, focus ring, controls and
 * captions on top.
 *
 * The `pin` is a float of no size, so it takes no room, scrolls and is clipped with the child, and paints at the
 * child's own level. The `frame` inside it copies the child's box and is pushed into place by its margins.
 */
export class Overlay {
  readonly #aligner: Aligner;
  /** For the host or its container, items over the child, and elements between the two, such as a player. */
  readonly #overrides = new Map<Element, StyleOverride>();
  #lively = '';

  constructor(
    private readonly host: HTMLElement,
    private readonly child: HTMLElement,
    private readonly frame: HTMLElement,
  ) {
    this.#aligner = new Aligner(child, frame);
  }

  /** @param chain the child and its ancestors */
  canShow(chain: Element[]): boolean {
    if (anchorOf(chain.slice(chain.indexOf(this.host))) === 'impossible') return false;
    // An `#id` in the page means nothing inside a shadow tree.
    const { maskImage, clipPath, filter } = getComputedStyle(this.child);
    const page = this.child.ownerDocument.URL.split('#')[0];
    return !(maskImage + clipPath + filter).replaceAll(page, '').includes('url("#');
  }

  /** The child looks different than when the frame was last styled. */
  get isOutdated(): boolean {
    return this.#readLively() !== this.#lively;
  }

  /** Styles the frame. Call while nothing of ours is set on the host. Returns what the child needs for it. */
  *show({ style, chain, veiled, covering, followed }: OverlayNeeds): Generator<void, Keyframe> {
    const { host, child, frame } = this;
    const computed = getComputedStyle(child);
    const outside = chain.slice(chain.indexOf(host)).map((element) => getComputedStyle(element));
    // In a flex or grid container a float would be an item. An inline ancestor would paint its background over one.
    const isItem = /flex|grid/.test(outside.find(({ display }) => display !== 'contents')!.display);
    const block = outside.findIndex(({ display }) => !/^(inline|contents)$/.test(display));
    const isPositioned =
      isItem || outside.slice(0, block).some((box) => box.display === 'inline' && hasBackground(box));
    const isOutOfFlow = style.position === 'absolute' || style.position === 'fixed';
    const isBoxless = isItem && outside[0].display === 'contents';
    const anchor = isBoxless
      ? anchorOf(chain.slice(chain.indexOf(host)))
      : isItem && outside[0].position === 'static' && host;
    const raised = isBoxless && style.position === 'static' ? itemsOver(host, child) : [];
    const hasOwnBackground = paintsBackground(style);
    const declarations = {
      ...readProperties(computed, [...MIRRORED, ...(veiled ? DECORATION : [])]),
      ...style.background,
      width: `${style.box.width}px`,
      height: `${style.box.height}px`,
      opacity: style.opacity,
      position: isOutOfFlow
        ? style.position
        : style.position === 'static' && !covering && !isPositioned
          ? ''
          : 'relative',
      // Border widths are rounded down to device pixels, and their computed text may be a hair short.
      'border-width': computed.borderWidth.replace(/[\d.]+/g, (width) =>
        String(Number(width) && Number(width) + 0.001),
      ),
      ...((veiled || hasOwnBackground) && {
        'border-style': computed.borderStyle,
        'border-color': style.borderColor,
      }),
      // A stacking context lifts the child above plain content, and the frame must rise with it.
      isolation: computed.isolation === 'isolate' || computed.willChange !== 'auto' ? 'isolate' : '',
      ...(covering && { 'z-index': String((Number(computed.zIndex) || 0) + 1) }),
    };
    const pin = {
      display: 'block',
      // An absolute pin would hide the child's containing block from an absolute frame, so that frame is the pin.
      ...(isItem && (isOutOfFlow ? { display: 'contents' } : { position: 'absolute' })),
      // A frame that is left behind must not widen the page.
      ...(!followed && { contain: 'size layout' }),
      ...(outside[0].perspective !== 'none' && { 'transform-style': 'preserve-3d' }),
    };
    yield;
    setDeclarations(frame, declarations);
    setDeclarations(frame.parentElement!, pin);
    this.#aligner.restore();
    if (anchor && anchor !== 'impossible' && !isOutOfFlow)
      this.#override(anchor).set({ position: 'relative' });
    for (const item of raised) this.#override(item).set({ zIndex: 0 });
    for (const wrapper of chain.slice(1, chain.indexOf(host)))
      if (host.contains(wrapper) && wrapper.localName !== 'picture')
        this.#override(wrapper).set({ backgroundColor: 'transparent' });
    return {
      ...(hasOwnBackground && {
        backgroundColor: 'transparent',
        backgroundImage: 'none',
        borderColor: 'transparent',
      }),
      ...(veiled && { opacity: 0 }),
      ...(isPositioned && style.position === 'static' && { position: 'relative', inset: 'auto' }),
    };
  }

  *follow(): Steps {
    this.#lively = this.#readLively();
    yield* this.#aligner.align();
  }

  /** Takes our styles off all but the child. */
  lift(): void {
    for (const override of this.#overrides.values()) override.set();
  }

  hide(): void {
    this.lift();
    this.frame.style.cssText = this.frame.parentElement!.style.cssText = '';
  }

  dispose(): void {
    for (const override of this.#overrides.values()) override.remove();
    this.hide();
  }

  #override(element: Element): StyleOverride {
    if (!this.#overrides.has(element)) this.#overrides.set(element, new StyleOverride(element));
    return this.#overrides.get(element)!;
  }

  #readLively(): string {
    const style = getComputedStyle(this.child);
    return LIVELY.map((property) => style.getPropertyValue(property)).join();
  }
}

function setDeclarations({ style }: HTMLElement, declarations: Record<string, string>): void {
  style.cssText = '';
  for (const property in declarations) style.setProperty(property, declarations[property]);
}
