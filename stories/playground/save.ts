import { html, nothing, type TemplateResult } from 'lit';
import type { RetroImage } from 'retro-media';
import { exportGif, exportVideo, type ExportOptions } from 'retro-media/export';
import { input, LightElement } from './light-element.js';
import type { Media } from './media.js';

type Options = ExportOptions & { audio: boolean };

const FORMATS: Record<string, (element: RetroImage, options: Options) => Promise<Blob>> = {
  png: (element, { scale, shown }) => element.toBlob({ scale, shown }),
  gif: exportGif,
  webm: exportVideo,
  mp4: (element, options) => exportVideo(element, { ...options, type: 'video/mp4' }),
};

/** About how wide each size is, in pixels. A GIF is half of that, as it would be a huge file. */
const SIZES = { Small: 640, Medium: 1280, Large: 2560 };
/** Marks and screens cannot be drawn in fewer pixels a cell. */
const LEAST_TEXTURED_SCALE = 3;

/** Saves the picture as it shows, with progress and cancel. */
export class Save extends LightElement {
  static override properties = { media: input, progress: input, problem: input };

  declare media: Media;
  declare progress?: number;
  declare problem?: string;
  /** Gives the element, ready to be saved. */
  target!: () => Promise<{ element: RetroImage; isTextured: boolean }>;
  /** Settles when no export is running. */
  idle: Promise<void> = Promise.resolve();
  #running?: AbortController;

  async #save(format: string): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const { kind, file } = this.media;
    const width =
      Number(this.querySelector('select')!.value) / (format === 'gif' && kind !== 'image' ? 2 : 1);
    const audio = this.querySelector('input')?.checked ?? false;
    this.problem = undefined;
    this.progress = 0;
    try {
      const { element, isTextured } = await this.target();
      const scale = Math.max(Math.round(width / element.grid.columns), isTextured ? LEAST_TEXTURED_SCALE : 1);
      const onProgress = (share: number): number => (this.progress = share);
      const blob = await FORMATS[format](element, { shown: true, scale, audio, signal, onProgress });
      signal.throwIfAborted();
      const href = URL.createObjectURL(blob);
      const download = `${file.replace(/\.\w+$/, '')}-retro.${format}`;
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      if (!signal.aborted) this.problem = (error as Error).message;
    }
    this.progress = undefined;
  }

  protected override render(): TemplateResult {
    const isBusy = this.progress !== undefined;
    const { kind } = this.media;
    const formats = Object.keys(FORMATS).slice(0, kind === 'image' ? 2 : undefined);
    return html`
      <button class="primary" popovertarget="save">
        ${isBusy ? `${Math.round(100 * this.progress!)}%` : 'Save'}
      </button>
      <section id="save" popover aria-label="Save">
        <div class="row">
          <label
            >Size
            <select>
              ${Object.entries(SIZES).map(([name, width]) => html`<option value=${width} ?selected=${name === 'Medium'}>${name}, about ${width} px</option>`)}
            </select>
          </label>
          ${kind === 'video' ? html`<label><input type="checkbox" checked /> Sound</label>` : nothing}
        </div>
        <div class="row formats">
          ${formats.map((format) => html`<button class="primary" aria-disabled=${isBusy} @click=${() => isBusy || (this.idle = this.#save(format))}>${format.toUpperCase()}</button>`)}
        </div>
        ${isBusy ? html`<div class="row"><progress aria-label="Export" .value=${this.progress!}></progress><button @click=${() => this.#running?.abort()}>Cancel</button></div>` : nothing}
        <small
          >The file looks as the picture does
          here.${kind === 'image' ? '' : ' A GIF is half the size.'}</small
        >
        <small role="alert">${this.problem ?? nothing}</small>
      </section>
    `;
  }
}

customElements.define('playground-save', Save);
