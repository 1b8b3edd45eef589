// What only a browser can draw: video, characters, and CSS that needs a page.
import { RetroError } from '../../../core/errors.js';
import { attributeOf } from '../../../core/options/table.js';
import type { Attribute } from '../attributes.js';
import type { Order } from '../protocol.js';
import { Session, type OrderListener } from './session.js';

/** A build script that awaits one call after another keeps its browser. */
const LINGER_MS = 500;

let session: Session | undefined;
let queue: Promise<unknown> = Promise.resolve();
let closing: NodeJS.Timeout | undefined;

export interface BrowserOrder {
  order: Order;
  /** A path, or the file itself. A backdrop has neither. */
  content?: string | Uint8Array;
  attributes: Attribute[];
}

/** The browser could not be started. */
export class NoBrowser extends RetroError {}

async function fulfil(
  open: Session,
  { order, content, attributes: look }: BrowserOrder,
  listener: OrderListener,
): Promise<string[]> {
  const offered: string[] = [];
  const offer = (file: string | Uint8Array): string => offered[offered.push(open.site.offer(file)) - 1];
  const attributes = look.map(({ name, value, file }): [string, string] => [
    attributeOf(name),
    file ? `url(${offer(file)})` : value,
  ]);
  try {
    const { warnings, error } = await open.fulfil(
      { ...order, source: content && offer(content), attributes },
      listener,
    );
    // The page knows files only by the addresses that they were offered at.
    if (error) throw new RetroError(error.code, error.message.replace(/http:\/\/127\.0\.0\.1[^"]*\//g, ''));
    return warnings;
  } finally {
    for (const name of offered) open.site.withdraw(name);
  }
}

/** Takes one order at a time, and resolves to its warnings. */
export function drawInBrowser(
  order: BrowserOrder,
  listener: OrderListener,
  signal: AbortSignal,
): Promise<string[]> {
  const result = queue.then(async () => {
    signal.throwIfAborted();
    clearTimeout(closing);
    const { pixelRatio = 1 } = order.order.frame;
    // A browser keeps the ratio that it started with.
    if (session?.pixelRatio !== pixelRatio) session?.close();
    const open = (session = session?.isClosed === false ? session : new Session(pixelRatio));
    const cancel = (): void => open.close(signal.reason);
    signal.addEventListener('abort', cancel);
    try {
      await open.ready.catch((cause: Error) => {
        throw new NoBrowser('webgl', cause.message, { cause });
      });
      return await fulfil(open, order, listener);
    } finally {
      signal.removeEventListener('abort', cancel);
      closing = setTimeout(() => open.close(), LINGER_MS);
    }
  });
  queue = result.catch(() => {});
  return result;
}
