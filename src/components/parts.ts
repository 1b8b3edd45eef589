import type { Parts } from '../page/parts.js';

/** Fills a shadow root. It never changes shape, so it needs no template. */
export function createParts(root: ShadowRoot): Parts {
  const add = (parent: ParentNode, id: string): HTMLElement =>
    parent.appendChild(Object.assign(root.ownerDocument.createElement('div'), { id, ariaHidden: 'true' }));
  const frame = add(add(root, 'pin'), 'frame');
  const output = add(frame, 'output');
  output.part.add('output');
  return {
    frame,
    output,
    twin: add(frame, 'twin'),
    probe: add(root, 'probe'),
    slot: root.appendChild(root.ownerDocument.createElement('slot')),
  };
}
