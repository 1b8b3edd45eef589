import type { Hex } from '../../../core/color/hex.js';
import { badBackground } from '../../../core/encode/background.js';
import { fromShadows, toShadows } from '../../../dom/css-colors.js';

/** As the element would resolve it, so `currentColor` and `var()` work. */
export function resolveBackground(host: HTMLElement, text: string | undefined): Hex | undefined {
  if (text === undefined) return undefined;
  // One that has left the page has no styles.
  const parent = host.isConnected ? host.shadowRoot! : document.documentElement;
  const swatch = parent.appendChild(Object.assign(document.createElement('span'), { hidden: true }));
  swatch.style.boxShadow = toShadows([text]);
  const colors = fromShadows(getComputedStyle(swatch).boxShadow);
  swatch.remove();
  if (colors.length === 1) return colors[0];
  throw badBackground(text);
}
