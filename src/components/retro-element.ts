import { ReactiveElement, type PropertyDeclarations } from 'lit';
import { RetroError } from '../core/errors.js';
import {
  attributeOf,
  pictureOptionNames,
  type OptionValue,
  type PauseOptionName,
  type PictureOptionName,
} from '../core/options/table.js';
import { outsideZone } from '../dom/zone.js';
import { BASE_TAG, HANDLE } from '../hosts/browser/element/access.js';
import { Controller, type Medium } from '../hosts/browser/element/controller.js';
import { Handle } from '../hosts/browser/element/handle.js';
import type { Grid } from '../hosts/browser/element/reporter.js';
import type { BlobOptions } from '../hosts/browser/export/options.js';
import type { Parts } from '../hosts/browser/page/parts.js';
import { browserRuntime } from '../hosts/browser/runtime/browser.js';
import { createParts } from './parts.js';
import { statesOf } from './states.js';
import { styles } from './styles.js';

export type RetroOptions = { [Name in PictureOptionName]?: OptionValue };

export type RetroPauseOptions = { [Name in PauseOptionName]?: OptionValue };

export interface RetroEventMap {
  'retro-load': CustomEvent<null>;
  'retro-resize': CustomEvent<Grid>;
  'retro-error': CustomEvent<RetroError>;
}

declare global {
  interface GlobalEventHandlersEventMap extends RetroEventMap {}
}

export const declareOptions = (names: string[]): PropertyDeclarations =>
  Object.fromEntries(names.map((name) => [name, { attribute: attributeOf(name) }]));

const Base = ReactiveElement as unknown as Omit<typeof ReactiveElement, 'prototype'> &
  (new () => ReactiveElement & RetroOptions);

/** What the elements share. */
export abstract class RetroElement extends Base {
  static override styles = styles;

  static override properties = declareOptions(pictureOptionNames);

  readonly #medium: Medium;
  readonly #createParts: (root: ShadowRoot) => Parts;
  /** Made when it first comes onto a page. */
  #handle?: Handle;

  /** @internal */
  constructor(medium: Medium, fillRoot: (root: ShadowRoot) => Parts = createParts) {
    super();
    this.#medium = medium;
    this.#createParts = fillRoot;
  }

  /** The grid that was last drawn. */
  get grid(): Grid {
    return this.#handle?.controller.attached?.painter.grid ?? { columns: 0, rows: 0 };
  }

  /** The palette in use, as `#rrggbb`, or `#rrggbbaa` if translucent. */
  get colors(): string[] {
    return this.#handle?.colors ?? [];
  }

  /** Resolves once the present settings and media are drawn, off screen too. Rejects with a `RetroError`. */
  whenRendered(): Promise<void> {
    return this.#whenRendered(false);
  }

  /** Takes the child's picture now and draws it. */
  refresh(): void {
    outsideZone(() => this.#handle?.controller.refresh());
  }

  /** The quantized grid, one pixel a cell, before marks, screen and fades. */
  async toImageData(): Promise<ImageData> {
    await this.#whenRendered(true);
    const { data, width, height } = await this.#handle!.readGrid();
    return new ImageData(new Uint8ClampedArray(data), width, height);
  }

  /** The characters that `mark` draws, one line a row. */
  async toText(): Promise<string> {
    await this.#whenRendered(true);
    const { plan } = this.#handle!.drawn;
    if (plan.readText) return plan.readText();
    throw new RetroError('option', 'toText() needs characters. Set mark="ascii", or a string in quotes.');
  }

  /** The picture as a file: by default the grid, as a PNG at one pixel a cell, indexed where there is a palette. */
  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    const encoder = import('../hosts/browser/export/still.js');
    await Promise.all([
      this.#whenRendered(true),
      (options.shown || options.type || options.plate) && encoder,
    ]);
    // Taken before the encoder loads, as the element may have changed or gone by then.
    const handle = this.#handle!;
    const plan = { ...handle.drawn.plan, grid: await handle.readGrid() };
    return (await encoder).encodeStill(handle, plan, options);
  }

  /** The picture as it shows, live, at most `fps` times a second. It is drawn off screen too, until the track stops. */
  captureStream(fps?: number): MediaStream {
    if (this.#handle) return this.#handle.captureStream(fps);
    throw new RetroError('media', `Put the <${this.localName}> on the page before you capture it.`);
  }

  /** @internal */
  get [BASE_TAG](): string {
    return this.#medium.tag;
  }

  /** @internal */
  get [HANDLE](): Handle | undefined {
    if (this.#handle) this.performUpdate();
    return this.#handle;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    outsideZone(() => {
      this.#handle ??= new Handle(
        new Controller(
          browserRuntime(),
          this,
          this.#createParts(this.shadowRoot!),
          this.#medium,
          statesOf(this),
        ),
      );
      this.#handle.controller.connect();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#handle?.controller.disconnect();
  }

  /** Observers and style sheets belong to one document. */
  adoptedCallback(): void {
    this.#handle?.controller.detach();
    if (this.#handle) this.#adoptStyles();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = this.attachShadow({ mode: 'open' });
    this.#adoptStyles();
    return root;
  }

  protected override updated(): void {
    this.#handle?.controller.restyle();
  }

  #adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const { styles } = this.constructor as typeof RetroElement;
    const sheet = view === window ? styles.styleSheet! : new view.CSSStyleSheet();
    if (view !== window) sheet.replaceSync(styles.cssText);
    this.shadowRoot!.adoptedStyleSheets = [sheet];
  }

  async #whenRendered(toRead: boolean): Promise<void> {
    // Lit's first update waits for the element to be connected.
    await (this.#handle ? undefined : this.updateComplete);
    return this.#handle!.controller.whenRendered(toRead);
  }
}
