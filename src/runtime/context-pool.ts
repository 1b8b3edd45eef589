import { MAX_CONTEXTS } from '../limits.js';
import type { Gpu } from '../render/gpu.js';
import type { Cancel, Clock } from '../util/clock.js';

/** Contexts are slow to make, so owners get theirs one at a time. */
const OWN_INTERVAL_MS = 120;
/** How long after a loss the page's own WebGL is left all the room there is. */
const BACK_OFF_MS = 20_000;
const SHARED_LINGER_MS = 100;

/** One who draws, on a context of its own or on the shared one. */
export interface Tenant {
  /** Names its textures on a context. */
  readonly renderer: object;
  /** The context that it owns is about to go, or is lost already. */
  evict(gpu: Gpu): void;
  /** Asks it to draw again. */
  redraw(): void;
}

/** Hands out the few WebGL contexts that a page can spare. */
export class ContextPool {
  readonly #tenants = new Set<Tenant>();
  readonly #owned = new Map<Tenant, Gpu>();
  #shared?: Gpu;
  #cancelClose?: Cancel;
  #nextOwnAt = 0;
  #nextSharedAt = 0;
  #lastLossAt = -Infinity;
  #losses = 0;

  constructor(
    private readonly clock: Clock,
    private readonly createGpu: (onLost: (gpu: Gpu) => void) => Gpu,
  ) {}

  join(tenant: Tenant): void {
    this.#tenants.add(tenant);
    this.#cancelClose?.();
  }

  leave(tenant: Tenant): void {
    this.#tenants.delete(tenant);
    this.disown(tenant);
    this.#shared?.release(tenant.renderer);
    if (this.#tenants.size) return;
    this.#cancelClose = this.clock.after(SHARED_LINGER_MS, () => {
      this.#closeShared();
      this.#losses = this.#nextOwnAt = this.#nextSharedAt = 0;
    });
  }

  ownedBy(tenant: Tenant): Gpu | undefined {
    return this.#owned.get(tenant);
  }

  /** Gives the tenant a context of its own if one is free now. */
  tryToOwn(tenant: Tenant): void {
    const owned = this.#owned;
    if (owned.has(tenant) || owned.size >= MAX_CONTEXTS - 1 || this.clock.now() < this.#nextOwnAt) return;
    try {
      owned.set(tenant, this.createGpu(this.#onLost));
      this.#shared?.release(tenant.renderer);
      this.#nextOwnAt = this.clock.now() + OWN_INTERVAL_MS;
    } catch {
      // The browser has none to spare, and borrowing still works.
      this.#nextOwnAt = this.clock.now() + BACK_OFF_MS;
    }
  }

  disown(tenant: Tenant): void {
    const gpu = this.#owned.get(tenant);
    if (!gpu) return;
    tenant.evict(gpu);
    this.#owned.delete(tenant);
    gpu.destroy();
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

  #closeShared(): void {
    const last = this.#shared;
    this.#shared = undefined;
    last?.destroy();
  }

  /** Each new context may cost the page one of its own, which it may take back. Backing off ends that fight. */
  readonly #onLost = (gpu: Gpu): void => {
    if (gpu !== this.#shared && ![...this.#owned.values()].includes(gpu)) return;
    const now = this.clock.now();
    const losses = (this.#losses = now - this.#lastLossAt > BACK_OFF_MS * 3 ? 1 : this.#losses + 1);
    this.#lastLossAt = now;
    this.#nextOwnAt = now + BACK_OFF_MS * losses;
    for (const tenant of [...this.#owned.keys()]) {
      this.disown(tenant);
      tenant.redraw();
    }
    if (gpu !== this.#shared) return;
    this.#closeShared();
    const wait = losses < 3 ? 0 : Math.min(125 * 2 ** (losses - 2), BACK_OFF_MS * 2);
    this.#nextSharedAt = now + wait;
    this.clock.after(wait + 1, () => this.#tenants.forEach((tenant) => tenant.redraw()));
  };
}
