import { isEqual } from '../../../../core/util/equal.js';
import { hasQuirk } from '../../../../dom/quirks.js';
import type { Primitive } from './graph.js';
import type { Region } from './region.js';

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

/** Two copies of the package may share a page. */
const newId = (): string => `retro-${Math.random().toString(36).slice(2)}`;

function create(document: Document, { tag, attributes, children = [] }: Primitive): Element {
  const element = document.createElementNS(SVG, tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  element.append(...children.map((child) => create(document, child)));
  return element;
}

/** A `<filter>` in the host's own tree. No browser finds one in the host's shadow tree. */
export class FilterElement {
  readonly #element: Element;
  #primitives: Primitive[] = [];
  #shelf?: Shelf;

  constructor(private readonly host: Element) {
    const attributes = { 'color-interpolation-filters': 'sRGB' };
    this.#element = create(host.ownerDocument, { tag: 'filter', attributes });
  }

  get id(): string {
    return this.#element.id;
  }

  /** Each primitive that differs is made anew. The rest stay, as a picture would load again. */
  set(region: Region, primitives: Primitive[]): void {
    const filter = this.#element;
    primitives.forEach((primitive, at) => {
      if (isEqual(primitive, this.#primitives[at])) return;
      const element = create(filter.ownerDocument, primitive);
      if (filter.children[at]) filter.children[at].replaceWith(element);
      else filter.append(element);
    });
    while (filter.children.length > primitives.length) filter.lastChild!.remove();
    this.#primitives = primitives;
    if (!filter.id || hasQuirk('missesFilterChanges')) filter.id = newId();
    for (const [name, value] of Object.entries(region)) filter.setAttribute(name, String(value));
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
