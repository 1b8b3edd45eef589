import type { Regl, Texture2D } from 'regl';
import type { Drawable, Picture } from '../picture/picture.js';
import type { SourcePlace } from '../stages/surface.js';
import { createContext2d, makeRoom } from '../util/canvas.js';
import type { Cancel, Clock } from '../util/clock.js';
import type { GpuTexture } from './layer.js';

/** Fewer or larger pictures than this gain nothing from the extra copy. */
const LEAST_PICTURES = 4;
const MAX_PICTURE_SIDE = 1024;
const MAX_HEIGHT = 4096;
const LINGER_MS = 1000;

export const upload = (texture: Texture2D, data: Drawable): GpuTexture => ({
  texture: texture({ data, min: 'linear', mag: 'linear', premultiplyAlpha: true }),
  version: Symbol(),
});

const suits = ({ moving, image, width, height }: Picture): boolean =>
  Boolean(moving) && image.localName === 'canvas' && Math.max(width, height) <= MAX_PICTURE_SIDE;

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

  /** Holds those of the pictures that suit it, while `use` runs. */
  holding<T>(pictures: Picture[], use: () => T): T {
    try {
      const stacked = pictures.filter(suits);
      if (stacked.length >= LEAST_PICTURES) this.#fill(stacked);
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
      for (const [{ image, width, height }, top] of this.#tops)
        context.drawImage(image, 0, top, width, height);
      this.#stack ??= { texture: this.regl.texture(), version: Symbol() };
      this.#stack = upload(this.#stack.texture, context.canvas);
    } catch {
      // One bad picture spoils it for all. Uploaded singly, that one alone fails.
      this.destroy();
    }
  }
}
