import { html, type TemplateResult } from 'lit';
import { input, LightElement } from './light-element.js';

/** Copies a text, and says how that went. */
export class CopyButton extends LightElement {
  static override properties = { label: {}, text: input, status: input };

  declare label: string;
  declare text: string;
  declare status?: { text: string; message: string };

  async #copy(): Promise<void> {
    const { text } = this;
    try {
      await navigator.clipboard.writeText(text);
      this.status = { text, message: 'Copied' };
    } catch {
      this.status = { text, message: 'The browser refused. Select the text to copy it.' };
    }
  }

  protected override render(): TemplateResult {
    return html`<button @click=${() => this.#copy()}>${this.label}</button>
      <small role="status">${this.status?.text === this.text ? this.status.message : ''}</small>`;
  }
}

customElements.define('copy-button', CopyButton);
