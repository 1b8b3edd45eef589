import { isEqual } from '../../../../core/util/equal.js';
import type { Size } from '../../../../core/util/size.js';
import { readProperties } from '../../page/child-style.js';
import { StyleOverride } from '../../page/style-override.js';
import { descendantsOf } from './drawable.js';

/** How a box lays out its children, and what they may take from it with `inherit`. */
const FLOW = (
  'flex-flow gap place-content place-items grid-auto-flow grid-auto-rows grid-auto-columns grid-template-areas ' +
  'columns column-rule text-overflow border-radius'
).split(' ');
const SKIN = (
  'background-color background-image background-position background-size background-repeat background-origin ' +
  'background-blend-mode border-radius corner-shape padding pointer-events perspective'
).split(' ');
const VAST = 1e5;

const sizeOf = (element: Element, side: 'width' | 'height'): number =>
  parseFloat(getComputedStyle(element)[side]);

function restyle({ style }: HTMLElement, declarations: Record<string, string>): void {
  for (const property in declarations) style.setProperty(property, declarations[property]);
}

/**
 * A canvas takes no size from its children. So the `skin` within it copies the host's padding box, and its `flow` lays
 * the children out as the host would. The `room` stays behind in the host, and is as large as they turn out.
 */
export class StandIn {
  readonly room: HTMLElement;
  readonly skin: HTMLElement;
  readonly flow: HTMLElement;
  /** Holds the margins that collapse through the flow. */
  readonly #margins: HTMLElement;
  readonly #override: StyleOverride;
  #inputs?: unknown;

  constructor(private readonly host: HTMLElement) {
    const create = (css: string): HTMLElement => {
      const element = host.ownerDocument.createElement('div');
      element.style.cssText = css;
      return element;
    };
    this.room = create('display: grid; flex: auto; grid-area: 1 / 1 / -1 / -1; pointer-events: none');
    this.skin = create('position: absolute; box-sizing: border-box; translate: 0');
    this.#margins = this.skin.appendChild(create('display: flow-root'));
    this.flow = this.#margins.appendChild(create(''));
    this.#override = new StyleOverride(host);
  }

  /** The host's padding box. */
  get size(): Size {
    const field = this.host.shadowRoot!.firstElementChild!;
    return { width: sizeOf(field, 'width'), height: sizeOf(field, 'height') };
  }

  /** Does nothing while all is as it was. */
  layOut(): void {
    if (isEqual(this.#readInputs(), this.#inputs)) return;
    const scrolled = descendantsOf(this.flow)
      .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
      .filter(({ left, top }) => left || top);
    this.#copyStyles();
    this.#fitWidth();
    this.#fitHeight();
    for (const { element, ...place } of scrolled) element.scrollTo({ ...place, behavior: 'instant' });
    this.#inputs = this.#readInputs();
  }

  dispose(): void {
    this.#override.remove();
    this.room.remove();
  }

  #readInputs(): unknown {
    const { host, flow } = this;
    const contents = host.ownerDocument.createRange();
    contents.selectNodeContents(host);
    const { width, height } = contents.getBoundingClientRect();
    const styles = readProperties(getComputedStyle(host), ['display', 'grid-template', ...FLOW, ...SKIN]);
    return [
      styles,
      this.size,
      flow.scrollWidth,
      flow.scrollHeight,
      sizeOf(flow, 'height'),
      Math.round(width),
      Math.round(height),
      host.textContent,
    ];
  }

  #copyStyles(): void {
    this.#override.set();
    const style = getComputedStyle(this.host);
    // Unlike `getComputedStyle`, this gives tracks as they were written.
    const written = this.host.computedStyleMap();
    const tracks = ['columns', 'rows'].map((axis) => `grid-template-${axis}`);
    restyle(this.skin, readProperties(style, [...SKIN, 'background-clip']));
    restyle(this.flow, {
      ...readProperties(style, FLOW),
      ...Object.fromEntries(tracks.map((property) => [property, String(written.get(property))])),
      display: style.display.replace('inline-', ''),
    });
    // The host has no text of its own now, so this leaves nothing of its background.
    this.#override.set({ backgroundClip: 'text' }, { lasting: true });
  }

  /** Whether the host's size depends on what is in it. */
  #follows(side: 'width' | 'height', setRoom: (length: number) => void): boolean {
    const [least, most] = [0, VAST].map((length) => (setRoom(length), this.size[side]));
    return least !== most;
  }

  #fitWidth(): void {
    const { room, flow, skin } = this;
    const setRoom = (least: number, most: number): void =>
      restyle(room, { 'grid-template-columns': `minmax(${least}px, ${most}px)` });
    const widthAt = (width: string): number => {
      restyle(flow, { width });
      // Computed lengths are rounded, and a hair less would wrap a line.
      return Math.ceil(sizeOf(flow, 'width') * 64 - 0.1) / 64;
    };
    restyle(flow, { height: '' });
    if (this.#follows('width', (length) => setRoom(0, length)))
      setRoom(widthAt('min-content'), widthAt('max-content'));
    else setRoom(0, 0);
    restyle(flow, { width: '' });
    restyle(skin, { width: `${this.size.width + 0.002}px` });
  }

  #fitHeight(): void {
    const { room, flow, skin } = this;
    const margins = this.#margins;
    const height = sizeOf(flow, 'height');
    const bothMargins = sizeOf(margins, 'height') - height;
    // A stated height keeps the last child's margin in.
    restyle(flow, { height: `${VAST}px` });
    const top = sizeOf(margins, 'height') - VAST;
    restyle(room, { 'grid-template-rows': `${height}px`, margin: `${top}px 0 ${bothMargins - top}px` });

    const { paddingTop, paddingBottom } = getComputedStyle(skin);
    const [above, below] = [paddingTop, paddingBottom].map(parseFloat);
    const collapses = Math.abs(room.offsetTop - above) < Math.abs(room.offsetTop - above - top);
    const inner = this.size.height - above - below - (collapses ? 0 : top);
    const isNatural = [height, height + bothMargins - top].some((natural) => Math.abs(inner - natural) < 0.1);
    restyle(margins, { 'margin-top': `${collapses ? -top : 0}px` });
    restyle(flow, { height: isNatural ? '' : `${inner}px` });
    restyle(skin, { height: `${this.size.height}px` });
  }
}
