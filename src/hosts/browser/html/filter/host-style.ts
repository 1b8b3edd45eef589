import { StyleOverride } from '../../page/style-override.js';

/**
 * Gives a host a filter without touching its attributes. That takes a rule in its shadow tree: under an animation,
 * Chromium would filter it again in every frame. Only a filter of the author's own, which beats that rule, calls for one.
 */
export class HostStyle {
  readonly #sheet: CSSStyleSheet;
  readonly #override: StyleOverride;
  #ours?: string;

  constructor(private readonly host: HTMLElement) {
    this.#sheet = new host.ownerDocument.defaultView!.CSSStyleSheet();
    this.#override = new StyleOverride(host);
  }

  apply(id: string): void {
    const ours = `url(#${id})`;
    if (ours !== this.#ours) this.#sheet.replaceSync(`:host { filter: ${(this.#ours = ours)} }`);
    const root = this.host.shadowRoot!;
    if (!root.adoptedStyleSheets.includes(this.#sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    const restore = this.#override.setAside();
    const { filter } = getComputedStyle(this.host);
    restore();
    if (filter.includes(id)) this.#override.remove();
    else this.#override.set({ filter: `${ours} ${filter.replace(/^none$/, '')}` }, { lasting: true });
  }

  remove(): void {
    const root = this.host.shadowRoot!;
    if (root.adoptedStyleSheets.includes(this.#sheet))
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    this.#override.remove();
  }
}
