import type { Subject } from '../../../core/picture/picture.js';
import { unfaded } from '../../../core/stages/shared/unfaded.js';
import type { Surface } from '../../../core/surface.js';
import { identityOf, isEqual } from '../../../core/util/equal.js';
import type { Task } from '../../../core/util/task.js';
import { isImage } from '../../../dom/drawable.js';
import { canRead, readNoise } from '../../../dom/read-back.js';
import type { CpuSurface } from '../../../surfaces/cpu/surface.js';
import type { Tenant } from './context-pool.js';
import { cpuMsFor } from './cpu-cost.js';
import type { Runtime } from './runtime.js';

/** What a first picture waits for WebGL: for its code, a context and its shaders, or for the shaders alone. */
const COLD_GPU_MS = 250;
const WARM_GPU_MS = 40;

/** Where the one who asks for a picture stands. */
export interface Need {
  /** That of the picture on show, if any. */
  shownMediaId?: unknown;
  /** The page itself asks for a picture. */
  isDemanded?: boolean;
  /** It needs that before this task ends, as for a print. */
  isUrgent?: boolean;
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
  isOnCpu = false;
  #need: Need = {};
  /** The CPU would be at it for so long that it belongs in a worker. */
  #isLong = false;
  #prefersGpu = false;
  #last?: unknown[];
  #gpuCode?: Task<unknown>;

  /** @param onArrival is called when the GPU's code has come, or has failed to */
  constructor(
    private readonly runtime: Runtime,
    private readonly tenant: Tenant,
    private readonly onArrival: () => void,
  ) {}

  get surface(): Surface {
    const { runtime, tenant } = this;
    return this.isOnCpu ? this.cpuSurface : runtime.pool.contextFor(tenant, true)!.surfaceOf(tenant.renderer);
  }

  get cpuSurface(): CpuSurface {
    return this.runtime.cpu.surfaceOf(this, () =>
      this.#need.isUrgent ? 'whole' : this.#isLong ? 'worker' : 'sliced',
    );
  }

  /** Call before each plan. Returns false while the surface is not there yet. */
  choose(subject: Subject, need: Need): boolean {
    this.#need = need;
    const { baked, filtered } = subject.picture;
    if (filtered) return this.#takeCpu();
    if (!baked && !suitsCpu(subject)) return this.#hasGpuCode() && this.#takeGpu();
    const ms = cpuMsFor(subject);
    this.#isLong = ms > COLD_GPU_MS;
    if (baked || subject.settings.renderer === 'cpu') return this.#takeCpu();
    const isOnShow = need.shownMediaId === subject.picture.mediaId;
    this.#follow(subject, isOnShow, ms);
    if (!this.#prefersGpu) return this.#takeCpu();
    try {
      if (this.#hasGpuCode() && this.runtime.pool.contextFor(this.tenant, Boolean(need.isDemanded)))
        return this.#takeGpu();
    } catch {
      // The look is the same without WebGL, so that is no error.
      return this.#takeCpu();
    }
    // What is on show should follow a change at once, and not when the GPU has started.
    const standsIn = isOnShow && !this.#isLong && !readNoise();
    return (need.isUrgent || standsIn) && this.#takeCpu();
  }

  fetchGpuCode(): Task<unknown> {
    this.#gpuCode ??= this.runtime.fetchGpuCode();
    if (this.#gpuCode.status === 'pending') this.#gpuCode.users.add(this.onArrival);
    return this.#gpuCode;
  }

  /** Code that failed to load is fetched again. */
  startAttempt(): void {
    if (this.#gpuCode?.status === 'failed') this.#gpuCode = undefined;
  }

  dispose(): void {
    this.#gpuCode?.users.delete(this.onArrival);
    this.runtime.cpu.surfaces.release(this);
  }

  /** Throws if it cannot be had. */
  #hasGpuCode(): boolean {
    const task = this.fetchGpuCode();
    task.read();
    return task.status === 'done';
  }

  #follow({ picture, geometry, settings }: Subject, isOnShow: boolean, ms: number): void {
    // A fade runs no pass again.
    const next = [identityOf(picture), unfaded(settings), geometry];
    if (this.#prefersGpu || isEqual(next, this.#last)) return;
    const { cpu, pool } = this.runtime;
    this.#last = next;
    // Noise in what is read would turn a few cells.
    this.#prefersGpu = isOnShow || readNoise() > 0 || !cpu.book(ms, pool.isWarm ? WARM_GPU_MS : COLD_GPU_MS);
  }

  #takeCpu(): true {
    return (this.isOnCpu = true);
  }

  #takeGpu(): true {
    this.isOnCpu = false;
    this.runtime.cpu.surfaces.release(this);
    return true;
  }
}
