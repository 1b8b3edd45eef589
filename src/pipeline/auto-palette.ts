import type { Hex } from '../color/hex.js';
import type { SampleJob } from '../render/job.js';
import type { CellReader } from '../render/surface.js';
import type { Picture } from '../sources/source.js';
import { LatestTask } from './latest-task.js';
import { Slot } from './slot.js';
import { runInWorker } from './worker-client.js';

/** About this many cells stand for the picture. */
const SAMPLES = 16384;
/** How often a moving picture is checked for a change of scene. */
const CHECK_MS = 150;
/** A read holds the page until the GPU has caught up, which takes longest on a pass's first run. */
const HEAD_START_MS = 40;

/** Has the worker choose a palette for the picture. On video it keeps that palette until the scene outgrows it. */
export class AutoPalette {
  isCurrent = false;
  readonly #task: LatestTask<{ picture: Picture; key: string }, Hex[]>;
  readonly #headStart: Slot<true>;
  #checkedAt = -Infinity;

  constructor(onReady: () => void) {
    this.#headStart = new Slot(onReady);
    this.#task = new LatestTask('palette="auto"', onReady);
  }

  outdate(): void {
    this.#task.outdate();
  }

  colors(job: SampleJob, count: number, read: CellReader): Hex[] | undefined {
    const { picture, geometry, settings } = job;
    const { exposure, contrast, saturation, posterize, sample, match, dither, colorSpace } = settings;
    const blended = match === 'mix' && dither.kind !== 'none';
    const key = JSON.stringify([
      count,
      geometry,
      exposure,
      contrast,
      saturation,
      posterize,
      sample,
      blended,
      colorSpace,
    ]);
    const { input, result, error } = this.#task.finished ?? {};
    if (error && input?.key === key) throw error;
    const sameMedia = input?.key === key && input.picture.origin === picture.origin;
    const playsOn = sameMedia && Boolean(picture.moving);
    this.isCurrent =
      (playsOn && !picture.exported && this.#task.isRecent) || (sameMedia && input.picture === picture);

    const scale = Math.min(1, Math.sqrt(SAMPLES / (geometry.columns * geometry.rows)));
    const [width, height] = [geometry.columns, geometry.rows].map((side) => Math.ceil(side * scale));
    const hadHeadStart = this.#headStart.get(0, () => {
      read((surface) => surface.adjustAhead(job, width, height));
      return new Promise((resolve) => setTimeout(() => resolve(true), HEAD_START_MS));
    });
    if (!hadHeadStart) return undefined;

    const now = performance.now();
    if (!this.isCurrent || (input!.picture !== picture && now - this.#checkedAt > CHECK_MS)) {
      this.#task.start({ picture, key }, () => {
        this.#checkedAt = now;
        const cells = read((surface) => surface.readAdjusted(job, width, height));
        return runInWorker('choosePalette', {
          cells,
          count,
          space: colorSpace,
          blended,
          previous: playsOn || (sameMedia && input.picture.moving) ? result : undefined,
        });
      });
    }
    return input?.picture.origin === picture.origin ? result : undefined;
  }
}
