import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RetroImage } from 'retro-media';
import type { Size } from '../../src/core/util/size.js';
import { input, LightElement } from '../look/light-element.js';
import { withLook } from '../look/look.js';
import { panelSize } from '../look/page.js';
import { resumeVideoIn } from '../look/resume-video.js';
import { whileShown } from '../look/while-shown.js';
import { reglScene } from '../scenes/regl-scene.js';
import { running } from '../scenes/running.js';
import { showCamera, snapshot } from './media.js';
import { drawnForPanel } from './on-panel.js';
import './panel-preview.js';
import { isTouchy, onCpu, panelOf, type Work } from './work.js';

/** While a clip plays, the thumbnails follow it this often. */
const SNAPSHOT_MS = 4000;

/**
 * The picture, as large as there is room for. It tells of a new width or pixel ratio as `stage-width`, of each
 * `stage-frame`, and of a `stage-problem`.
 */
export class Stage extends LightElement {
  static override properties = { work: input, room: input, pixelRatio: input };

  declare work: Work;
  declare room: Size;
  declare pixelRatio: number;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => (this.room = contentRect));
  #listening?: AbortController;
  #lastSnapshot = 0;
  #toldWidth?: number;

  constructor() {
    super();
    this.room = { width: 640, height: 400 };
  }

  get element(): RetroImage {
    return this.firstElementChild as RetroImage;
  }

  /** Whole pixels, so that copied code can name the same width. */
  get width(): number {
    const { page, media } = this.work;
    return page.width ?? Math.max(1, Math.floor(Math.min(this.room.width, this.room.height * media.shape)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#listening = new AbortController();
    this.#followPixelRatio();
    resumeVideoIn(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#listening?.abort();
  }

  protected override updated(changed: PropertyValues): void {
    this.toggleAttribute('data-dark', Boolean(this.work.page.isDark));
    if (changed.has('pixelRatio') || this.#toldWidth !== this.width) this.#tell('stage-width', this.width);
    this.#toldWidth = this.width;
  }

  #followPixelRatio(): void {
    this.pixelRatio = devicePixelRatio;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => this.#followPixelRatio(),
      {
        once: true,
        signal: this.#listening!.signal,
      },
    );
  }

  #tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  readonly #takeSnapshot = (): void => {
    this.#lastSnapshot = performance.now();
    // A WebGL canvas can be read only in the frame that draws it.
    requestAnimationFrame(() =>
      this.#tell(
        'stage-frame',
        snapshot(this.element.firstElementChild as HTMLImageElement, this.work.media.shape),
      ),
    );
  };

  protected override render(): unknown {
    const views = { image: () => this.#image(), video: () => this.#video(), canvas: () => this.#canvas() };
    // Each media gets a new element. With keyed(), the last one's camera or scene would not hear that it has gone.
    return repeat(
      [this.work.media],
      (media) => media,
      ({ kind }) => views[kind](),
    );
  }

  /** For a panel the element draws off screen, one device pixel a dot, and a file of it shows. */
  #image(): TemplateResult {
    const { pixelRatio } = this;
    const work = isTouchy(this.work) ? onCpu(this.work) : this.work;
    const { url, alt } = work.media;
    const panel = panelOf(work);
    const look = panel ? drawnForPanel(work.look, panel, pixelRatio) : work.look;
    const { width, height } = panelSize(work.page, work.media.shape);
    const box = `width: ${width / pixelRatio}px; height: ${height / pixelRatio}px; object-fit: ${work.page.isWhole ? 'contain' : 'cover'}`;
    const preview =
      panel &&
      html`<playground-panel
        .inputs=${JSON.stringify([look, panel, box])}
        .alt=${alt}
        .room=${this.room}
        .draw=${() => this.element.toBlob({ shown: true, panel, preview: true })}
      ></playground-panel>`;
    return html`<retro-image ${withLook(look)} ?data-off-screen=${panel} ?inert=${panel}
        ><img
          src=${url!}
          alt=${alt}
          width=${this.width}
          style=${panel ? box : nothing}
          @load=${this.#takeSnapshot}
      /></retro-image>
      ${preview ?? nothing}`;
  }

  #canvas(): TemplateResult {
    return html`<retro-canvas ${withLook(this.work.look)} @retro-load=${this.#takeSnapshot}
      ><canvas
        width="640"
        height="400"
        style="width: ${this.width}px"
        role="img"
        aria-label=${this.work.media.alt}
        ${running(reglScene)}
      ></canvas
    ></retro-canvas>`;
  }

  #video(): TemplateResult {
    const { alt, url, isCamera } = this.work.media;
    const take = this.#takeSnapshot;
    const film = (video: HTMLVideoElement, left: AbortSignal): unknown =>
      isCamera &&
      showCamera(video, left).catch(({ message }: Error) =>
        this.#tell('stage-problem', `The camera cannot be used: ${message}`),
      );
    return html`<retro-video ${withLook(this.work.look)} @retro-load=${take}
      ><video
        src=${ifDefined(url)}
        ${whileShown(film)}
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
