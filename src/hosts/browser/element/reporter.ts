import { RetroError } from '../../../core/errors.js';
import type { SetState } from '../page/parts.js';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** Where an element stands after a frame. */
export interface Status {
  /** The picture is drawn, though the original may show in its place, as at `amount="0"`. */
  ready: boolean;
  /** That picture is a baked one. */
  baked: boolean;
  /** The present settings and media are drawn. */
  complete: boolean;
  /** The file or stream that the output shows. */
  mediaId?: unknown;
  grid: Grid;
  /** What keeps the original on show. */
  failure?: RetroError;
  badOptions: RetroError[];
}

/** Turns each status into the states, events and promises that a page sees. */
export class Reporter {
  #raised = new Set<string>();
  #failure?: RetroError;
  #mediaId?: unknown;
  grid: Grid = { columns: 0, rows: 0 };
  #waiters: { resolve(): void; reject(error: RetroError): void; looked: boolean }[] = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly setState: SetState,
  ) {}

  get hasWaiters(): boolean {
    return this.#waiters.length > 0;
  }

  wait(): Promise<void> {
    return new Promise((resolve, reject) => this.#waiters.push({ resolve, reject, looked: false }));
  }

  /** Only those who were waiting when the element was inspected can be answered by that inspection. */
  markInspected(): void {
    for (const waiter of this.#waiters) waiter.looked = true;
  }

  report({ ready, baked, complete, mediaId, grid, failure, badOptions }: Status): void {
    this.setState('ready', ready);
    this.setState('baked', baked);
    this.setState('error', Boolean(failure));

    const answered = this.#waiters.filter(({ looked }) => looked && (complete || failure));
    this.#waiters = this.#waiters.filter((waiter) => !answered.includes(waiter));

    const errors = failure ? [...badOptions, failure] : badOptions;
    // A limit's message holds sizes, which change all through a resize.
    const identify = (error: RetroError): string =>
      error.code === 'limit' ? error.message.replace(/\d/g, '') : error.message;
    const fresh = errors.filter((error) => !this.#raised.has(identify(error)));
    // A failure that is still there after a seek or a reload is not a new one.
    if (failure || complete || ready) this.#failure = failure;
    this.#raised = new Set([...badOptions, ...(this.#failure ? [this.#failure] : [])].map(identify));
    for (const error of fresh) {
      console.warn(`<${this.host.localName}> ${error.code}: ${error.message}`, this.host);
      this.#emit('retro-error', error);
    }
    if (grid.columns !== this.grid.columns || grid.rows !== this.grid.rows) {
      this.#emit('retro-resize', (this.grid = grid));
    }
    if (ready && mediaId !== this.#mediaId) {
      this.#mediaId = mediaId;
      this.#emit('retro-load');
    }
    for (const waiter of answered) {
      if (failure) waiter.reject(failure);
      else waiter.resolve();
    }
  }

  /** Off the page, nothing will be drawn for those who wait. */
  abandon(): void {
    const message = `<${this.host.localName}> was removed from the page before its picture was drawn.`;
    for (const waiter of this.#waiters.splice(0)) waiter.reject(new RetroError('media', message));
  }

  /** A new child is a new source, whatever it shows. */
  forgetMedia(): void {
    this.#mediaId = this.#failure = undefined;
  }

  #emit(type: string, detail?: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
