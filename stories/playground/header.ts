// The controls along the top of the playground.
import { html, nothing, type TemplateResult } from 'lit';
import type { Look } from '../look/look.js';
import { outer } from './address.js';
import type { InputEvent } from './change.js';
import type { History } from './history.js';
import { icon } from './icons.js';
import { toFragment } from './link.js';

export function openButtons(
  openFiles: (files: File[]) => unknown,
  openCamera: () => unknown,
): TemplateResult {
  const onPick = ({ target }: InputEvent): void => {
    openFiles([...target.files!]);
    target.value = '';
  };
  return html`
    <label class="button" title="Or drop or paste a picture, a video or a palette"
      >Open<input type="file" multiple @change=${onPick}
    /></label>
    <button class="quiet" aria-label="Use the camera" title="Use the camera" @click=${openCamera}>
      ${icon('camera')}
    </button>
  `;
}

export function historyButtons(looks: History<Look>, step: (way: 'undo' | 'redo') => void): TemplateResult[] {
  const button = (way: 'undo' | 'redo', label: string, isPossible: boolean): TemplateResult =>
    html`<button
      class="quiet"
      aria-label=${label}
      title=${label}
      aria-disabled=${!isPossible}
      @click=${() => step(way)}
    >
      ${icon(way)}
    </button>`;
  return [button('undo', 'Undo', looks.canUndo), button('redo', 'Redo', looks.canRedo)];
}

/** Shown only inside Storybook's frame. */
export function fullPageLink(look: Look): TemplateResult | typeof nothing {
  if (outer === window) return nothing;
  const story =
    new URLSearchParams(outer.location.search).get('path')?.split('/').pop() ?? 'playground--picture';
  return html`<a
    class="button quiet full-page"
    href="iframe.html?id=${encodeURIComponent(story)}${toFragment(look)}"
    target="_blank"
    aria-label="Open as a full page"
    title="Open as a full page"
    >${icon('fullPage')}</a
  >`;
}
