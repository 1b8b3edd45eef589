import { html, type PropertyValues, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RetroImage } from 'retro-media';
import { withLook, type Look } from '../look/look.js';
import { reglScene } from '../scenes/regl-scene.js';
import { running } from '../scenes/running.js';
import { input, LightElement } from './light-element.js';
import { snapshot, type Media } from './media.js';
import type { Page } from './page-controls.js';

/** While a clip plays, the thumbnails follow it this often. */
const SNAPSHOT_MS = 4000;

/** The picture, as large as there is room for. It tells of its `stage-width` and of each `stage-frame`. */
export class Stage extends LightElement {
  static override properties = { look: input, media: input, page: input, room: input };

  declare look: Look;
  declare media: Media;
  declare page: Page;
  declare room?: DOMRectReadOnly;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => (this.room = contentRect));
  #lastSnapshot = 0;

  get element(): RetroImage {
    return this.firstElementChild as RetroImage;
  }

  /** Whole pixels, so that copied code can name the same width. */
  get width(): number {
    const { width = 640, height = 400 } = this.room ?? {};
    return this.page.width ?? Math.max(1, Math.floor(Math.min(width, height * this.media.shape)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override updated(changed: PropertyValues): void {
    this.toggleAttribute('data-dark', Boolean(this.page.isDark));
    if (changed.has('room') || changed.has('media') || changed.has('page'))
      this.#tell('stage-width', this.width);
  }

  #tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #takeSnapshot(): void {
    this.#lastSnapshot = performance.now();
    // A WebGL canvas can be read only in the frame that draws it.
    requestAnimationFrame(() =>
      this.#tell(
        'stage-frame',
        snapshot(this.element.firstElementChild as HTMLImageElement, this.media.shape),
      ),
    );
  }

  protected override render(): unknown {
    return keyed(this.media, this.#wrapped());
  }

  #wrapped(): TemplateResult {
    const { kind, alt, url, stream } = this.media;
    const look = withLook(this.look);
    const take = (): void => this.#takeSnapshot();
    if (kind === 'image')
      return html`<retro-image ${look}
        ><img src=${url!} alt=${alt} width=${this.width} @load=${take}
      /></retro-image>`;
    if (kind === 'canvas')
      return html`<retro-canvas ${look} @retro-load=${take}
        ><canvas
          width="640"
          height="400"
          style="width: ${this.width}px"
          role="img"
          aria-label=${alt}
          ${running(reglScene)}
        ></canvas
      ></retro-canvas>`;
    return html`<retro-video ${look} @retro-load=${take}
      ><video
        src=${ifDefined(url)}
        .srcObject=${stream ?? null}
        .muted=${true}
        width=${this.width}
        aria-label=${alt}
        autoplay
        loop
        controls
        playsinline
        @pause=${take}
        @seeked=${take}
        @timeupdate=${() => performance.now() - this.#lastSnapshot > SNAPSHOT_MS && take()}
      ></video
    ></retro-video>`;
  }
}

customElements.define('playground-stage', Stage);
