import type { Subject } from '../../../core/picture/picture.js';
import { unfaded } from '../../../core/stages/shared/unfaded.js';
import { identityOf, isEqual } from '../../../core/util/equal.js';
import { isImage } from '../../../dom/drawable.js';
import { canRead, readNoise } from '../../../dom/read-back.js';
import { cpuMsFor } from './cpu-cost.js';

/** What a first picture waits for WebGL: for its code, a context and its shaders, or for the shaders alone. */
const COLD_GPU_MS = 250;
const WARM_GPU_MS = 40;

/** The page's two ways to draw, as far as the choice between them goes. */
export interface Surfaces {
  /** Whether the GPU's code is here. It throws if that cannot be had. */
  hasGpuCode(): boolean;
  /** Whether there is a context to draw on now. It throws if the browser has no WebGL. */
  hasContext(): boolean;
  isGpuWarm(): boolean;
  /** Adds to the CPU's work, unless that would then last longer than `mostMs`. */
  bookCpu(ms: number, mostMs: number): boolean;
}

/** The CPU reads an image through a canvas, and a field needs no reading. */
const suitsCpu = ({ picture, settings }: Subject): boolean =>
  settings.renderer !== 'gpu' &&
  (picture.fieldTime === undefined ? isImage(picture) && canRead() : !settings.speed);

/**
 * Which surface draws for one output. The GPU has all that moves or is restyled. The CPU has a still's first picture
 * where it is sooner, and any still for which there is no GPU.
 */
export class SurfaceChoice {
  kind: 'cpu' | 'gpu' = 'gpu';
  /** The CPU would be at it for so long that it belongs in a worker. */
  isLong = false;
  #prefersGpu = false;
  #last?: unknown[];

  constructor(private readonly surfaces: Surfaces) {}

  /**
   * Returns false while the surface is not there yet.
   * @param shownMediaId that of the picture on show, if any
   * @param isUrgent a picture is needed before this task ends
   */
  choose(subject: Subject, shownMediaId: unknown, isUrgent: boolean): boolean {
    const { surfaces } = this;
    if (!suitsCpu(subject)) return surfaces.hasGpuCode() && this.#take('gpu');
    const ms = cpuMsFor(subject);
    this.isLong = ms > COLD_GPU_MS;
    if (subject.settings.renderer === 'cpu') return this.#take('cpu');
    this.#follow(subject, shownMediaId, ms);
    try {
      if (!this.#prefersGpu) return this.#take('cpu');
      if (surfaces.hasGpuCode() && surfaces.hasContext()) return this.#take('gpu');
    } catch {
      // The look is the same without WebGL, so that is no error.
      return this.#take('cpu');
    }
    // What is on show should follow a change at once, and not when the GPU has started.
    const standsIn = shownMediaId === subject.picture.mediaId && !this.isLong && !readNoise();
    return (isUrgent || standsIn) && this.#take('cpu');
  }

  #follow({ picture, geometry, settings }: Subject, shownMediaId: unknown, ms: number): void {
    // A fade runs no pass again.
    const next = [identityOf(picture), unfaded(settings), geometry];
    if (this.#prefersGpu || isEqual(next, this.#last)) return;
    const { surfaces } = this;
    const isRestyled = shownMediaId === picture.mediaId;
    this.#last = next;
    // Noise in what is read would turn a few cells.
    this.#prefersGpu =
      isRestyled ||
      readNoise() > 0 ||
      !surfaces.bookCpu(ms, surfaces.isGpuWarm() ? WARM_GPU_MS : COLD_GPU_MS);
  }

  #take(kind: 'cpu' | 'gpu'): true {
    this.kind = kind;
    return true;
  }
}
