import type { Picture, Raster, Subject } from '../../core/picture/picture.js';
import type { Shader } from '../../core/shader.js';
import type { Layer, SourcePlace, Surface, Target, Texture, Uniforms } from '../../core/surface.js';
import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';
import type { Size } from '../../core/util/size.js';
import { andThen } from '../../core/util/task.js';
import { CachingSurface } from '../caching.js';
import { unpremultiplied } from './alpha.js';
import { shaders } from './passes.js';
import { undrawn, type Sheet } from './sheet.js';

/** What the CPU surface needs of its host. */
export interface CpuHost {
  planRaster(subject: Subject): Raster;
  /** Premultiplied, as the GPU would have them. */
  readPixels(picture: Picture, raster: Raster): Bitmap;
  /** Runs `drawSheets`, wherever and in whatever steps suit the host. */
  drawSheets(sheets: Sheet[]): void | Promise<void>;
}

interface CpuTexture extends Texture {
  sheet: Sheet;
}

class CpuLayer implements Layer, CpuTexture {
  readonly x = 0;
  readonly y = 0;
  version = Symbol();

  constructor(
    private readonly host: CpuHost,
    public sheet: Sheet,
    readonly isCanvas = false,
  ) {}

  get width(): number {
    return this.sheet.width;
  }

  get height(): number {
    return this.sheet.height;
  }

  read(): Bitmap | Promise<Bitmap> {
    const { sheet, width, height } = this;
    return andThen(this.host.drawSheets([...undrawn(sheet)]), () =>
      sheet.data ? { width, height, data: sheet.data.slice() } : blankBitmap(sheet),
    );
  }
}

/** One renderer's layers in memory. `Surface` says what each member does. */
export class CpuSurface extends CachingSurface implements Surface {
  readonly #layers = new Map<string, CpuLayer>();

  constructor(private readonly host: CpuHost) {
    super();
  }

  get pixels(): number {
    return [...this.#layers.values()].reduce((sum, { width, height }) => sum + width * height, 0);
  }

  run(shader: Shader, target: Target, uniforms: Uniforms): void {
    const values: Partial<Uniforms> = { ...uniforms, ...shader.defined };
    // A variant is not given what only other variants read.
    const numbers = Object.entries(shader.numbers).flatMap(
      ([name, count]) => (values[name] as number | number[] | undefined) ?? Array<number>(count).fill(0),
    );
    const textures = shader.textures.map((name): Sheet => {
      const texture = (values[name] as CpuTexture | Bitmap | undefined) ?? { width: 1, height: 1 };
      return 'sheet' in texture ? texture.sheet : texture;
    });
    const layer = target as CpuLayer;
    const { width, height, smooth } = layer.sheet;
    shaders.set(shader.name, shader);
    layer.sheet = {
      width,
      height,
      smooth,
      pass: { shader: shader.name, numbers: Float32Array.from(numbers), textures },
    };
    layer.version = Symbol();
  }

  layer(role: string, { width, height }: Size, smooth = false): Layer {
    const layer = this.#layers.get(role) ?? new CpuLayer(this.host, { width, height, smooth });
    if (layer.width !== width || layer.height !== height) layer.sheet = { width, height, smooth };
    this.#layers.set(role, layer);
    return layer;
  }

  planRaster(subject: Subject): Raster {
    return this.host.planRaster(subject);
  }

  upload(picture: Picture, raster: Raster): SourcePlace {
    const sheet = { ...this.host.readPixels(picture, raster), smooth: true };
    const source: CpuTexture = { sheet, version: Symbol() };
    return { source, sourceTop: 0, textureShape: [sheet.width, sheet.height] };
  }

  /** Stands for a canvas: `draw` fills the target, and the result has straight alpha. */
  paint({ width, height }: Size, draw: (target: Target) => void): Bitmap | Promise<Bitmap> {
    const canvas = new CpuLayer(this.host, { width, height }, true);
    draw(canvas);
    return andThen(canvas.read(), unpremultiplied);
  }
}
