import { defineElement } from '../components/define.js';
import { RetroCanvas } from '../components/retro-canvas.js';

defineElement('retro-canvas', RetroCanvas);

export { retrofy } from '../components/retrofy.js';
export { definePalette, definePreset } from '../hosts/browser/define.js';
export { RetroCanvas };

declare global {
  interface HTMLElementTagNameMap {
    'retro-canvas': RetroCanvas;
  }
}
