// Types for React's JSX. `import type {} from 'retro-media/jsx'` brings them in.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  BackdropProps,
  CanvasProps,
  CssProperties,
  ImageProps,
  PictureProps,
} from '../core/options/attributes.js';
import type {
  RetroBackdrop,
  RetroCanvas,
  RetroEventMap,
  RetroHtml,
  RetroImage,
  RetroVideo,
} from './elements.js';

type Listeners = { [Type in keyof RetroEventMap as `on${Type}`]?: (event: RetroEventMap[Type]) => void };
type Tag<Element, Props> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props & Listeners;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'retro-image': Tag<RetroImage, ImageProps>;
      'retro-video': Tag<RetroVideo, PictureProps>;
      'retro-canvas': Tag<RetroCanvas, CanvasProps>;
      'retro-backdrop': Tag<RetroBackdrop, BackdropProps>;
      'retro-html': Tag<RetroHtml, PictureProps>;
    }
  }
  interface CSSProperties extends CssProperties {}
}
