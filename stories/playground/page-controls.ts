import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PanelName } from '../../src/core/panel/panels.js';
import type { InputEvent } from '../look/change.js';
import { input, LightElement } from '../look/light-element.js';
import { entriesOf } from '../look/look.js';
import {
  panelSize,
  parsePanel,
  parseSize,
  parseWidth,
  SIZE_TAKES,
  sizeText,
  WIDTH_TAKES,
  type Page,
} from '../look/page.js';
import { textField } from '../look/text-field.js';
import { isStill } from './media.js';
import { panelOf, type Work } from './work.js';

const PANEL_TITLES: Record<PanelName, string> = {
  mono: 'E-paper, black and white',
  gray4: 'E-paper, 4 greys',
  gray8: 'E-paper, 8 greys',
  gray16: 'E-paper, 16 greys',
  bwr: 'E-paper with red',
  bwry: 'E-paper with red and yellow',
  spectra6: 'E-paper, Spectra 6',
  acep: 'E-paper, 7-colour ACeP',
  thermal: 'A thermal printer',
};

/** Where the picture is tried: a page of some width, or a panel of some size. */
export class PageControls extends LightElement {
  static override properties = { work: input, width: input, cells: input, wrongText: input };

  declare work: Work;
  /** The width in effect. */
  declare width?: number;
  declare cells?: string;
  declare wrongText?: string;
  set!: (change: Partial<Work>) => void;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('work')) this.wrongText = undefined;
  }

  #setPage(change: Page): void {
    this.set({ page: { ...this.work.page, ...change } });
  }

  /** An empty field goes back to the default. */
  #field(
    key: 'width' | 'size',
    value: string,
    placeholder: string,
    parse: (text: string) => unknown,
  ): TemplateResult {
    return textField(key, { value, placeholder, wrongText: this.wrongText }, (text) => {
      if (text && !parse(text)) this.wrongText = text;
      else this.#setPage({ [key]: parse(text) });
    });
  }

  #note(id: string, takes: string): TemplateResult {
    const { wrongText, cells } = this;
    return html`<small id="${id}-note" aria-live="polite"
      >${wrongText ? `"${wrongText}" is not valid. It takes ${takes}.` : cells}</small
    >`;
  }

  #forPage({ width, isDark }: Page): TemplateResult {
    return html`<label for="width" title="How wide the picture is on your page, in CSS pixels">Width</label>
      <span class="row">
        ${this.#field('width', String(width ?? ''), `Fit: ${this.width}`, parseWidth)}
        <label class="row"
          ><input
            type="checkbox"
            .checked=${live(Boolean(isDark))}
            @change=${({ target }: InputEvent) => this.#setPage({ isDark: target.checked })}
          />Dark page</label
        >
      </span>
      ${this.#note('width', WIDTH_TAKES)}`;
  }

  #forPanel(page: Page): TemplateResult {
    const clear = html`<button
      title="A panel is sharpest with no look of its own"
      @click=${() => this.set({ look: {} })}
    >
      Clear the look
    </button>`;
    return html`<label for="size" title="The panel's own pixels">Size</label>
      <span class="row">
        ${this.#field('size', sizeText(panelSize(page)), '', parseSize)}
        ${entriesOf(this.work.look).length ? clear : nothing}
      </span>
      ${this.#note('size', SIZE_TAKES)}`;
  }

  protected override render(): TemplateResult {
    const { page, media } = this.work;
    const panel = panelOf(this.work);
    const places = Object.entries({ '': 'A web page', ...PANEL_TITLES });
    return html`
      <div class="control" ?hidden=${!isStill(media)}>
        <label for="panel">Shown on</label>
        <select
          id="panel"
          @change=${({ target }: InputEvent) => this.#setPage({ panel: parsePanel(target.value) })}
        >
          ${places.map(([name, title]) => html`<option value=${name} .selected=${live(name === (panel ?? ''))}>${title}</option>`)}
        </select>
      </div>
      <div class="control" ?data-wrong=${Boolean(this.wrongText)}>
        ${panel ? this.#forPanel(page) : this.#forPage(page)}
      </div>
    `;
  }
}

customElements.define('playground-page', PageControls);
