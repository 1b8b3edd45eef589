import type { Hex } from '../../../core/color/hex.js';
import { badBackground } from '../../../core/encode/background.js';
import { checkFileLook, type FileLook } from '../../../core/encode/file-look.js';
import { refuseValue } from '../../../core/errors.js';
import { splitList } from '../../../core/options/syntax.js';
import { fromShadows, toShadows } from '../../../dom/css-colors.js';
import type { FileOptions } from './options.js';

/** As the element would resolve them, so `currentColor` and `var()` work. Nothing unless all are colours. */
function resolveColors(host: HTMLElement, texts: readonly string[]): Hex[] | undefined {
  // One that has left the page has no styles.
  const parent = host.isConnected ? host.shadowRoot! : document.documentElement;
  const swatch = parent.appendChild(Object.assign(document.createElement('span'), { hidden: true }));
  swatch.style.boxShadow = toShadows(texts);
  const colors = fromShadows(getComputedStyle(swatch).boxShadow);
  swatch.remove();
  return colors.length && colors.length === texts.length ? colors : undefined;
}

export function fileLookOf(host: HTMLElement, options: FileOptions): FileLook {
  const [recolor, panelInks] = (['recolor', 'panelInks'] as const).map((name) => {
    const list = options[name];
    if (list === undefined) return undefined;
    return (
      resolveColors(host, splitList([list].flat().join(' '))) ??
      refuseValue(name, list, 'a list of CSS colours')
    );
  });
  const [background] =
    options.background === undefined ? [] : (resolveColors(host, [options.background]) ?? []);
  if (options.background !== undefined && !background) throw badBackground(options.background);
  const look = { ...options, background, recolor, panelInks };
  checkFileLook(look);
  return look;
}
