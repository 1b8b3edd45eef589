import type { Look, MediaKind } from '../look/look.js';
import { fromAddress, toFragment } from './link.js';

/** Safari refuses more than a hundred changes of address in half a minute. */
const SETTLE_MS = 300;

/** The window whose address the visitor sees: Storybook's, or this one when it is the whole page. */
export const outer: Window = frameElement?.id === 'storybook-preview-iframe' ? parent : window;

/** Storybook takes `args` out of its own address, and leaves them in the frame's. */
export const readAddress = (kind: MediaKind): Look | undefined =>
  fromAddress({ hash: outer.location.hash, search: location.search }, kind);

export function linkTo(look: Look): string {
  const address = new URL(outer.location.href);
  address.searchParams.delete('args');
  address.hash = toFragment(look);
  return address.href;
}

let pending: ReturnType<typeof setTimeout>;

export function writeAddress(look: Look): void {
  cancelWriting();
  pending = setTimeout(() => outer.history.replaceState(outer.history.state, '', linkTo(look)), SETTLE_MS);
}

export const cancelWriting = (): void => clearTimeout(pending);
