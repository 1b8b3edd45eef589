import type { Texture2D } from 'regl';
import type { Drawable, Picture } from '../../core/picture/picture.js';
import type { History, Layer, SourcePlace, Surface, Target, Uniforms } from '../../core/surface.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { isEqual } from '../../core/util/equal.js';
import type { Size } from '../../core/util/size.js';
import type { Gpu } from './gpu.js';
import { GpuLayer, upload, type GpuTexture } from './layer.js';

/** One renderer's textures on one context. `Surface` says what each member does. */
export class GpuSurface implements Surface {
  readonly #layers = new Map<string, GpuLayer>();
  readonly #memos = new Map<string, { inputs: unknown; result: unknown }>();
  readonly #histories = new Map<string, { turn: number; scene: unknown }>();
  /** By the name of the uniform. */
  readonly #lookups = new Map<string, { bitmap: Bitmap; texture: Texture2D }>();
  #source?: Texture2D;
  #sourcePixels = 0;

  constructor(private readonly gpu: Gpu) {}

  get maxTextureSide(): number {
    return this.gpu.passes.regl.limits.maxTextureSize;
  }

  get pixels(): number {
    return [...this.#layers.values()].reduce(
      (sum, { width, height }) => sum + width * height,
      this.#sourcePixels,
    );
  }

  draw(role: string, shader: string, size: Size, uniforms: Uniforms, smooth?: boolean): Layer {
    const values = Object.values(uniforms).map((value) => (value as Partial<GpuTexture>).version ?? value);
    return this.memo(role, [shader, size, values], () => {
      const layer = this.layer(role, size, smooth);
      this.run(shader, layer, uniforms);
      return layer;
    });
  }

  run(shader: string, target: Target, uniforms: Uniforms): void {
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
    else this.gpu.hasDrawn = true;
  }

  layer(role: string, size: Size, smooth = false): Layer {
    const layer = this.#layers.get(role)?.resize(size) ?? new GpuLayer(this.gpu.passes.regl, size, smooth);
    this.#layers.set(role, layer);
    return layer;
  }

  memo<T>(role: string, inputs: unknown, make: () => T): T {
    const last = this.#memos.get(role);
    if (last && isEqual(last.inputs, inputs)) return last.result as T;
    // If `make` throws, it may have spoilt the last result.
    this.#memos.delete(role);
    const result = make();
    this.#memos.set(role, { inputs, result });
    return result;
  }

  history(role: string, size: Size, scene: unknown): History {
    const last = this.#histories.get(role);
    const turn = last?.turn ? 0 : 1;
    this.#histories.set(role, { turn, scene });
    const [previous, next] = [1 - turn, turn].map((index) => this.layer(`${role} ${index}`, size));
    return { previous, next, remember: Number(scene !== undefined && isEqual(scene, last?.scene)) };
  }

  findInAtlas(picture: Picture): SourcePlace | undefined {
    return this.gpu.atlas?.placeOf(picture);
  }

  upload(image: Drawable, { width, height }: Size): SourcePlace | undefined {
    const source = upload((this.#source ??= this.gpu.passes.regl.texture()), image);
    this.#sourcePixels = width * height;
    // Asking waits for the GPU, which a moving picture cannot afford.
    if (image.localName === 'img' && this.gpu.takeError()) return undefined;
    return { source, sourceTop: 0, textureShape: [width, height] };
  }

  expect(shader: string): void {
    this.gpu.expect(shader);
  }

  start(): void {
    this.gpu.start();
  }

  destroy(): void {
    this.#source?.destroy();
    for (const layer of this.#layers.values()) layer.destroy();
    for (const { bitmap } of this.#lookups.values()) this.gpu.dropLookup(bitmap);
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
