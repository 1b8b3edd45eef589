import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ExportOptions } from 'retro-media/export';
import type { InputEvent } from '../look/change.js';
import { input, LightElement } from '../look/light-element.js';
import { FORMATS, type Choice, type Offer } from './offer.js';

export type Make = (options: Pick<ExportOptions, 'signal' | 'onProgress' | 'onWarning'>) => Promise<Blob>;

/** Shows the file that is on offer and saves it, with progress and cancel. */
export class Save extends LightElement {
  static override properties = { offer: input, progress: input, problems: input };

  /** Nothing while there is no picture. */
  declare offer?: Offer;
  declare progress?: number;
  declare problems?: string[];
  choose!: (choice: Choice) => void;
  make!: Make;
  #running?: AbortController;

  async #save({ name }: Offer): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const onWarning = (text: string): unknown => (this.problems = [...new Set([...this.problems!, text])]);
    this.problems = [];
    this.progress = 0;
    try {
      const blob = await this.make({ signal, onWarning, onProgress: (share) => (this.progress = share) });
      signal.throwIfAborted();
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      if (!signal.aborted) onWarning((error as Error).message);
    }
    this.progress = undefined;
    // The visitor may have closed it during a long export.
    if (this.problems.length && this.isConnected)
      this.querySelector<HTMLElement>('[popover]')!.togglePopover(true);
  }

  #choices({ formats, format, sizes, size, hasSound, note }: Offer): TemplateResult {
    const choose = (choice: Choice): void => {
      this.problems = [];
      this.choose(choice);
    };
    const onSize = ({ target }: InputEvent): void => {
      const { scale, columns } = sizes[Number(target.value)];
      choose(columns ? { columns } : { scale });
    };
    return html`<fieldset ?disabled=${this.progress !== undefined}>
      <div class="row formats" role="group" aria-label="Format">
        ${formats.map((name) => html`<button aria-pressed=${name === format} @click=${() => choose({ format: name })}>${FORMATS[name][0]}</button>`)}
      </div>
      <label
        >Size
        <select @change=${onSize}>
          ${sizes.map((own, at) => html`<option value=${at} .selected=${live(own === size)}>${own.title}</option>`)}
        </select>
      </label>
      ${hasSound === undefined ? nothing : html`<label><input type="checkbox" .checked=${live(hasSound)} @change=${() => choose({ isSilent: hasSound })} /> Keep its sound</label>`}
      <small class="note">${note}</small>
    </fieldset>`;
  }

  protected override render(): TemplateResult {
    const { offer, progress } = this;
    const isBusy = progress !== undefined;
    // One button starts and cancels, so the keyboard's focus stays on it.
    const act = (): unknown => (isBusy ? this.#running!.abort() : offer && this.#save(offer));
    return html`
      <button class="primary" popovertarget="save">
        ${isBusy ? `${Math.round(100 * progress)}%` : 'Save'}
      </button>
      <section id="save" popover aria-label="Save">
        ${offer ? this.#choices(offer) : html`<small>There is no picture to save.</small>`}
        <div class="row">
          <button class="primary download" aria-disabled=${!offer && !isBusy} @click=${act}>
            ${isBusy ? 'Cancel' : 'Download'}
          </button>
          ${isBusy ? html`<progress aria-label="Export" .value=${progress}></progress>` : html`<small>${offer?.name}</small>`}
        </div>
        <small role="alert">${this.problems?.join(' ')}</small>
      </section>
    `;
  }
}

customElements.define('playground-save', Save);
