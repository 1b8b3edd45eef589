// What the stages draw on. src/surfaces has one for the GPU and one for the CPU.
import type { Picture, Raster, Subject } from './picture/picture.js';
import type { Shader } from './shader.js';
import type { Bitmap } from './util/bitmap.js';
import type { Rect, Size } from './util/size.js';

/** Where a pass draws: a layer, or a part of the canvas counted from its bottom left. */
export interface Target extends Rect {
  /** A canvas takes premultiplied colours. */
  readonly isCanvas: boolean;
}

/** Something on the surface that a pass can read. */
export interface Texture {
  /** Changes whenever its contents do. */
  readonly version: symbol;
}

/** A texture that passes draw into. */
export interface Layer extends Target, Texture {
  /** What it holds at this moment, as a copy. The CPU may take a while to work that out. */
  read(): Bitmap | Promise<Bitmap>;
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

/** One renderer's textures. Each has a role, which names it. All is a cache, and may go at any time. */
export interface Surface {
  /** Runs a pass into the role's layer, unless that holds the result for these very uniforms. */
  draw(role: string, shader: Shader, size: Size, uniforms: Uniforms, smooth?: boolean): Layer;
  /** Runs a pass. */
  run(shader: Shader, target: Target, uniforms: Uniforms): void;
  layer(role: string, size: Size, smooth?: boolean): Layer;
  /** Calls `make` only if the inputs differ from the role's last. */
  memo<T>(role: string, inputs: unknown, make: () => T): T;
  /** Swaps a pair of layers, to step from one frame to the next. Call it inside `memo`, so once for each frame. */
  history(role: string, size: Size, scene: unknown): History;
  /** Which part of the picture it will take, and at what size. */
  planRaster(subject: Subject): Raster;
  upload(picture: Picture, raster: Raster): SourcePlace;
  /** Has a shader ready, so that a later change of a number does not have to wait for it. */
  expect?(shader: Shader): void;
  /** Throws if a read could be off by as much as a bit. */
  checkExactReads?(): void;
}
