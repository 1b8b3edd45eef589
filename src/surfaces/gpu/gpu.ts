import type { Texture2D } from 'regl';
import { RetroError } from '../../core/errors.js';
import type { Picture } from '../../core/picture/picture.js';
import type { Shader } from '../../core/shader.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { discard, resize } from '../../dom/canvas.js';
import type { Clock } from '../../dom/clock.js';
import { imageOf } from '../../dom/drawable.js';
import { hasQuirk } from '../../dom/quirks.js';
import { RecentSurfaces } from '../caching.js';
import { Atlas } from './atlas.js';
import { Passes } from './passes.js';
import { GpuSurface, type Context } from './surface.js';

/** Textures of renderers that were not drawn lately are freed past this many pixels. */
const PIXEL_BUDGET = 32e6;

/** Fewer or larger pictures than this gain nothing from the copy into an atlas. */
const LEAST_STACKED = 4;
const MAX_STACKED_SIDE = 1024;

const suitsAtlas = (picture: Picture): unknown =>
  picture.moving &&
  imageOf(picture).localName === 'canvas' &&
  Math.max(picture.width, picture.height) <= MAX_STACKED_SIDE;

/** One WebGL context and all that it caches. A lost one is thrown away, never restored. */
export class Gpu implements Context {
  readonly canvas = document.createElement('canvas');
  readonly passes: Passes;
  readonly atlas: Atlas;
  readonly #gl: WebGLRenderingContext;
  readonly #surfaces = new RecentSurfaces<GpuSurface>(PIXEL_BUDGET);
  readonly #lookups = new Map<Bitmap, { texture: Texture2D; users: number }>();

  readonly #expected = new Set<Shader>();

  constructor(
    private readonly clock: Clock,
    onLost: (gpu: Gpu) => void,
  ) {
    this.canvas.width = this.canvas.height = 1;
    const gl = this.canvas.getContext('webgl', {
      antialias: false,
      depth: false,
      preserveDrawingBuffer: true,
    });
    if (!gl || gl.isContextLost()) {
      throw new RetroError('webgl', 'WebGL is not available. Turn on graphics acceleration in the browser.');
    }
    this.#gl = gl;
    this.canvas.addEventListener('webglcontextlost', () => onLost(this));
    // An oval corner, too small to see, takes the canvas off that path and keeps its stacking order.
    const info = hasQuirk('cutsHolesInSoftware') && gl.getExtension('WEBGL_debug_renderer_info');
    if (info && /SwiftShader|Basic Render/.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL) as string)) {
      this.canvas.style.borderRadius = '0.02px / 0.04px';
    }
    this.passes = new Passes(gl);
    this.atlas = new Atlas(this.passes.regl, clock);
  }

  get lost(): boolean {
    return this.#gl.isContextLost();
  }

  /** The browser may give a smaller drawing buffer than the canvas asks for. */
  get isFullSize(): boolean {
    return (
      this.#gl.drawingBufferWidth === this.canvas.width && this.#gl.drawingBufferHeight === this.canvas.height
    );
  }

  takeError(): boolean {
    return this.#gl.getError() !== this.#gl.NO_ERROR;
  }

  /** Has the GPU begin on what was drawn, which it would otherwise leave until the picture is needed. */
  start(): void {
    this.#gl.flush();
  }

  expect(shader: Shader): void {
    if (this.#expected.has(shader)) return;
    this.#expected.add(shader);
    this.clock.after(0, () => this.lost || this.passes.compile(shader));
  }

  /** Has many small canvases in the atlas while `use` runs. */
  holding<T>(pictures: Picture[], use: () => T): T {
    const stacked = pictures.filter(suitsAtlas);
    return stacked.length < LEAST_STACKED ? use() : this.atlas.holding(stacked, use);
  }

  surfaceOf(owner: object): GpuSurface {
    return this.#surfaces.of(owner, () => new GpuSurface(this));
  }

  release(owner: object): void {
    this.#surfaces.release(owner);
  }

  trim(): void {
    this.#surfaces.trim();
  }

  holdLookup(bitmap: Bitmap): Texture2D {
    const lookup = this.#lookups.get(bitmap) ?? {
      texture: this.passes.regl.texture({ ...bitmap }),
      users: 0,
    };
    this.#lookups.set(bitmap, lookup);
    lookup.users++;
    return lookup.texture;
  }

  dropLookup(bitmap: Bitmap): void {
    const lookup = this.#lookups.get(bitmap)!;
    if (--lookup.users) return;
    lookup.texture.destroy();
    this.#lookups.delete(bitmap);
  }

  /** Frees its canvas's pixels while it waits for its next user. */
  shrink(): void {
    resize(this.canvas, { width: 1, height: 1 });
  }

  destroy(): void {
    this.#surfaces.releaseAll();
    this.atlas.destroy();
    this.passes.regl.destroy();
    // Only this gives the context back to the browser.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
    // It is on screen until the next frame, and WebKitGTK would blink if it were emptied while it had a context.
    discard(this.canvas);
  }
}
