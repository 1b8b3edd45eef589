import type { PictureReader } from '../../core/encode/file-picture.js';
import { RetroError } from '../../core/errors.js';
import type { Host } from '../../core/host.js';
import { jobs, type RunJob } from '../../core/jobs.js';
import type { Settings } from '../../core/options/table.js';
import { layOutCanvas } from '../../core/picture/canvas-layout.js';
import { enlargeCells } from '../../core/picture/enlarge-cells.js';
import { computeGeometry, type Box } from '../../core/picture/geometry.js';
import type { Picture } from '../../core/picture/picture.js';
import { Renderer } from '../../core/renderer.js';
import type { HostStages, Plan } from '../../core/stages/stage.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { runSliced } from '../../core/util/slices.js';
import type { SharedTasks } from '../../core/util/task.js';
import { premultiplied } from '../../surfaces/cpu/alpha.js';
import { drawSheets } from '../../surfaces/cpu/passes.js';
import { CpuSurface } from '../../surfaces/cpu/surface.js';
import { originalOf, paintFade } from './fade.js';
import { resample } from './resample.js';

/** How to get at the files that options name. */
export interface Files extends Pick<Host, 'fetch'> {
  /** Rejects if the file is no picture that it can read. */
  decode(file: Uint8Array<ArrayBuffer>): Promise<Bitmap>;
}

/** What a renderer works with. */
export interface Workshop {
  tasks: SharedTasks;
  files: Files;
  /** Ends the work at its next slice. */
  signal?: AbortSignal;
  /** Characters are read as text, and never drawn. */
  isForText?: boolean;
}

const NO_FONTS =
  'Characters are drawn in a font, and so need a browser. Use a shape or tiles for mark, or an element on a page.';

const hostStages: HostStages<undefined> = {
  font: () => Promise.reject(new RetroError('option', NO_FONTS)),
  fade: () => import('../../core/stages/fade/index.js'),
};

const forText: HostStages<undefined> = { ...hostStages, font: () => import('./terminal-font.js') };

/** Takes bitmaps through one look on the CPU, in slices that leave the thread free between them. */
export class PortableRenderer implements PictureReader {
  readonly #surface = new CpuSurface({
    planRaster: ({ picture: { width, height }, geometry }) => ({ width, height, place: geometry.picture }),
    readPixels: ({ image }) => premultiplied(image as Bitmap),
    drawSheets: (sheets) => this.#run(drawSheets(sheets)),
  });
  readonly #renderer: Renderer<undefined>;
  #wake = (): void => {};

  constructor(
    private readonly settings: Settings,
    private readonly box: Box,
    private readonly workshop: Workshop,
  ) {
    const { tasks, files } = workshop;
    const host: Host<undefined> = {
      place: undefined,
      tasks,
      runJob: ((name, input) => Promise.resolve(this.#run<unknown>(jobs[name](input as never)))) as RunJob,
      surface: () => this.#surface,
      now: () => performance.now(),
      onArrival: () => this.#wake(),
      askAgain: () => this.#wake(),
      absolute: (url) => url,
      fetch: (url) => files.fetch(url),
      async decode(url) {
        const response = await files.fetch(url).catch(() => undefined);
        if (!response?.ok) return undefined;
        const bitmap = await files.decode(new Uint8Array(await response.arrayBuffer()));
        return { ...bitmap, cut: (...how) => resample(bitmap, ...how) };
      },
    };
    this.#renderer = new Renderer(host, workshop.isForText ? forText : hostStages);
  }

  /** @param picture its image is a `Bitmap` */
  async plan(picture: Picture, changes?: Partial<Settings>): Promise<Plan> {
    const { box } = this;
    const settings = { ...this.settings, ...changes };
    const geometry = computeGeometry(box, picture.natural, picture, settings);
    for (;;) {
      const arrival = new Promise<void>((resolve) => (this.#wake = resolve));
      const plan = this.#renderer.plan({ picture, box, settings, geometry });
      if (plan?.final) return plan;
      await arrival;
    }
  }

  readGrid(plan: Plan): Bitmap | Promise<Bitmap> {
    return this.#renderer.readGrid(plan);
  }

  async readShown(plan: Plan): Promise<Bitmap> {
    if (!plan.settings.amount) return originalOf(plan);
    const { geometry } = plan;
    const { perCell } = layOutCanvas(plan, true, Infinity);
    const surface = this.#surface;
    const effect = perCell
      ? enlargeCells(await this.readGrid(plan), geometry.cell, geometry)
      : await surface.paint(geometry, (target) => this.#renderer.draw(surface, plan, target, false));
    return plan.fade ? paintFade(plan, plan.fade, effect) : effect;
  }

  /** Lets the shared tasks forget what only this look needed. */
  dispose(): void {
    this.#renderer.dispose();
  }

  #run<T>(work: Generator<void, T>): T | Promise<T> {
    return runSliced(work, this.workshop.signal);
  }
}
