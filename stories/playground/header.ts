// The controls along the top of the playground.
import { html, nothing, type TemplateResult } from 'lit';
import { outer } from '../look/address.js';
import type { InputEvent } from '../look/change.js';
import { icon } from '../look/icons.js';
import { toFragment, type Link } from '../look/link.js';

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

/** Shown only inside Storybook's frame. */
function fullPageLink(link: Link): TemplateResult | typeof nothing {
  if (outer === window) return nothing;
  const story =
    new URLSearchParams(outer.location.search).get('path')?.split('/').pop() ?? 'playground--picture';
  return html`<a href="iframe.html?id=${encodeURIComponent(story)}${toFragment(link)}" target="_blank"
    >Full page</a
  >`;
}

/** Its links open a new tab, as leaving the page would lose the visitor's file. */
export const masthead = (link: Link): TemplateResult =>
  html`<div class="masthead">
    <h1>retro-media</h1>
    <p>Drop in a picture, find a look, and take it to any page.</p>
    <a href="manual/index.html" target="_blank">Manual</a>
    ${fullPageLink(link)}
  </div>`;
