import type { Primitive } from './graph.js';

const SVG = 'http://www.w3.org/2000/svg';
/** It must be laid out, or its filters do nothing. */
const OUT_OF_THE_WAY = 'all: initial; position: absolute; width: 0; height: 0; overflow: hidden'
  .split(';')
  .map((declaration) => `${declaration} !important`)
  .join(';');

/** The one `<svg>` that holds the filters of a document or a shadow root. It is there for as long as it holds any. */
class Shelf {
  static readonly #all = new WeakMap<Node, Shelf>();
  readonly #svg: SVGElement;
  // Firefox paints nothing of an element whose filter has gone.
  readonly #observer = new MutationObserver(() => this.#stay());

  static of(host: Element): Shelf {
    const root = host.getRootNode() as Document | ShadowRoot;
    const parent = 'documentElement' in root ? root.documentElement : root;
    if (!Shelf.#all.has(parent)) Shelf.#all.set(parent, new Shelf(parent));
    return Shelf.#all.get(parent)!;
  }

  constructor(private readonly parent: Element | ShadowRoot) {
    this.#svg = parent.ownerDocument.createElementNS(SVG, 'svg');
    this.#svg.ariaHidden = 'true';
    this.#svg.style.cssText = OUT_OF_THE_WAY;
  }

  add(filter: Element): void {
    this.#svg.append(filter);
    this.#stay();
    this.#observer.observe(this.parent, { childList: true });
  }

  remove(filter: Element): void {
    filter.remove();
    if (this.#svg.firstChild) return;
    this.#observer.disconnect();
    this.#svg.remove();
  }

  #stay(): void {
    if (this.#svg.parentNode !== this.parent) this.parent.append(this.#svg);
  }
}

/** Changes only what differs, as a picture in a filter loads again when its element is replaced. */
function patch(element: Element, { attributes, children = [] }: Primitive): void {
  for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes)
    if (element.getAttribute(name) !== String(attributes[name]))
      element.setAttribute(name, String(attributes[name]));
  children.forEach((primitive, at) => {
    const old = element.children[at] as Element | undefined;
    const child =
      old?.localName === primitive.tag ? old : element.ownerDocument.createElementNS(SVG, primitive.tag);
    patch(child, primitive);
    if (!old) element.append(child);
    else if (child !== old) old.replaceWith(child);
  });
  while (element.children.length > children.length) element.lastChild!.remove();
}

/** A `<filter>` in the host's own tree. No browser finds one in the host's shadow tree. */
export class FilterElement {
  /** Two copies of the package may share a page. */
  readonly id = `retro-${Math.random().toString(36).slice(2)}`;
  readonly #element: Element;
  #shelf?: Shelf;

  constructor(private readonly host: Element) {
    this.#element = host.ownerDocument.createElementNS(SVG, 'filter');
  }

  set(region: Primitive['attributes'], children: Primitive[]): void {
    const attributes = { id: this.id, filterUnits: 'userSpaceOnUse', 'color-interpolation-filters': 'sRGB' };
    patch(this.#element, { tag: 'filter', attributes: { ...attributes, ...region }, children });
  }

  /** Call whenever the host may have moved to another tree. */
  mount(): void {
    const shelf = Shelf.of(this.host);
    if (shelf === this.#shelf) return;
    this.unmount();
    (this.#shelf = shelf).add(this.#element);
  }

  unmount(): void {
    this.#shelf?.remove(this.#element);
    this.#shelf = undefined;
  }
}
