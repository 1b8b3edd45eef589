// Types for Vue's templates. `import type {} from 'retro-media/vue'` brings them in.
import type { DefineComponent, HTMLAttributes } from 'vue';
import type { BackdropProps, CanvasProps, ImageProps, PictureProps } from '../core/options/attributes.js';
import type { RetroEventMap } from './elements.js';

type Listeners = {
  [
    Type in keyof RetroEventMap as Type extends `retro-${infer Name}` ? `onRetro${Capitalize<Name>}` : never
  ]?: (event: RetroEventMap[Type]) => void;
};
type Tag<Props> = DefineComponent<Props & Listeners & HTMLAttributes>;

declare module 'vue' {
  interface GlobalComponents {
    'retro-image': Tag<ImageProps>;
    'retro-video': Tag<PictureProps>;
    'retro-canvas': Tag<CanvasProps>;
    'retro-backdrop': Tag<BackdropProps>;
    'retro-html': Tag<PictureProps>;
  }
}
