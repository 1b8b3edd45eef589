import type { Texture2D } from 'regl';
import copy from '../../../shaders/copy.frag';
import type { Picture, Raster, Subject } from '../../core/picture/picture.js';
import type { Shader } from '../../core/shader.js';
import type { SourcePlace, Surface, Target, Uniforms } from '../../core/surface.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { identityOf } from '../../core/util/equal.js';
import type { Size } from '../../core/util/size.js';
import { planRaster, Rasterizer } from '../../dom/raster.js';
import { checkCanReadExactly } from '../../dom/read-back.js';
import { CachingSurface } from '../caching.js';
import type { Atlas } from './atlas.js';
import { GpuLayer, upload, type GpuTexture } from './layer.js';
import type { Passes } from './passes.js';

/** What the surfaces on one context share. */
export interface Context {
  readonly passes: Passes;
  readonly atlas: Atlas;
  /** Whether a call has failed since this was last asked. */
  takeError(): boolean;
  /** Compiles a shader that no picture needs yet, once the picture in hand is done. */
  expect(shader: Shader): void;
  /** A texture of data that renderers share, such as a palette. Each call needs its `dropLookup`. */
  holdLookup(bitmap: Bitmap): Texture2D;
  dropLookup(bitmap: Bitmap): void;
}

/** One renderer's textures on one context. `Surface` says what each member does. */
export class GpuSurface extends CachingSurface implements Surface {
  readonly #layers = new Map<string, GpuLayer>();
  /** By the name of the uniform. */
  readonly #lookups = new Map<string, { bitmap: Bitmap; texture: Texture2D }>();
  #source?: Texture2D;
  #sourcePixels = 0;

  #rasterizer = new Rasterizer();

  constructor(private readonly gpu: Context) {
    super();
  }

  get pixels(): number {
    return [...this.#layers.values()].reduce(
      (sum, { width, height }) => sum + width * height,
      this.#sourcePixels,
    );
  }

  run(shader: Shader, target: Target, uniforms: Uniforms): void {
    const values = Object.entries(uniforms).map(([name, value]) => {
      if (typeof value === 'number' || 'length' in value) return [name, value] as const;
      return [name, 'data' in value ? this.#lookup(name, value) : (value as GpuTexture).texture] as const;
    });
    const layer = target instanceof GpuLayer ? target : undefined;
    this.gpu.passes.run(
      shader,
      layer?.framebuffer ?? null,
      target,
      Object.fromEntries<number | readonly number[] | Texture2D>(values),
    );
    if (layer) layer.version = Symbol();
  }

  layer(role: string, size: Size, smooth = false): GpuLayer {
    const layer = this.#layers.get(role)?.resize(size) ?? new GpuLayer(this.gpu.passes.regl, size, smooth);
    this.#layers.set(role, layer);
    return layer;
  }

  planRaster(subject: Subject): Raster {
    return planRaster(subject, this.gpu.passes.regl.limits.maxTextureSize, true);
  }

  upload(picture: Picture, raster: Raster): SourcePlace {
    const inAtlas = !raster.crop && this.gpu.atlas.placeOf(picture);
    if (inAtlas) return inAtlas;
    return this.memo('uploaded', [identityOf(picture), raster.crop && raster], () => {
      try {
        // Chromium shows a file that has lost its end, and draws it on a 2D canvas, but its WebGL refuses it.
        return (
          this.#tryUpload(picture, raster) ??
          this.#tryUpload(picture, { ...raster, crop: { ...raster, x: 0, y: 0 } })!
        );
      } catch (error) {
        // A cross-origin picture has tainted its canvas for good.
        this.#rasterizer = new Rasterizer();
        throw error;
      }
    });
  }

  expect(shader: Shader): void {
    this.gpu.expect(shader);
  }

  checkExactReads(): void {
    checkCanReadExactly((known) => {
      const layer = this.layer('known', known);
      this.run(copy, layer, { source: known, gridSize: [known.width, known.height] });
      return layer.read().data;
    });
  }

  destroy(): void {
    this.#source?.destroy();
    for (const layer of this.#layers.values()) layer.destroy();
    for (const { bitmap } of this.#lookups.values()) this.gpu.dropLookup(bitmap);
  }

  /** Nothing if WebGL refuses the picture. */
  #tryUpload(picture: Picture, raster: Raster): SourcePlace | undefined {
    const image = this.#rasterizer.draw(picture, raster);
    const source = upload((this.#source ??= this.gpu.passes.regl.texture()), image);
    this.#sourcePixels = raster.width * raster.height;
    // Asking waits for the GPU, which a moving picture cannot afford.
    if (image.localName === 'img' && this.gpu.takeError()) return undefined;
    return { source, sourceTop: 0, textureShape: [raster.width, raster.height] };
  }

  #lookup(name: string, bitmap: Bitmap): Texture2D {
    const last = this.#lookups.get(name);
    if (last?.bitmap === bitmap) return last.texture;
    const texture = this.gpu.holdLookup(bitmap);
    if (last) this.gpu.dropLookup(last.bitmap);
    this.#lookups.set(name, { bitmap, texture });
    return texture;
  }
}
