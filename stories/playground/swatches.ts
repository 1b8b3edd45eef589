import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Hex } from '../../src/core/color/hex.js';
import type { InputEvent } from '../look/change.js';
import { icon } from '../look/icons.js';
import { input, LightElement } from '../look/light-element.js';

/** A row of colours to pick, add, remove and reorder. */
export class Swatches extends LightElement {
  static override properties = { colors: input, most: input, chosen: input };

  declare colors: readonly Hex[];
  declare most: number;
  declare chosen?: number;
  edit!: (colors: readonly Hex[], continues?: boolean) => void;
  /** Returns whether the text was taken. */
  paste!: (text: string) => boolean;
  #dragged?: number;

  get #at(): number {
    return Math.max(0, Math.min(this.chosen ?? 0, this.colors.length - 1));
  }

  #move(from: number, to: number): void {
    if (!(to in this.colors) || to === from) return;
    this.edit(this.colors.toSpliced(from, 1).toSpliced(to, 0, this.colors[from]));
    this.chosen = to;
  }

  #add(): void {
    if (this.colors.length >= this.most) return;
    const at = this.colors.length && this.#at + 1;
    this.edit(this.colors.toSpliced(at, 0, '#808080'));
    this.chosen = at;
  }

  #paste({ target }: InputEvent): void {
    if (target.value.trim() && this.paste(target.value)) target.value = '';
  }

  protected override render(): TemplateResult {
    const { colors } = this;
    const at = this.#at;
    const swatch = (color: Hex, index: number): TemplateResult =>
      html`<button
        class="swatch"
        style=${styleMap({ '--color': color })}
        aria-label=${color}
        aria-pressed=${index === at}
        tabindex=${index === at ? 0 : -1}
        draggable="true"
        @click=${() => (this.chosen = index)}
        @keydown=${(event: KeyboardEvent) => this.#walk(event)}
        @dragstart=${({ dataTransfer }: DragEvent) => {
          dataTransfer!.setData('application/x-swatch', color);
          this.#dragged = index;
        }}
        @dragend=${() => (this.#dragged = undefined)}
        @drop=${() => this.#dragged === undefined || this.#move(this.#dragged, index)}
      ></button>`;
    const tool = (
      name: Parameters<typeof icon>[0],
      label: string,
      isPossible: boolean,
      act: () => void,
    ): TemplateResult =>
      html`<button
        aria-label=${label}
        title=${label}
        aria-disabled=${!isPossible}
        @click=${() => isPossible && act()}
      >
        ${icon(name)}
      </button>`;
    const recolor =
      (continues: boolean) =>
      ({ target }: InputEvent) =>
        this.edit(colors.toSpliced(at, 1, target.value), continues);
    return html`
      <div class="swatches" role="group" aria-label="Colours">
        ${colors.length ? colors.map(swatch) : html`<span>The picture's own colours</span>`}
      </div>
      <div class="row">
        <input
          type="color"
          aria-label="Pick this colour"
          .value=${live(colors[at]?.slice(0, 7) ?? '#808080')}
          @input=${recolor(true)}
          @change=${recolor(false)}
        />
        ${tool('earlier', 'Move earlier', at > 0, () => this.#move(at, at - 1))}
        ${tool('later', 'Move later', at < colors.length - 1, () => this.#move(at, at + 1))}
        ${tool('remove', 'Remove this colour', colors.length > 1, () => this.edit(colors.toSpliced(at, 1)))}
        ${tool('add', 'Add a colour', colors.length < this.most, () => this.#add())}
        <textarea
          rows="1"
          aria-label="Paste colours"
          placeholder="Paste colours"
          spellcheck="false"
          @input=${(event: globalThis.InputEvent & InputEvent) => event.inputType === 'insertFromPaste' && this.#paste(event)}
          @keydown=${(event: KeyboardEvent & InputEvent) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            this.#paste(event);
          }}
          @change=${this.#paste}
        ></textarea>
      </div>
    `;
  }

  /** The row is one stop for Tab, as a palette may have 256 colours. */
  #walk(event: KeyboardEvent): void {
    const to = this.#at + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? NaN);
    if (!(to in this.colors)) return;
    event.preventDefault();
    this.chosen = to;
    this.querySelectorAll<HTMLElement>('.swatch')[to].focus();
  }
}

customElements.define('playground-swatches', Swatches);
