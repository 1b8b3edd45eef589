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
  'background-blend-mode border-radius corner-shape border-width padding pointer-events perspective'
).split(' ');
const VAST = 1e5;

const sizeOf = (element: Element, side: 'width' | 'height'): number =>
  parseFloat(getComputedStyle(element)[side]);

const bordersOf = (element: Element, ...sides: string[]): number =>
  sides.reduce(
    (sum, side) => sum + parseFloat(getComputedStyle(element).getPropertyValue(`border-${side}-width`)),
    0,
  );

/** A computed length is rounded, and a hair less than the true one could wrap a line. */
const px = (length: number): string => `${length + Math.sign(length) * 0.003}px`;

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
    const widths = style.borderWidth.split(' ').map(parseFloat);
    restyle(this.skin, {
      ...readProperties(style, SKIN),
      // The host draws the border. Here it only shapes the corners.
      'background-clip': style.backgroundClip.replaceAll('border-box', 'padding-box'),
      margin: widths.map((width) => px(-width)).join(' '),
      'border-width': widths.map(px).join(' '),
    });
    restyle(this.flow, {
      ...readProperties(style, FLOW),
      ...Object.fromEntries(tracks.map((property) => [property, String(written.get(property))])),
      display: style.display.replace('inline-', ''),
    });
    // The host has no text of its own now, so this leaves nothing of its background.
    this.#override.set({ backgroundClip: 'text' }, { lasting: true });
  }

  #fitWidth(): void {
    const { room, flow, skin } = this;
    const hostWidthFor = (least: number, most: number): number => {
      room.style.gridTemplateColumns = `minmax(${px(least)}, ${px(most)})`;
      return this.size.width;
    };
    const widthAt = (width: string): number => {
      flow.style.width = width;
      return sizeOf(flow, 'width');
    };
    flow.style.height = '';
    const shrinksToFit = hostWidthFor(0, VAST) !== hostWidthFor(0, 0);
    if (shrinksToFit) hostWidthFor(widthAt('min-content'), widthAt('max-content'));
    flow.style.width = '';
    skin.style.width = px(this.size.width + bordersOf(skin, 'left', 'right'));
  }

  #fitHeight(): void {
    const { room, flow, skin } = this;
    const margins = this.#margins;
    const height = sizeOf(flow, 'height');
    const whole = sizeOf(margins, 'height');
    // A stated height keeps the last child's margin in.
    flow.style.height = px(height + 1);
    const top = sizeOf(margins, 'height') - height - 1;
    const bottom = whole - height - top;
    Object.assign(room.style, { gridTemplateRows: px(height), margin: `${px(top)} 0 ${px(bottom)}` });

    const { paddingTop, paddingBottom } = getComputedStyle(skin);
    const [above, below] = [paddingTop, paddingBottom].map(parseFloat);
    const collapses = Math.abs(room.offsetTop - above) < Math.abs(room.offsetTop - above - top);
    const inner = this.size.height - above - below - (collapses ? 0 : top);
    const isNatural = [height, height + bottom].some((natural) => Math.abs(inner - natural) < 0.1);
    margins.style.marginTop = px(collapses ? -top : 0);
    flow.style.height = isNatural ? '' : px(inner);
    skin.style.height = px(this.size.height + bordersOf(skin, 'top', 'bottom'));
  }
}
