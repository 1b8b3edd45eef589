import type { Parts } from '../hosts/browser/page/parts.js';

export const addPart = (parent: Element | ShadowRoot, id: string): HTMLElement =>
  parent.appendChild(Object.assign(parent.ownerDocument.createElement('div'), { id, ariaHidden: 'true' }));

/** Fills a shadow root, or a part of one. It never changes shape, so it needs no template. */
export function createParts(root: Element | ShadowRoot): Parts {
  // The probe stands before the pin to keep WebKit's lines whole. parts.css says how.
  const probe = addPart(root, 'probe');
  const frame = addPart(addPart(root, 'pin'), 'frame');
  const output = addPart(frame, 'output');
  output.part.add('output');
  return {
    frame,
    output,
    twin: addPart(frame, 'twin'),
    probe,
    slot: root.appendChild(root.ownerDocument.createElement('slot')),
  };
}
