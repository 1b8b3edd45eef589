import { defineElement } from '../components/define.js';
import { RetroVideo } from '../components/retro-video.js';

defineElement('retro-video', RetroVideo);

export { retrofy } from '../components/retrofy.js';
export { definePalette, definePreset } from '../hosts/browser/define.js';
export { RetroVideo };

declare global {
  interface HTMLElementTagNameMap {
    'retro-video': RetroVideo;
  }
}
