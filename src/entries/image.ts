import { defineElement } from '../components/define.js';
import { RetroImage } from '../components/retro-image.js';

defineElement('retro-image', RetroImage);

export { retrofy } from '../components/retrofy.js';
export { definePalette, definePreset } from '../hosts/browser/define.js';
export { RetroImage };

declare global {
  interface HTMLElementTagNameMap {
    'retro-image': RetroImage;
  }
}
