import { html, type TemplateResult } from 'lit';
import type { InputEvent } from './change.js';

export const isTextField = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof Element && target.matches('textarea, input:not([type])');

/** Whether it holds typing, and not a value of the look. Undo is then the field's own. */
export const hasUnsentText = (target: EventTarget | null): boolean =>
  isTextField(target) && target.value !== (target.dataset.shown ?? '');

/** A field that shows the value in effect, or what was typed and refused. The element `<id>-note` describes it. */
export function textField(
  id: string,
  { value, wrongText, placeholder = '' }: { value: string; wrongText?: string; placeholder?: string },
  send: (text: string) => void,
): TemplateResult {
  const shown = wrongText ?? value;
  // Not live, as a redraw would then take away what is being typed.
  return html`<input
    id=${id}
    aria-describedby="${id}-note"
    aria-invalid=${Boolean(wrongText)}
    placeholder=${placeholder}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    data-shown=${shown}
    .value=${shown}
    @change=${({ target }: InputEvent) => {
      const text = target.value.trim();
      // If the text changes nothing, no redraw would put this back.
      target.value = shown;
      send(text);
    }}
  />`;
}
