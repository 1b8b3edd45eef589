import type { Drawable, Picture } from './picture/picture.js';
import type { Bitmap } from './util/bitmap.js';
import type { Rect, Size } from './util/size.js';

/** Where a pass draws: a layer, or a part of the canvas counted from its bottom left. */
export interface Target extends Rect {
  /** A canvas takes premultiplied colours. */
  readonly isCanvas: boolean;
}

/** Something on the GPU that a pass can read. */
export interface Texture {
  /** Changes whenever its contents do. */
  readonly version: symbol;
}

/** A texture that passes draw into. */
export interface Layer extends Target, Texture {
  read(): Bitmap;
}

/** By their names in the shader. A bitmap is uploaded once, and so must never change. */
export type Uniforms = Record<string, number | readonly number[] | Texture | Bitmap>;

/** Where a sampling pass finds its picture. */
export type SourcePlace = {
  source: Texture;
  /** The picture's first row in the texture. */
  sourceTop: number;
  /** regl misreads the size of some images, so the texture is not asked. */
  textureShape: number[];
};

export interface History {
  previous: Layer;
  next: Layer;
  /** 1 if `previous` holds the same scene, and 0 for a fresh start. */
  remember: number;
}

/** One renderer's textures on one context. Each has a role, which names it. All is a cache, and may go at any time. */
export interface Surface {
  readonly maxTextureSide: number;
  /** Runs a pass into the role's layer, unless that holds the result for these very uniforms. */
  draw(role: string, shader: string, size: Size, uniforms: Uniforms, smooth?: boolean): Layer;
  /** Runs a pass. */
  run(shader: string, target: Target, uniforms: Uniforms): void;
  layer(role: string, size: Size, smooth?: boolean): Layer;
  /** Calls `make` only if the inputs differ from the role's last. */
  memo<T>(role: string, inputs: unknown, make: () => T): T;
  /** Swaps a pair of layers, to step from one frame to the next. Call it inside `memo`, so once for each frame. */
  history(role: string, size: Size, scene: unknown): History;
  /** Where the picture is, if it went up whole along with others. */
  findInAtlas(picture: Picture): SourcePlace | undefined;
  /** Nothing if WebGL refuses the picture. */
  upload(image: Drawable, size: Size): SourcePlace | undefined;
  /** Has a shader ready, so that a later change of a number does not have to wait for it. */
  expect(shader: string): void;
  /** Has the GPU begin on what was drawn, which it would otherwise leave until the picture is needed. */
  start(): void;
}
