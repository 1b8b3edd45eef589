import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, readdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname } from 'node:path';
import { pipeline } from 'node:stream/promises';

const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="command-page.js"></script>';
const DIST = new URL('../dist/', import.meta.url);
/** The browser tells all other files by their contents. */
const TYPES: Partial<Record<string, string>> = { '.js': 'text/javascript', '.svg': 'image/svg+xml' };

export type Route = (request: IncomingMessage, response: ServerResponse) => unknown;

/** Serves the package's scripts and the files that are offered, and no others, on loopback under a secret path. */
export class Site {
  readonly #prefix = `/${randomUUID()}/`;
  readonly #routes = new Map<string, Route>();
  // An export takes as long as it takes.
  readonly #server = createServer(
    { requestTimeout: 0 },
    (request, response) => void this.#answer(request, response),
  );

  constructor(routes: Record<string, Route>) {
    for (const [name, route] of Object.entries(routes)) this.#routes.set(name, route);
    this.#routes.set('', (_, response) => response.setHeader('content-type', 'text/html').end(PAGE));
    this.#serveFile('command-page.js', new URL('command-page.js', import.meta.url));
    for (const name of readdirSync(DIST))
      if (name.endsWith('.js')) this.#serveFile(name, new URL(name, DIST));
  }

  /** Returns the page's address. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.#prefix}`;
  }

  /** Returns the file's address, relative to the page. It is a new one each time, as the file may have changed. */
  offer(file: string | Uint8Array): string {
    // A url() in an option ends at a bracket.
    const name = `${randomUUID()}/${typeof file === 'string' ? basename(file).replace(/[^\w.-]/g, '_') : 'file'}`;
    this.#serveFile(name, file);
    return name;
  }

  withdraw(name: string): void {
    this.#routes.delete(name);
  }

  close(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  #serveFile(name: string, file: string | URL | Uint8Array): void {
    const type = TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
    this.#routes.set(name, (_, response) =>
      pipeline(
        file instanceof Uint8Array ? [file] : createReadStream(file),
        response.setHeader('content-type', type).setHeader('cache-control', 'no-store'),
      ),
    );
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route =
      request.url!.startsWith(this.#prefix) && this.#routes.get(request.url!.slice(this.#prefix.length));
    try {
      if (route) await route(request, response);
      else response.writeHead(404).end();
    } catch {
      // The page reports the request that failed.
      response.destroy();
    }
  }
}
