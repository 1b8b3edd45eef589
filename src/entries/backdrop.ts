import { defineElement } from '../components/define.js';
import { RetroBackdrop } from '../components/retro-backdrop.js';

defineElement('retro-backdrop', RetroBackdrop);

export { definePalette, definePreset } from '../hosts/browser/define.js';
export { RetroBackdrop };

declare global {
  interface HTMLElementTagNameMap {
    'retro-backdrop': RetroBackdrop;
  }
}
