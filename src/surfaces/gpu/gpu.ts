import type { Texture2D } from 'regl';
import { RetroError } from '../../core/errors.js';
import type { Picture } from '../../core/picture/picture.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { discard, resize } from '../../dom/canvas.js';
import type { Clock } from '../../dom/clock.js';
import { hasQuirk } from '../../dom/quirks.js';
import type { Atlas } from './atlas.js';
import { Passes } from './passes.js';
import { GpuSurface } from './surface.js';

/** Textures of renderers that were not drawn lately are freed past this many pixels. */
const PIXEL_BUDGET = 32e6;

/** Fewer or larger pictures than this gain nothing from the copy into an atlas. */
const LEAST_STACKED = 4;
const MAX_STACKED_SIDE = 1024;

const suitsAtlas = ({ moving, image, width, height }: Picture): unknown =>
  moving && image.localName === 'canvas' && Math.max(width, height) <= MAX_STACKED_SIDE;

let atlasCode: Promise<typeof Atlas> | undefined;

/** One WebGL context and all that it caches. A lost one is thrown away, never restored. */
export class Gpu {
  readonly canvas = document.createElement('canvas');
  readonly passes: Passes;
  atlas?: Atlas;
  /** Something has been drawn on its canvas, so the usual shaders are compiled. */
  hasDrawn = false;
  readonly #gl: WebGLRenderingContext;
  /** Least recently used first. */
  readonly #surfaces = new Map<object, GpuSurface>();
  readonly #lookups = new Map<Bitmap, { texture: Texture2D; users: number }>();

  readonly #expected = new Set<string>();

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

  /** Whether a call has failed since this was last asked. */
  takeError(): boolean {
    return this.#gl.getError() !== this.#gl.NO_ERROR;
  }

  /** Has the GPU begin on what was drawn, which it would otherwise leave until the picture is needed. */
  start(): void {
    this.#gl.flush();
  }

  /** As `start`, for a draw on the canvas, which ANGLE holds back until something reads it. */
  startCanvas(): void {
    const gl = this.#gl;
    const texture = gl.createTexture();
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, 0, 1, 1, 0);
    // regl remembers what it bound.
    gl.bindTexture(gl.TEXTURE_2D, bound);
    gl.deleteTexture(texture);
    this.start();
  }

  /** Compiles a shader that no picture needs yet, once the picture in hand is done. */
  expect(shader: string): void {
    if (this.#expected.has(shader)) return;
    this.#expected.add(shader);
    this.clock.after(0, () => this.lost || this.passes.compile(shader));
  }

  /** Has many small canvases in the atlas while `use` runs. Without the atlas's code, each goes up alone. */
  holding<T>(pictures: Picture[], use: () => T): T {
    const stacked = pictures.filter(suitsAtlas);
    if (stacked.length < LEAST_STACKED) return use();
    if (this.atlas) return this.atlas.holding(stacked, use);
    (atlasCode ??= import('./atlas.js').then((code) => code.Atlas)).then(
      (Loaded) => (this.atlas ??= new Loaded(this.passes.regl, this.clock)),
      () => {},
    );
    return use();
  }

  surfaceOf(owner: object): GpuSurface {
    const surface = this.#surfaces.get(owner) ?? new GpuSurface(this);
    this.#surfaces.delete(owner);
    this.#surfaces.set(owner, surface);
    return surface;
  }

  release(owner: object): void {
    this.#surfaces.get(owner)?.destroy();
    this.#surfaces.delete(owner);
  }

  trim(): void {
    let pixels = 0;
    [...this.#surfaces].reverse().forEach(([owner, surface], age) => {
      pixels += surface.pixels;
      if (age && pixels > PIXEL_BUDGET) this.release(owner);
    });
  }

  /** A texture of data that renderers share, such as a palette. Each call needs its `dropLookup`. */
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
    for (const owner of [...this.#surfaces.keys()]) this.release(owner);
    this.atlas?.destroy();
    this.passes.regl.destroy();
    // Only this gives the context back to the browser.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
    // It is on screen until the next frame, and WebKitGTK would blink if it were emptied while it had a context.
    discard(this.canvas);
  }
}
