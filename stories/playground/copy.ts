import { html, type TemplateResult } from 'lit';
import type { Look } from '../look/look.js';
import { linkTo } from './address.js';
import { input, LightElement } from './light-element.js';
import type { Media } from './media.js';
import { toCommand, toCss, toHtml } from './snippet.js';

/** The look as HTML, CSS, a command and a link. */
export class Copy extends LightElement {
  static override properties = { look: input, media: input, width: input, isOpen: input, status: input };

  declare look: Look;
  declare media: Media;
  declare width: number;
  declare isOpen?: boolean;
  declare status?: { text: string; message: string };

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.status = { text, message: 'Copied' };
    } catch {
      this.status = { text, message: 'The browser refused. Select the text to copy it.' };
    }
  }

  #snippets(): TemplateResult[] {
    const { look, media, width } = this;
    const snippets = {
      HTML: toHtml(look, media, width),
      CSS: toCss(look, media),
      ...(media.url && { command: toCommand(look, media, width) }),
      link: linkTo(look),
    };
    return Object.entries(snippets).map(
      ([name, text]) =>
        html`<div class="snippet">
          <button @click=${() => this.#copy(text)}>Copy ${name}</button>
          <small role="status">${this.status?.text === text ? this.status.message : ''}</small>
          <pre data-snippet=${name}>${text}</pre>
        </div>`,
    );
  }

  protected override render(): TemplateResult {
    return html`
      <button popovertarget="copy">Copy</button>
      <section
        id="copy"
        popover
        aria-label="Copy"
        @beforetoggle=${({ newState }: ToggleEvent) => (this.isOpen = newState === 'open')}
      >
        ${this.isOpen ? this.#snippets() : ''}
        <small
          >Put the <code>dist</code> folder and your file beside the page. A link holds the look, and not your
          file.</small
        >
      </section>
    `;
  }
}

customElements.define('playground-copy', Copy);
