// Fetches an original ahead of the hover that will want it.
import type { Settings } from '../../../../core/options/table.js';
import { listen } from '../../../../dom/events.js';

/** In CSS pixels. */
const NEAR = 150;
/** The pointer is looked at again when it has moved this far. */
const STEP = 24;

interface Watcher {
  children: Map<Element, () => void>;
  listening: AbortController;
}

const watchers = new WeakMap<Document, Watcher>();

function watch(document: Document): Watcher {
  const watcher: Watcher = { children: new Map(), listening: new AbortController() };
  let last = { x: -Infinity, y: -Infinity };
  const look = (event: Event): void => {
    const { clientX: x, clientY: y, type } = event as PointerEvent;
    if (type === 'pointermove' && Math.hypot(x - last.x, y - last.y) < STEP) return;
    last = { x, y };
    for (const [child, onNear] of watcher.children) {
      const { left, top, right, bottom, width } = child.getBoundingClientRect();
      // A finger gives no warning, and most often only scrolls.
      const reach = (event as PointerEvent).pointerType === 'touch' ? 0 : NEAR;
      if (width && Math.max(left - x, x - right, top - y, y - bottom) <= reach) onNear();
    }
  };
  listen(document, 'pointermove pointerover', look, watcher.listening.signal, true);
  watchers.set(document, watcher);
  return watcher;
}

/** Calls back whenever the pointer moves on or near the child, until the signal aborts. */
export function whenPointerNears(child: Element, onNear: () => void, signal: AbortSignal): void {
  const { ownerDocument } = child;
  const { children, listening } = watchers.get(ownerDocument) ?? watch(ownerDocument);
  children.set(child, onNear);
  signal.addEventListener('abort', () => {
    children.delete(child);
    if (children.size) return;
    listening.abort();
    watchers.delete(ownerDocument);
  });
}

/** Styles for a hover cannot be read before it, but a page that has them nearly always says one of these things too. */
export function mayFade(host: Element, settings: Settings | undefined): boolean {
  if (settings?.lens || (settings && settings.fade.name !== 'blend')) return true;
  const style = getComputedStyle(host);
  if (parseFloat(style.getPropertyValue('--retro-amount'))) return true;
  for (let element: Element | null = host; element; element = element.parentElement)
    if (/--retro-(amount|lens)/.test(getComputedStyle(element).transitionProperty)) return true;
  return false;
}
