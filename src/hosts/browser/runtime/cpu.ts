import { runSliced, runWhole } from '../../../core/util/slices.js';
import { discard } from '../../../dom/canvas.js';
import type { Clock } from '../../../dom/clock.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { drawRaster, planRaster } from '../../../dom/raster.js';
import { readBitmap } from '../../../dom/read-back.js';
import { RecentSurfaces } from '../../../surfaces/caching.js';
import { premultiplied } from '../../../surfaces/cpu/alpha.js';
import { drawSheets } from '../../../surfaces/cpu/passes.js';
import { fill, type Sheet } from '../../../surfaces/cpu/sheet.js';
import { CpuSurface, type CpuHost } from '../../../surfaces/cpu/surface.js';

/** Layers of renderers that were not drawn lately are freed past this many pixels. */
const PIXEL_BUDGET = 4e6;
/** The longest side of a canvas that every browser gives. */
const MAX_SIDE = 16384;

/** Within this task, in slices on the page, or in a worker. */
export type Pace = 'whole' | 'sliced' | 'worker';

const reading: Omit<CpuHost, 'drawSheets'> = {
  planRaster: (subject) => planRaster(subject, MAX_SIDE, false),
  readPixels(picture, raster) {
    const context = drawRaster(picture, raster);
    try {
      return premultiplied(readBitmap(context), hasQuirk('premultipliesTwoWays') ? Math.ceil : Math.round);
    } finally {
      discard(context.canvas);
    }
  },
};

async function drawInWorker(sheets: Sheet[]): Promise<void> {
  const drawn = await import('../worker/cpu-client.js')
    .then(({ drawInWorker }) => drawInWorker(sheets))
    .catch(() => undefined);
  if (drawn) sheets.forEach((sheet, at) => fill(sheet, drawn[at]));
  else await runSliced(drawSheets(sheets));
}

/** The page's CPU surfaces, and how much work they have before them. */
export class Cpu {
  readonly surfaces = new RecentSurfaces<CpuSurface>(PIXEL_BUDGET);
  #busyUntil = 0;

  constructor(private readonly clock: Clock) {}

  /** @param paceOf is asked at each read */
  surfaceOf(owner: object, paceOf: () => Pace): CpuSurface {
    const draw = (sheets: Sheet[]): void | Promise<void> => {
      const pace = paceOf();
      return pace === 'worker'
        ? drawInWorker(sheets)
        : (pace === 'whole' ? runWhole : runSliced)(drawSheets(sheets));
    };
    this.surfaces.trim();
    return this.surfaces.of(owner, () => new CpuSurface({ ...reading, drawSheets: draw }));
  }

  /** Adds to the work, unless that would then last longer than `mostMs`. */
  book(ms: number, mostMs: number): boolean {
    const now = this.clock.now();
    const end = Math.max(now, this.#busyUntil) + ms;
    if (end - now <= mostMs) this.#busyUntil = end;
    return end - now <= mostMs;
  }
}
