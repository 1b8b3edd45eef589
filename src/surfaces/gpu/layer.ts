import type { Framebuffer2D, Regl, Texture2D } from 'regl';
import type { Layer, Texture } from '../../core/surface.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import type { Size } from '../../core/util/size.js';
import type { Drawable } from '../../dom/drawable.js';
import { checkCanRead } from '../../dom/read-back.js';

/** What a stage's `Texture` really is. */
export interface GpuTexture extends Texture {
  readonly texture: Texture2D;
}

export class GpuLayer implements Layer, GpuTexture {
  readonly texture: Texture2D;
  readonly framebuffer: Framebuffer2D;
  readonly isCanvas = false;
  readonly x = 0;
  readonly y = 0;
  width: number;
  height: number;
  version = Symbol();

  constructor(
    private readonly regl: Regl,
    { width, height }: Size,
    smooth: boolean,
  ) {
    const filter = smooth ? 'linear' : 'nearest';
    this.width = width;
    this.height = height;
    this.texture = regl.texture({ width, height, min: filter, mag: filter });
    this.framebuffer = regl.framebuffer({ color: this.texture, depth: false, depthStencil: false });
  }

  resize({ width, height }: Size): this {
    this.framebuffer.resize((this.width = width), (this.height = height));
    return this;
  }

  read(): Bitmap {
    checkCanRead();
    const { width, height, framebuffer } = this;
    const data = new Uint8Array(width * height * 4);
    this.regl.read({ framebuffer, data, x: 0, y: 0, width, height });
    // This binds the canvas again. WebKitGTK spoils any other framebuffer that is bound when the canvas is shown.
    this.regl.poll();
    return { width, height, data };
  }

  destroy(): void {
    this.framebuffer.destroy();
    this.texture.destroy();
  }
}

export const upload = (texture: Texture2D, data: Drawable): GpuTexture => ({
  texture: texture({ data, min: 'linear', mag: 'linear', premultiplyAlpha: true }),
  version: Symbol(),
});
