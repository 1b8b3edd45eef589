// What every story shows of its editor.
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from './editor.js';
import { icon } from './icons.js';
import type { Look } from './look.js';

type AnyEditor = Pick<Editor<{ look: Look }>, 'can' | 'step' | 'notice' | 'dismiss'>;

export function historyButtons(editor: AnyEditor): TemplateResult[] {
  const button = (way: 'undo' | 'redo', label: string): TemplateResult =>
    html`<button
      class="quiet"
      aria-label=${label}
      title=${label}
      aria-disabled=${!editor.can(way)}
      @click=${() => editor.step(way)}
    >
      ${icon(way)}
    </button>`;
  return [button('undo', 'Undo'), button('redo', 'Redo')];
}

export function message(editor: AnyEditor): TemplateResult {
  const { notice } = editor;
  // Its buttons go when they are pressed, and the keyboard's place would go with them.
  const keepFocus = ({ currentTarget }: Event & { currentTarget: HTMLElement }): void =>
    currentTarget.focus();
  return html`<div class="message" tabindex="-1" ?data-empty=${!notice} @click=${keepFocus}>
    <p class="problem" role="alert" tabindex=${notice ? 0 : nothing}>${notice?.text ?? nothing}</p>
    ${notice?.offersUndo ? html`<button @click=${() => editor.step('undo')}>Go back</button>` : nothing}
    ${notice ? html`<button class="quiet" aria-label="Close the message" @click=${() => editor.dismiss()}>${icon('remove')}</button>` : nothing}
  </div>`;
}
