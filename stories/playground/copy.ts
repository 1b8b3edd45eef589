import { html, type TemplateResult } from 'lit';
import '../look/copy-button.js';
import { input, LightElement } from '../look/light-element.js';

/** Texts to take away, each under its name. */
export class Copy extends LightElement {
  static override properties = { snippets: input, isOpen: input };

  /** Is called only while they show. */
  declare snippets: () => Record<string, string>;
  declare isOpen?: boolean;

  protected override render(): TemplateResult {
    const snippet = ([name, text]: [string, string]): TemplateResult =>
      html`<div class="snippet">
        <copy-button label="Copy ${name}" .text=${text}></copy-button>
        <pre data-snippet=${name}>${text}</pre>
      </div>`;
    return html`
      <button popovertarget="copy">Copy</button>
      <section
        id="copy"
        popover
        aria-label="Copy"
        @beforetoggle=${({ newState }: ToggleEvent) => (this.isOpen = newState === 'open')}
      >
        ${this.isOpen ? Object.entries(this.snippets()).map(snippet) : ''}
        <small
          >Put the <code>dist</code> folder and your file beside the page. The command writes the file that
          Save offers. A link holds the look and its width, and not your file.</small
        >
      </section>
    `;
  }
}

customElements.define('playground-copy', Copy);
