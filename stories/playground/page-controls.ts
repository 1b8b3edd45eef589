import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PanelName } from '../../src/core/panel/panels.js';
import type { InputEvent } from '../look/change.js';
import type { Editor, Refused } from '../look/editor.js';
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

const MEASURES = {
  width: {
    title: 'Width',
    help: 'How wide the picture is on your page, in CSS pixels',
    parse: parseWidth,
    takes: WIDTH_TAKES,
  },
  size: { title: 'Size', help: "The panel's own pixels", parse: parseSize, takes: SIZE_TAKES },
};

/** Where the picture is tried: a page of some width, or a panel of some size. */
export class PageControls extends LightElement {
  static override properties = { work: input, refused: input, width: input, cells: input };

  declare work: Work;
  declare refused: Refused;
  /** The width in effect. */
  declare width?: number;
  declare cells?: string;
  editor!: Editor<Work>;

  #set(change: Page): void {
    this.editor.set({ page: { ...this.work.page, ...change } });
  }

  #box(key: 'isDark' | 'isWhole', title: string): TemplateResult {
    return html`<label class="row"
      ><input
        type="checkbox"
        .checked=${live(Boolean(this.work.page[key]))}
        @change=${({ target }: InputEvent) => this.#set({ [key]: target.checked })}
      />${title}</label
    >`;
  }

  /** An empty field goes back to the default. */
  #measure(
    key: keyof typeof MEASURES,
    value: string,
    placeholder: string,
    box: TemplateResult,
  ): TemplateResult {
    const { title, help, parse, takes } = MEASURES[key];
    const wrongText = this.refused[key];
    const send = (text: string): void =>
      text && !parse(text) ? this.editor.refuse({ [key]: text }) : this.#set({ [key]: parse(text) });
    return html`<div class="control" ?data-wrong=${Boolean(wrongText)}>
      <label for=${key} title=${help}>${title}</label>
      <span class="row">${textField(key, { value, placeholder, wrongText }, send)}${box}</span>
      <small id="${key}-note" aria-live="polite"
        >${wrongText ? `"${wrongText}" is not valid. It takes ${takes}.` : this.cells}</small
      >
    </div>`;
  }

  #place(): TemplateResult | typeof nothing {
    const { page, media, look } = this.work;
    if (!isStill(media) && !page.panel) return nothing;
    const places = Object.entries({ '': 'A web page', ...PANEL_TITLES });
    const clear = html`A panel is sharpest with no look of its own.
      <button @click=${() => this.editor.set({ look: {} })}>Clear the look</button>`;
    const note = !isStill(media)
      ? 'Only for a still picture.'
      : page.panel && entriesOf(look).length
        ? clear
        : '';
    return html`<div class="control" ?data-idle=${!isStill(media)}>
      <label for="panel">Shown on</label>
      <select
        id="panel"
        @change=${({ target }: InputEvent) => this.#set({ panel: parsePanel(target.value) })}
      >
        ${places.map(([name, title]) => html`<option value=${name} .selected=${live(name === (page.panel ?? ''))}>${title}</option>`)}
      </select>
      <small>${note}</small>
    </div>`;
  }

  protected override render(): unknown {
    const { page, media } = this.work;
    return [
      this.#place(),
      panelOf(this.work)
        ? this.#measure('size', sizeText(panelSize(page, media.shape)), '', this.#box('isWhole', 'No crop'))
        : this.#measure(
            'width',
            String(page.width ?? ''),
            `Fit: ${this.width}`,
            this.#box('isDark', 'Dark page'),
          ),
    ];
  }
}

customElements.define('playground-page', PageControls);
