import { fromAddress, toFragment, type Link, type OpenedLink } from './link.js';
import type { Look } from './look.js';

/** Safari refuses more than a hundred changes of address in half a minute. */
const SETTLE_MS = 300;

/** The window whose address the visitor sees: Storybook's, or this one when it is the whole page. */
export const outer: Window = frameElement?.id === 'storybook-preview-iframe' ? parent : window;

/** Storybook takes `args` out of its own address, and leaves them in the frame's for every later story too. */
let unreadSearch = location.search;

export function readAddress(beforeArgs?: Look): OpenedLink | undefined {
  const link = fromAddress({ hash: outer.location.hash, search: unreadSearch }, beforeArgs);
  unreadSearch = '';
  return link;
}

export function addressOf(link: Link): string {
  const address = new URL(outer.location.href);
  address.searchParams.delete('args');
  address.hash = toFragment(link);
  return address.href;
}

let pending: ReturnType<typeof setTimeout> | undefined;

/** A change is written at once, so that a reload finds it. Those that follow closely wait for the last. */
export function writeAddress(link: Link): void {
  const write = (): void => outer.history.replaceState(outer.history.state, '', addressOf(link));
  if (pending === undefined) write();
  cancelWriting();
  pending = setTimeout(() => (cancelWriting(), write()), SETTLE_MS);
}

export function cancelWriting(): void {
  clearTimeout(pending);
  pending = undefined;
}
