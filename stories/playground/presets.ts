import { html, type TemplateResult } from 'lit';
import { presetFamilies } from './groups.js';

/** Each preset on the designer's own picture, by family. */
export function presets(
  picture: string | undefined,
  chosen: string | undefined,
  choose: (preset: string) => void,
): TemplateResult {
  const card = (name: string): TemplateResult =>
    html`<button
      class="card"
      data-preset=${name}
      aria-pressed=${name === chosen}
      @click=${() => choose(name)}
    >
      <span class="thumbnail"
        >${picture ? html`<retro-image preset=${name}><img src=${picture} alt="" /></retro-image>` : ''}</span
      >${name}
    </button>`;
  return html`${presetFamilies().map(
    ([family, names]) =>
      html`<div role="group" aria-label=${family}>
        <h2>${family}</h2>
        <div class="cards">${names.map(card)}</div>
      </div>`,
  )}`;
}
