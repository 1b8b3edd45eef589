import type { Picture } from '../../../../core/picture/picture.js';
import type { Rect } from '../../../../core/util/size.js';
import { createContext2d, discard, reset, resize } from '../../../../dom/canvas.js';
import type { Cancel, Clock } from '../../../../dom/clock.js';
import { isInViewport } from '../../page/viewport-watcher.js';
import type { Demand } from '../../sources/source.js';
import { contentsOf, descendantsOf, slotOf } from './contents.js';
import { StandIn } from './stand-in.js';

/** https://developer.chrome.com/docs/web-platform/html-in-canvas */
interface DrawableCanvas extends HTMLCanvasElement {
  requestPaint(): void;
  updateElementGeometry(element: Element, options: { canvasTransform: DOMMatrix }): void;
}

interface DrawingContext extends CanvasRenderingContext2D {
  drawElementImage(element: Element, x: number, y: number): void;
}

/** Room for shadows and focus rings, in CSS pixels. */
const BLEED = 48;
const MOST_OVERFLOW = 2000;
const REACH_STEP = 200;
/** Paints that follow within this time are one moving picture. */
const PAUSE_MS = 200;

/** Where the host, its neighbours and all that is directly in it lie on screen. */
function placesAround(host: HTMLElement): number[] {
  const around = [host, host.parentElement, host.previousElementSibling, host.nextElementSibling];
  const boxes = [
    ...around.flatMap((element) => element?.getBoundingClientRect() ?? []),
    ...contentsOf(host).getClientRects(),
  ];
  return boxes.flatMap(({ x, y, width, height }) => [x, y, width, height]);
}

/** How far the children reach past one side of a box, in steps, so that the canvas seldom changes its size. */
function reachOf(box: Element, children: DOMRect[], side: 'left' | 'top'): number {
  const edge = box.getBoundingClientRect()[side];
  // What lies farther off is meant to be hidden.
  const reaches = children.map((child) => edge - child[side]).filter((reach) => reach < MOST_OVERFLOW);
  return Math.ceil(Math.max(0, ...reaches) / REACH_STEP) * REACH_STEP;
}

/** Moves the slot and keeps what is in it running, focused and scrolled. */
const move = (slot: Element, parent: ParentNode): void => parent.moveBefore(slot, null);

/**
 * Has the browser draw the host's children into a canvas, where they stay live. The canvas shows them as they are,
 * but for the part that a result covers. So what overflows stays plain, and nothing is blank while there is no result.
 */
export class Easel {
  static get isSupported(): boolean {
    return (
      'content' in HTMLCanvasElement.prototype && 'drawElementImage' in CanvasRenderingContext2D.prototype
    );
  }

  /** The children do not lie where they did. */
  readonly hasShifted: boolean;
  picture?: Picture;
  readonly #slot: HTMLSlotElement;
  readonly #standIn: StandIn;
  readonly #holder: HTMLElement;
  readonly #canvas: DrawableCanvas;
  readonly #sheet: HTMLElement;
  readonly #context: DrawingContext;
  /** The host's own box, without what overflows. */
  readonly #copy = createContext2d();
  readonly #resizes = new ResizeObserver(() => this.#layOutSoon());
  /** Where that lies in the canvas, in device pixels. */
  #box: Rect = { x: 0, y: 0, width: 1, height: 1 };
  #isCovered = false;
  #awaitsPaint = true;
  #awaitsLayout = false;
  #cancelRest?: Cancel;

  constructor(
    private readonly host: HTMLElement,
    private readonly wake: () => void,
    private readonly clock: Clock,
  ) {
    const root = host.shadowRoot!;
    const before = placesAround(host);
    const create = (tag: string, parent: ParentNode, css: string): HTMLElement => {
      const element = parent.appendChild(host.ownerDocument.createElement(tag));
      element.style.cssText = css;
      return element;
    };
    this.#slot = slotOf(host);
    this.#standIn = new StandIn(host);
    this.#holder = create(
      'div',
      root,
      'position: absolute; inset: 0; contain: size layout; pointer-events: none',
    );
    this.#canvas = create('canvas', this.#holder, 'position: absolute') as DrawableCanvas;
    this.#sheet = create('div', this.#canvas, 'position: relative');
    this.#canvas.role = 'none';
    this.#canvas.setAttribute('content', 'drawable');
    this.#sheet.setAttribute('drawable', '');
    this.#context = this.#canvas.getContext('2d') as DrawingContext;
    this.#canvas.addEventListener('paint', () => this.#paint());
    this.#sheet.append(this.#standIn.skin);
    root.append(this.#standIn.room);
    move(this.#slot, this.#standIn.flow);
    this.layOut();
    const after = placesAround(host);
    this.hasShifted =
      before.length !== after.length || before.some((place, at) => Math.abs(place - after[at]) > 0.5);
    // Not at once: inside another resize callback, the browser would report a loop.
    clock.soon(
      () =>
        this.#holder.isConnected &&
        [this.#holder, this.#standIn.flow, this.#standIn.room].forEach((box) => this.#resizes.observe(box)),
    );
  }

  get isBesideFloat(): boolean {
    return this.#standIn.isBesideFloat;
  }

  current(demand: Demand): Picture | 'loading' {
    this.#layOutSoon();
    if (demand === 'asked') this.repaint();
    // A hidden page is not painted.
    const waits = demand && this.#awaitsPaint && !this.clock.hidden;
    return (!waits && this.picture) || 'loading';
  }

  repaint(): void {
    this.#awaitsPaint = true;
    this.#canvas.requestPaint();
  }

  /** @param isCovered a result shows in place of the host's own box */
  cover(isCovered: boolean): void {
    if (isCovered === this.#isCovered) return;
    this.#isCovered = isCovered;
    if (isCovered) return this.#clearBox();
    if (this.picture)
      reset(this.#context, this.#canvas).drawImage(this.#copy.canvas, this.#box.x, this.#box.y);
    this.#canvas.requestPaint();
  }

  layOut(): void {
    if (!this.host.getClientRects().length) return;
    const { skin } = this.#standIn;
    this.#standIn.layOut();
    const size = this.#standIn.size;
    const ratio = this.host.ownerDocument.defaultView!.devicePixelRatio * this.host.currentCSSZoom;
    const toDevice = (length: number): number => Math.max(1, Math.round(length * ratio));
    const toCss = (pixels: number): string => `${pixels / ratio}px`;
    const children = descendantsOf(skin)
      .map((child) => child.getBoundingClientRect())
      .filter(({ width, height }) => width * height);
    const [x, y] = (['left', 'top'] as const).map((side) => toDevice(BLEED + reachOf(skin, children, side)));
    const whole = {
      width: x + toDevice(Math.min(skin.scrollWidth, size.width + MOST_OVERFLOW) + BLEED),
      height: y + toDevice(Math.min(skin.scrollHeight, size.height + MOST_OVERFLOW) + BLEED),
    };
    const sides = { width: toCss(whole.width), height: toCss(whole.height) };
    this.#box = { x, y, width: toDevice(size.width), height: toDevice(size.height) };
    resize(this.#canvas, whole);
    Object.assign(this.#canvas.style, sides, { left: toCss(-x), top: toCss(-y) });
    Object.assign(this.#sheet.style, sides);
    Object.assign(skin.style, { left: toCss(x), top: toCss(y) });
    if (this.isBesideFloat) this.wake();
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#cancelRest?.();
    const root = this.host.shadowRoot!;
    if (this.host.isConnected) move(this.#slot, root);
    else root.append(this.#slot);
    this.#standIn.dispose();
    this.#holder.remove();
    for (const canvas of [this.#canvas, this.#copy.canvas]) discard(canvas);
  }

  /** In the next frame, as a change of size within a resize callback is reported as a loop. */
  #layOutSoon(): void {
    if (this.#awaitsLayout) return;
    this.#awaitsLayout = true;
    this.clock.inNextFrame(() => {
      this.#awaitsLayout = false;
      if (!this.#holder.isConnected) return;
      this.layOut();
      const isAnimated = this.host.getAnimations().some(({ playState }) => playState === 'running');
      if (isAnimated && isInViewport(this.host)) this.#layOutSoon();
    });
  }

  /** A box that stands between two pixels may be painted one larger. */
  #clearBox(): void {
    const { x, y, width, height } = this.#box;
    this.#context.clearRect(x, y, width + 1, height + 1);
  }

  #paint(): void {
    const { x, y, width, height } = this.#box;
    reset(this.#context, this.#canvas);
    this.#context.drawElementImage(this.#sheet, 0, 0);
    this.#canvas.updateElementGeometry(this.#sheet, { canvasTransform: new DOMMatrix() });
    reset(this.#copy, this.#box).drawImage(this.#canvas, -x, -y);
    if (this.#isCovered) this.#clearBox();

    const moving = Boolean(this.#cancelRest) && !this.#awaitsPaint;
    const size = { width, height };
    this.picture = { ...size, natural: size, image: this.#copy.canvas, mediaId: this.host, moving };
    this.#awaitsPaint = false;
    this.#cancelRest?.();
    this.#cancelRest = this.clock.after(PAUSE_MS, () => {
      this.#cancelRest = undefined;
      if (!this.picture!.moving) return;
      this.picture = { ...this.picture!, moving: false };
      this.wake();
    });
    this.wake();
  }
}
