import type { Regl } from 'regl';
import type { Picture } from '../../core/picture/picture.js';
import type { SourcePlace } from '../../core/surface.js';
import { createContext2d, makeRoom } from '../../dom/canvas.js';
import type { Cancel, Clock } from '../../dom/clock.js';
import { imageOf } from '../../dom/drawable.js';
import { upload, type GpuTexture } from './layer.js';

const MAX_HEIGHT = 4096;
const LINGER_MS = 1000;

/** Uploads many small canvases as one. Each upload costs a GPU a switch of context, however few its pixels. */
export class Atlas {
  readonly #tops = new Map<Picture, number>();
  #context?: CanvasRenderingContext2D;
  #stack?: GpuTexture;
  #cancelDestroy?: Cancel;

  constructor(
    private readonly regl: Regl,
    private readonly clock: Clock,
  ) {}

  /** Holds the pictures while `use` runs. */
  holding<T>(pictures: Picture[], use: () => T): T {
    try {
      this.#fill(pictures);
      return use();
    } finally {
      this.#tops.clear();
    }
  }

  placeOf(picture: Picture): SourcePlace | undefined {
    const sourceTop = this.#tops.get(picture);
    if (sourceTop === undefined) return undefined;
    const { width, height } = this.#context!.canvas;
    return { source: this.#stack!, sourceTop, textureShape: [width, height] };
  }

  destroy(): void {
    this.#cancelDestroy?.();
    this.#stack?.texture.destroy();
    this.#stack = this.#context = undefined;
    this.#tops.clear();
  }

  #fill(pictures: Picture[]): void {
    const size = { width: 0, height: 0 };
    for (const picture of pictures) {
      if (size.height + picture.height > Math.min(MAX_HEIGHT, this.regl.limits.maxTextureSize)) continue;
      this.#tops.set(picture, size.height);
      size.width = Math.max(size.width, picture.width);
      size.height += picture.height;
    }
    const context = (this.#context ??= createContext2d());
    makeRoom(context.canvas, size);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    this.#cancelDestroy?.();
    this.#cancelDestroy = this.clock.after(LINGER_MS, () => this.destroy());
    try {
      for (const [picture, top] of this.#tops)
        context.drawImage(imageOf(picture), 0, top, picture.width, picture.height);
      this.#stack ??= { texture: this.regl.texture(), version: Symbol() };
      this.#stack = upload(this.#stack.texture, context.canvas);
    } catch {
      // One bad picture spoils it for all. Uploaded singly, that one alone fails.
      this.destroy();
    }
  }
}
