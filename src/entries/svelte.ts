// Types for Svelte's templates. `import type {} from 'retro-media/svelte'` brings them in.
import type {} from 'svelte/elements';
import type { BackdropProps, CanvasProps, ImageProps, PictureProps } from '../core/options/attributes.js';
import type {
  RetroBackdrop,
  RetroCanvas,
  RetroEventMap,
  RetroHtml,
  RetroImage,
  RetroVideo,
} from './elements.js';

type Listeners = { [Type in keyof RetroEventMap as `on${Type}`]?: (event: RetroEventMap[Type]) => void };

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'retro-image': HTMLAttributes<RetroImage> & ImageProps & Listeners;
    'retro-video': HTMLAttributes<RetroVideo> & PictureProps & Listeners;
    'retro-canvas': HTMLAttributes<RetroCanvas> & CanvasProps & Listeners;
    'retro-backdrop': HTMLAttributes<RetroBackdrop> & BackdropProps & Listeners;
    'retro-html': HTMLAttributes<RetroHtml> & PictureProps & Listeners;
  }
}
