import { isEqual } from '../../../../core/util/equal.js';
import type { Size } from '../../../../core/util/size.js';
import { StyleOverride } from '../../page/style-override.js';
import { contentsOf, descendantsOf } from './contents.js';
import { px, readHostStyles, type Declarations, type HostStyles } from './host-styles.js';

const VAST = 1e5;

const sizeOf = (element: Element, side: 'width' | 'height'): number =>
  parseFloat(getComputedStyle(element)[side]);

const bordersOf = (element: Element, ...sides: string[]): number =>
  sides.reduce(
    (sum, side) => sum + parseFloat(getComputedStyle(element).getPropertyValue(`border-${side}-width`)),
    0,
  );

function restyle({ style }: HTMLElement, declarations: Declarations): void {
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
  #natural = { height: 0, top: 0, bottom: 0 };

  constructor(private readonly host: HTMLElement) {
    const create = (css: string): HTMLElement => {
      const element = host.ownerDocument.createElement('div');
      element.style.cssText = css;
      return element;
    };
    this.room = create(
      'display: grid; flex: auto; grid-area: 1 / 1 / -1 / -1; min-width: 0; overflow: clip; pointer-events: none',
    );
    // Until it is measured. Were the page smaller for a moment, it would lose its scroll position.
    Object.assign(this.room.style, { gridTemplateColumns: px(host.clientWidth), gridTemplateRows: px(VAST) });
    this.skin = create('position: absolute; box-sizing: border-box; border: solid transparent; translate: 0');
    this.#margins = this.skin.appendChild(create('display: flow-root'));
    this.flow = this.#margins.appendChild(create(''));
    this.#override = new StyleOverride(host);
  }

  /** The host's padding box. */
  get size(): Size {
    const field = this.host.shadowRoot!.firstElementChild!;
    return { width: sizeOf(field, 'width'), height: sizeOf(field, 'height') };
  }

  /** The room keeps clear of a float, where lines would wrap around it. */
  get isBesideFloat(): boolean {
    const { display, paddingLeft, paddingRight } = getComputedStyle(this.host);
    const free = this.size.width - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return display === 'block' && sizeOf(this.room, 'width') < free - 1;
  }

  /** Does nothing while all is as it was. */
  layOut(): void {
    const restore = this.#override.setAside();
    const styles = readHostStyles(this.host);
    restore();
    if (isEqual(this.#inputsWith(styles), this.#inputs)) return;
    const scrolled = descendantsOf(this.flow)
      .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
      .filter(({ left, top }) => left || top);
    // Measuring scrolls a box back, and putting it right would end a smooth scroll.
    const isSparing = Boolean(scrolled.length && this.#inputs);
    restyle(this.skin, styles.skin);
    restyle(this.flow, styles.flow);
    this.#override.set(styles.host, { lasting: true });
    if (!isSparing) this.#measureWidths();
    this.skin.style.width = px(this.size.width + bordersOf(this.skin, 'left', 'right'));
    if (!isSparing || this.#canGrow()) this.#measureHeight();
    this.#fitHeight();
    for (const { element, left, top } of scrolled)
      if (element.scrollLeft !== left || element.scrollTop !== top)
        element.scrollTo({ left, top, behavior: 'instant' });
    this.#inputs = this.#inputsWith(styles);
  }

  dispose(): void {
    this.#override.remove();
    this.room.remove();
  }

  #inputsWith(styles: HostStyles): unknown {
    const { host, flow } = this;
    const { width, height } = contentsOf(host).getBoundingClientRect();
    const sizes = [
      flow.scrollWidth,
      flow.scrollHeight,
      sizeOf(flow, 'height'),
      Math.round(width),
      Math.round(height),
    ];
    return [styles, this.size, sizes, host.textContent];
  }

  #measureWidths(): void {
    const { style } = this.flow;
    const widths = ['min-content', 'max-content'].map((width) => {
      style.width = width;
      return px(sizeOf(this.flow, 'width'));
    });
    style.width = '';
    this.room.style.gridTemplateColumns = `minmax(${widths.join()})`;
  }

  /** Whether more content would make the host taller. */
  #canGrow(): boolean {
    const { height } = this.size;
    this.room.style.minHeight = px(VAST);
    const grows = this.size.height > height;
    this.room.style.minHeight = '';
    return grows;
  }

  /** Gives the room the children's height, and the margins that collapse through the flow. */
  #measureHeight(): void {
    const { room, flow } = this;
    flow.style.height = '';
    const height = sizeOf(flow, 'height');
    const whole = sizeOf(this.#margins, 'height');
    // A stated height keeps the last child's margin in.
    flow.style.height = px(height + 1);
    const top = sizeOf(this.#margins, 'height') - height - 1;
    const bottom = whole - height - top;
    this.#natural = { height, top, bottom };
    Object.assign(room.style, { gridTemplateRows: px(height), margin: `${px(top)} 0 ${px(bottom)}` });
  }

  /** Lays the flow where the room is, and stretches it as the host is stretched. */
  #fitHeight(): void {
    const { room, flow, skin } = this;
    const { height, top, bottom } = this.#natural;
    const { paddingTop, paddingBottom } = getComputedStyle(skin);
    const [above, below] = [paddingTop, paddingBottom].map(parseFloat);
    const collapses = Math.abs(room.offsetTop - above) < Math.abs(room.offsetTop - above - top);
    const inner = this.size.height - above - below - (collapses ? 0 : top);
    const isNatural = [height, height + bottom].some((natural) => Math.abs(inner - natural) < 0.1);
    this.#margins.style.marginTop = px(collapses ? -top : 0);
    flow.style.height = isNatural ? '' : px(inner);
    skin.style.height = px(this.size.height + bordersOf(skin, 'top', 'bottom'));
  }
}
