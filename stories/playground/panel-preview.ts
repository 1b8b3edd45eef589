import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Size } from '../../src/core/util/size.js';
import { input, LightElement } from '../look/light-element.js';

/** A panel's file in its real inks. The last picture stays until the next is ready. */
export class PanelPreview extends LightElement {
  static override properties = { inputs: input, alt: input, room: input, shown: input };

  /** All that decides the picture, as text. */
  declare inputs: string;
  declare alt: string;
  declare room: Size;
  declare shown?: Size & { url: string };
  draw!: () => Promise<Blob>;
  #drawing = Promise.resolve();

  protected override updated(changed: PropertyValues): void {
    const { inputs } = this;
    // One at a time, and a drag skips all but its latest. The stage reports a failure.
    if (changed.has('inputs'))
      this.#drawing = this.#drawing
        .then(() => (inputs === this.inputs ? this.#redraw() : undefined))
        .catch(() => {});
  }

  async #redraw(): Promise<void> {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(await this.draw()) });
    await image.decode();
    if (this.shown) URL.revokeObjectURL(this.shown.url);
    this.shown = { url: image.src, width: image.naturalWidth, height: image.naturalHeight };
  }

  protected override render(): TemplateResult | typeof nothing {
    const { shown, room } = this;
    if (!shown) return nothing;
    // Each dot gets whole device pixels if there is room, as any other size makes moiré.
    const fitting = Math.min(room.width / shown.width, room.height / shown.height) * devicePixelRatio;
    const zoom = Math.floor(fitting) || fitting;
    const style = {
      width: `${(shown.width * zoom) / devicePixelRatio}px`,
      imageRendering: zoom < 1 ? 'auto' : 'pixelated',
    };
    return html`<img src=${shown.url} alt=${this.alt} style=${styleMap(style)} />`;
  }
}

customElements.define('playground-panel', PanelPreview);
