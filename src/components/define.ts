import { noteSeen } from '../hosts/browser/page/cloak.js';

/** A tag that is taken is left alone, so a second copy of the package is harmless. */
export function defineElement(tag: string, element: CustomElementConstructor): void {
  if (customElements.get(tag)) return;
  noteSeen(globalThis.document?.querySelectorAll(`${tag} :is(img, video, canvas)`) ?? []);
  customElements.define(tag, element);
}
