import type { Texture2D } from 'regl';
import type { Picture } from '../sources/source.js';
import type { Bitmap } from '../util/bitmap.js';
import { upload, type SourcePlace } from './atlas.js';
import { BlockChooser } from './block-chooser.js';
import { screenOf } from './canvas-plan.js';
import type { Gpu } from './gpu.js';
import type { BlockJob, Job, SampleJob } from './job.js';
import type { Layer } from './layer.js';
import type { Target, Uniforms } from './passes.js';
import { planRaster, Rasterizer, type Raster } from './raster.js';
import { Textures } from './textures.js';
import {
  beforePaletteUniforms,
  displayUniforms,
  quantizePass,
  quantizeUniforms,
  samplePass,
  sampleUniforms,
  toleranceOf,
  UNADJUSTED,
} from './uniforms.js';

/** Lends a surface to work that runs on the CPU, which reads its cells back. */
export type CellReader = <T>(read: (surface: Surface) => T) => T;

/** One element's passes on one context. Each stage runs again only when its own inputs change. */
export class Surface {
  readonly #textures: Textures;
  readonly #blocks: BlockChooser;
  #rasterizer = new Rasterizer();
  #source?: Texture2D;
  #uploaded?: { picture: Picture; key: string; pixels: number };
  #sampled?: { picture: Picture; key: string };
  /** The cells that `stability` holds, and the frame that they were last compared with. */
  #held?: { layer: string; picture: Picture; key: string };

  constructor(private readonly gpu: Gpu) {
    this.#textures = new Textures(gpu);
    this.#blocks = new BlockChooser(gpu.passes, this.#textures);
  }

  get pixels(): number {
    return this.#textures.pixels + (this.#uploaded?.pixels ?? 0);
  }

  draw(job: Job, target: Target, perCell: boolean): void {
    if (perCell && !job.diffused) return this.#quantize(job, target);
    const cells = job.diffused
      ? this.#textures.lookup('diffused', job.diffused)
      : this.#quantized(job).texture;
    const uniforms: Uniforms = { ...displayUniforms(job, perCell), cells };
    const screen = perCell ? 'none' : screenOf(job.settings);
    if (screen === 'crt') {
      const glow = this.#textures.layer('glow', job.geometry.columns, job.geometry.rows, true);
      this.gpu.passes.run('glow', glow, uniforms);
      uniforms.glow = glow.texture;
    }
    this.gpu.passes.run(screen === 'none' ? 'display' : screen, target, uniforms);
  }

  /** Does the part of a draw that needs no palette. */
  sampleAhead(job: SampleJob): void {
    this.#sample(job);
    this.gpu.start();
    this.gpu.trim();
  }

  /** Has the GPU begin on what `readAdjusted` will ask for. */
  adjustAhead(job: SampleJob, width: number, height: number): void {
    this.#adjusted(job, width, height);
    this.gpu.start();
  }

  readGrid(job: Job): Bitmap {
    return job.diffused ?? this.#quantized(job).read();
  }

  /** The cells just before the palette, thinned out to this size. */
  readAdjusted(job: SampleJob, width: number, height: number): Bitmap {
    return this.#adjusted(job, width, height).read();
  }

  /** Each block's entries, and the cells as near as those can make them. */
  readBlocks(job: Job & BlockJob): { cells: Bitmap; choices: Bitmap } {
    const { layer, uniforms } = this.#blocks.choose(job, this.#beforeBlocks(job));
    const reachable = this.#textures.layer('quantized', job.geometry.columns, job.geometry.rows);
    this.gpu.passes.run('blockReach', reachable, uniforms);
    return { cells: reachable.read(), choices: layer.read() };
  }

  destroy(): void {
    this.#source?.destroy();
    this.#textures.destroy();
  }

  #adjusted(job: SampleJob, width: number, height: number): Layer {
    const cells = this.#cells(job);
    const layer = this.#textures.layer(`adjusted${Number(width < job.geometry.columns)}`, width, height);
    this.gpu.passes.run('adjusted', layer, {
      ...beforePaletteUniforms(job.settings),
      ...cells,
      gridSize: [width, height],
    });
    return layer;
  }

  /** Blocks blend as `mix` does. The other modes go first, and the blocks then keep what they can of the result. */
  #beforeBlocks(job: Job): Texture2D {
    const { columns, rows } = job.geometry;
    if (job.settings.match === 'mix') return this.#adjusted(job, columns, rows).texture;
    const layer = this.#textures.layer('unlimited', columns, rows);
    this.#quantize({ ...job, blocks: undefined }, layer);
    return layer.texture;
  }

  #quantized(job: Job): Layer {
    const layer = this.#textures.layer('quantized', job.geometry.columns, job.geometry.rows);
    this.#quantize(job, layer);
    return layer;
  }

  #quantize(job: Job, target: Target): void {
    const { table, palette, pattern, geometry, blocks } = job;
    const textures = this.#textures;
    this.gpu.passes.run(quantizePass(job), target, {
      ...quantizeUniforms(job),
      ...this.#cells(job),
      gridSize: [geometry.columns, geometry.rows],
      premultiply: Number(!target.framebuffer),
      pattern: textures.lookup('pattern', pattern.bitmap),
      // A sampler needs some texture even when it is not read.
      palette: textures.lookup('palette', palette ?? pattern.bitmap),
      ...(table && {
        blends: textures.lookup('blends', table.blends),
        entries: textures.lookup('entries', table.entries),
        exactSlots: textures.lookup('exactSlots', table.exact.slots),
      }),
      ...(blocks && {
        ...UNADJUSTED,
        ...this.#blocks.choose({ ...job, blocks }, this.#beforeBlocks(job)).uniforms,
      }),
    });
  }

  /** The sampled colours, held still if need be, and their alpha. */
  #cells(job: SampleJob): Uniforms {
    const fresh = this.#sample(job);
    const steady = job.picture.moving && job.settings.stability > 0;
    if (!steady) this.#held = undefined;
    return { cells: (steady ? this.#hold(job, fresh) : fresh).texture, coverage: fresh.texture };
  }

  #sample(job: SampleJob): Layer {
    const { picture, geometry } = job;
    const { passes, atlas, maxTextureSide } = this.gpu;
    const raster = planRaster(job, maxTextureSide);
    const layer = this.#textures.layer('sampled', geometry.columns, geometry.rows);
    const uniforms = sampleUniforms(job, raster);
    const pass = samplePass(job, raster);
    const key = JSON.stringify([pass, uniforms, raster.crop]);
    if (this.#sampled?.picture === picture && this.#sampled.key === key) return layer;

    // A change of cell size can call for the other pass at any time, and no number may cost a compile.
    if (picture.mayShrink) for (const name of ['sample', 'sampleQuick'] as const) passes.prepare(name);
    const place = (!raster.crop && atlas.placeOf(picture)) || this.#upload(job, raster);
    passes.run(pass, layer, { ...uniforms, ...place });
    this.#sampled = { picture, key };
    return layer;
  }

  #upload(job: SampleJob, raster: Raster): SourcePlace {
    const { picture } = job;
    const source = (this.#source ??= this.gpu.passes.regl.texture());
    const key = raster.crop ? JSON.stringify(raster) : '';
    if (this.#uploaded?.picture !== picture || this.#uploaded.key !== key) {
      this.#uploaded = undefined;
      const rasterizer = this.#rasterizer;
      // If the upload throws, the rasterizer is tainted and must not be kept.
      this.#rasterizer = new Rasterizer();
      upload(source, rasterizer.draw(job, raster));
      this.#rasterizer = rasterizer;
      this.#uploaded = { picture, key, pixels: raster.width * raster.height };
    }
    return { source, sourceTop: 0, textureShape: [raster.width, raster.height] };
  }

  #hold({ picture, settings }: SampleJob, fresh: Layer): Layer {
    const { width, height } = fresh;
    const last = this.#held;
    const key = `${picture.shot} ${this.#sampled!.key}`;
    const held = this.#textures.layer(last?.layer ?? 'held0', width, height);
    if (last?.picture === picture && last.key === key) return held;

    const layer = last?.layer === 'held1' ? 'held0' : 'held1';
    const next = this.#textures.layer(layer, width, height);
    const cut = this.#textures.layer('cut', 1, 1);
    const uniforms = {
      fresh: fresh.texture,
      held: held.texture,
      gridSize: [width, height],
      tolerance: toleranceOf(settings),
    };
    this.gpu.passes.run('cut', cut, uniforms);
    this.gpu.passes.run('hold', next, { ...uniforms, cut: cut.texture, restart: Number(last?.key !== key) });
    this.#held = { layer, picture, key };
    return next;
  }
}
