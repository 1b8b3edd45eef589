import type { ServerResponse } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { RetroError } from '../../../core/errors.js';
import type { Outcome, PageOrder } from '../protocol.js';
import { openBrowser, type Browser } from './launch.js';
import { Site } from './site.js';

export interface OrderListener {
  progress(share: number): void;
  /** Must not reject. */
  file(bytes: NodeJS.ReadableStream): Promise<void>;
}

/** One browser with one page, which takes one order at a time. */
export class Session {
  readonly site: Site;
  isClosed = false;
  /** Resolves once the page is listening. */
  readonly ready: Promise<ServerResponse>;
  #browser?: Browser;
  #listener?: OrderListener;
  /** Of the start, and then of each order. */
  #awaited!: { resolve(value: never): void; reject(error: unknown): void };
  readonly #closeOnExit = (): void => this.close();

  constructor(readonly pixelRatio: number) {
    this.ready = this.#next();
    this.site = new Site({
      orders: (_, response) => {
        response.on('close', () => this.#fail('The browser gave up on it, most likely for lack of memory.'));
        response.setHeader('content-type', 'application/x-ndjson').flushHeaders();
        this.#awaited.resolve(response as never);
      },
      progress: async (request, response) => {
        const listener = this.#listener;
        listener?.progress(Number(await text(request)));
        response.end();
      },
      file: async (request, response) => {
        await this.#listener!.file(request);
        response.end();
      },
      outcome: async (request, response) => {
        this.#awaited.resolve((await json(request)) as never);
        response.end();
      },
    });
    process.on('exit', this.#closeOnExit);
    this.#open().catch((error: unknown) => this.close(error));
  }

  async fulfil(order: PageOrder, listener: OrderListener): Promise<Outcome> {
    const page = await this.ready;
    const outcome = this.#next<Outcome>();
    this.#listener = listener;
    page.write(`${JSON.stringify(order)}\n`);
    return outcome.finally(() => (this.#listener = undefined));
  }

  /** Whoever is waiting gets the reason. */
  close(reason?: unknown): void {
    if (this.isClosed) return;
    this.isClosed = true;
    process.off('exit', this.#closeOnExit);
    this.#awaited.reject(reason);
    this.#browser?.kill();
    this.site.close();
  }

  async #open(): Promise<void> {
    const address = await this.site.listen();
    if (this.isClosed) return this.site.close();
    this.#browser = openBrowser(address, this.pixelRatio);
    this.#fail(await this.#browser.ended);
  }

  #fail(message: string): void {
    this.close(new RetroError('webgl', message));
  }

  #next<T>(): Promise<T> {
    return new Promise((resolve, reject) => (this.#awaited = { resolve, reject }));
  }
}
