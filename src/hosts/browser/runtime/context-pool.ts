import type { Cancel, Clock } from '../../../dom/clock.js';
import type { Gpu } from '../../../surfaces/gpu/gpu.js';

/** Contexts are slow to make, so they are made one at a time. */
const NEW_INTERVAL_MS = 120;
/** How long after a loss the page's own WebGL is left all the room there is. */
const BACK_OFF_MS = 20_000;
/** How long contexts outlast the last element, as between two routes of an app. */
const LINGER_MS = 30_000;
/** A canvas that has been given back is still on screen until the next frame. */
const SHRINK_AFTER_MS = 500;

/** One who draws, on a context of its own or on the shared one. */
export interface Tenant {
  /** Names its textures on a context. */
  readonly renderer: object;
  /** The context that it owns is taken from it, or is lost already. */
  evict(gpu: Gpu): void;
  /** Asks it to draw again. */
  redraw(): void;
}

/**
 * Hands out the few WebGL contexts that a page can spare. One that is given back waits for the next user: WebKit counts
 * a destroyed context against the page until it is collected, and a new one must compile its shaders again.
 */
export class ContextPool {
  readonly #tenants = new Set<Tenant>();
  readonly #owned = new Map<Tenant, Gpu>();
  readonly #spares: Gpu[] = [];
  #shared?: Gpu;
  #cancelClose?: Cancel;
  #lastNewAt = -Infinity;
  #nextNewAt = 0;
  #nextSharedAt = 0;
  #lastLossAt = -Infinity;
  #losses = 0;

  constructor(
    private readonly clock: Clock,
    private readonly most: number,
    private readonly createGpu: (onLost: (gpu: Gpu) => void) => Gpu,
  ) {}

  /** The shared context has been made. */
  get isWarm(): boolean {
    return Boolean(this.#shared);
  }

  join(tenant: Tenant): void {
    this.#tenants.add(tenant);
    this.#cancelClose?.();
  }

  leave(tenant: Tenant): void {
    this.#tenants.delete(tenant);
    this.disown(tenant);
    this.#shared?.release(tenant.renderer);
    if (this.#tenants.size) return;
    this.#cancelClose = this.clock.after(LINGER_MS, () => {
      this.#closeSpares();
      this.#closeShared();
      this.#losses = this.#nextNewAt = this.#nextSharedAt = 0;
    });
  }

  ownedBy(tenant: Tenant): Gpu | undefined {
    return this.#owned.get(tenant);
  }

  /**
   * Gives the tenant a context of its own if one is free now.
   * @param willAskAgain so a new one need not be made straight after another
   */
  tryToOwn(tenant: Tenant, willAskAgain = true): void {
    if (this.#owned.has(tenant) || this.#owned.size >= this.most - 1) return;
    const isTooSoon = willAskAgain && this.clock.now() < this.#lastNewAt + NEW_INTERVAL_MS;
    const gpu = this.#spares.pop() ?? (isTooSoon ? undefined : this.#createSpare());
    if (!gpu) return;
    this.#owned.set(tenant, gpu);
    this.#shared?.release(tenant.renderer);
  }

  disown(tenant: Tenant): void {
    const gpu = this.#owned.get(tenant);
    if (!gpu) return;
    tenant.evict(gpu);
    this.#owned.delete(tenant);
    gpu.release(tenant.renderer);
    this.#spares.push(gpu);
    this.clock.after(SHRINK_AFTER_MS, () => this.#spares.includes(gpu) && gpu.shrink());
  }

  /**
   * The tenant's own context or the shared one. Nothing while we wait out a run of losses.
   * @param demanded the page itself asks for a picture, so do not wait
   */
  contextFor(tenant: Tenant, demanded: boolean): Gpu | undefined {
    for (const gpu of [this.#owned.get(tenant), this.#shared]) if (gpu?.lost) this.#onLost(gpu);
    const own = this.#owned.get(tenant);
    if (own) return own;
    if (demanded || this.clock.now() >= this.#nextSharedAt) this.#shared ??= this.createGpu(this.#onLost);
    return this.#shared;
  }

  #createSpare(): Gpu | undefined {
    if (this.clock.now() < this.#nextNewAt) return undefined;
    try {
      const gpu = this.createGpu(this.#onLost);
      this.#lastNewAt = this.clock.now();
      return gpu;
    } catch {
      // The browser has none to spare, and borrowing still works.
      return void (this.#nextNewAt = this.clock.now() + BACK_OFF_MS);
    }
  }

  #closeSpares(): void {
    for (const gpu of this.#spares.splice(0)) gpu.destroy();
  }

  #closeShared(): void {
    const last = this.#shared;
    this.#shared = undefined;
    last?.destroy();
  }

  /** Each new context may cost the page one of its own, which it may take back. Backing off ends that fight. */
  readonly #onLost = (gpu: Gpu): void => {
    if (![this.#shared, ...this.#owned.values(), ...this.#spares].includes(gpu)) return;
    const now = this.clock.now();
    const losses = (this.#losses = now - this.#lastLossAt > BACK_OFF_MS * 3 ? 1 : this.#losses + 1);
    this.#lastLossAt = now;
    this.#nextNewAt = now + BACK_OFF_MS * losses;
    for (const tenant of [...this.#owned.keys()]) {
      this.disown(tenant);
      tenant.redraw();
    }
    this.#closeSpares();
    if (gpu !== this.#shared) return;
    this.#closeShared();
    const wait = losses < 3 ? 0 : Math.min(125 * 2 ** (losses - 2), BACK_OFF_MS * 2);
    this.#nextSharedAt = now + wait;
    this.clock.after(wait + 1, () => this.#tenants.forEach((tenant) => tenant.redraw()));
  };
}
