import { defineElement } from '../components/define.js';
import { RetroHtml } from '../components/retro-html.js';

defineElement('retro-html', RetroHtml);

export { definePalette, definePreset } from '../hosts/browser/define.js';
export { RetroHtml };

declare global {
  interface HTMLElementTagNameMap {
    'retro-html': RetroHtml;
  }
}
