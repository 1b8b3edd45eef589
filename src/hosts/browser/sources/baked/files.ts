import { bestOf, cutCells, fitOf, type Fit } from '../../../../core/baked/fit.js';
import type { BakedFile } from '../../../../core/baked/record.js';
import { toBytes } from '../../../../core/color/hex.js';
import type { RetroError } from '../../../../core/errors.js';
import { readsBestByTone } from '../../../../core/options/color-kinds.js';
import type { Settings } from '../../../../core/options/table.js';
import type { Box } from '../../../../core/picture/geometry.js';
import type { Baked, Picture } from '../../../../core/picture/picture.js';
import type { Bitmap } from '../../../../core/util/bitmap.js';
import { identityOf, isEqual } from '../../../../core/util/equal.js';
import { Task } from '../../../../core/util/task.js';
import { createContext2d, discard, reset } from '../../../../dom/canvas.js';
import { readBitmap, withoutNoise } from '../../../../dom/read-back.js';
import { isDecoding } from '../../../../dom/decoding.js';
import { isReadable, readableCopyOf } from '../readable.js';
import type { Bake } from './markup.js';

/** The files of one bake, as pictures. Each is the same object for as long as nothing changes. */
export class BakedFiles {
  last?: Picture;
  #lastInputs?: unknown[];
  /** What the last cells were drawn with. They stand in as they were, whatever is asked for now. */
  #drawn?: { file: BakedFile; settings: Settings; inputs: unknown[]; grid: Bitmap };
  readonly #images = new Map<BakedFile, Task<HTMLImageElement>>();
  readonly #unreadable = new Set<BakedFile>();

  constructor(
    private readonly bake: Bake,
    private readonly onArrival: () => void,
  ) {}

  isShown({ name }: BakedFile): boolean {
    return this.bake.shown.currentSrc.includes(name);
  }

  /** The cells of the file that suits best, or what may stand in while that loads. Nothing if none will do. */
  best(fits: Fit[], settings: Settings, box: Box): Picture | 'loading' | undefined {
    const hasFailed = ({ file }: Fit): boolean =>
      this.#unreadable.has(file) || this.#images.get(file)?.status === 'failed';
    const fit = bestOf(
      fits.filter((one) => !hasFailed(one)),
      (file) => this.isShown(file) || this.#images.has(file),
    );
    if (!fit) return undefined;
    return (
      this.#cells(fit, settings, box) ??
      (hasFailed(fit) ? this.best(fits, settings, box) : (this.standIn(box) ?? 'loading'))
    );
  }

  /** The child goes on showing its own file. */
  asItIs(settings: Settings): Picture {
    return this.#remember([identityOf(settings), this.bake.natural], () => ({
      settings: { ...settings, amount: 0 },
    }));
  }

  /** Nothing while the file loads, or if it has failed. */
  #cells(fit: Fit, asked: Settings, box: Box, more: Partial<Baked> = {}): Picture | undefined {
    const { file } = fit;
    const { natural, colors } = this.bake;
    const inputs = [file, fit.grid, box, natural];
    const { palette } = asked;
    const byTone = palette.kind === 'url' && palette.choosesMatch && readsBestByTone(colors);
    const settings = { ...asked, ...fit.grid, match: byTone ? 'tone' : asked.match };
    let grid = isEqual(inputs, this.#drawn?.inputs) ? this.#drawn!.grid : undefined;
    if (!grid) {
      const pixels = this.#pixelsOf(file);
      if (!pixels) return undefined;
      grid = withoutNoise(cutCells(pixels, file, box, natural, settings), colors.map(toBytes));
    }
    this.#drawn = { file, settings: asked, inputs, grid };
    return this.#remember(
      [identityOf(asked), identityOf(grid), more.isStandIn, more.failure?.message],
      () => ({ ...more, settings, grid }),
    );
  }

  /** The last cells, in the present box, until something better arrives. Nothing if there were none. */
  standIn(box: Box | undefined, failure?: RetroError): Picture | undefined {
    if (!this.#drawn || !box) return undefined;
    const { file, settings } = this.#drawn;
    return this.#cells(fitOf(file, box, this.bake.natural, settings), settings, box, {
      isStandIn: true,
      failure,
    });
  }

  #remember(inputs: unknown[], describe: () => Omit<Baked, 'colors'>): Picture {
    if (isEqual(inputs, this.#lastInputs)) return this.last!;
    const { shown: image, natural, mediaId, colors } = this.bake;
    const baked = { ...describe(), colors };
    const { width, height } = baked.grid ?? natural;
    this.#lastInputs = inputs;
    return (this.last = { image, width, height, natural, mediaId, baked });
  }

  #pixelsOf(file: BakedFile): Bitmap | undefined {
    const { shown } = this.bake;
    const image = this.isShown(file) && isReadable(shown) ? shown : this.#load(file).read();
    if (!image) return undefined;
    if (isDecoding(image)) return void this.onArrival();
    const context = reset(createContext2d({ willReadFrequently: true }), file);
    try {
      context.drawImage(image, 0, 0, file.width, file.height);
      return readBitmap(context);
    } catch {
      // The original may still be drawn, and its error names the cause if not.
      this.#unreadable.add(file);
      return undefined;
    } finally {
      discard(context.canvas);
    }
  }

  #load(file: BakedFile): Task<HTMLImageElement> {
    if (this.#images.has(file)) return this.#images.get(file)!;
    const { crossOrigin, referrerPolicy, currentSrc } = this.bake.shown;
    const task = new Task(async () => {
      const image = Object.assign(new Image(), {
        crossOrigin,
        referrerPolicy,
        src: new URL(file.name, currentSrc).href,
      });
      await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
      return isReadable(image) ? image : readableCopyOf(image);
    });
    task.users.add(this.onArrival);
    this.#images.set(file, task);
    return task;
  }
}
