// The page that the picture is tried on. It is no part of the look.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Grid } from 'retro-media';
import type { InputEvent } from './change.js';

export interface Page {
  /** Of the picture, in CSS pixels. Without one it fits the stage. */
  width?: number;
  isDark?: boolean;
}

const WIDEST = 4096;

export function pageControls(
  page: Page,
  { width, grid }: { width?: number; grid?: Grid },
  set: (page: Page) => void,
): TemplateResult {
  const onWidth = ({ target }: InputEvent): void => {
    const typed = parseInt(target.value);
    target.value = typed > 0 ? String(Math.min(typed, WIDEST)) : '';
    set({ ...page, width: Number(target.value) || undefined });
  };
  return html`<div class="control">
    <label for="width" title="How wide the picture is on your page, in CSS pixels">Width</label>
    <span class="row">
      <input
        id="width"
        inputmode="numeric"
        size="9"
        placeholder="Fit: ${width}"
        aria-describedby="width-note"
        @change=${onWidth}
      />
      <label class="row"
        ><input
          type="checkbox"
          .checked=${live(Boolean(page.isDark))}
          @change=${({ target }: InputEvent) => set({ ...page, isDark: target.checked })}
        />Dark page</label
      >
    </span>
    <small id="width-note">${grid ? `${grid.columns} × ${grid.rows} cells` : ''}</small>
  </div>`;
}
