import type { Parts } from '../hosts/browser/page/parts.js';

const addPart = (parent: Element | ShadowRoot, id: string): HTMLElement =>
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

/** The child is a blank canvas of its own, in a slot that nothing fills. The author's children come in front. */
export function createBlockParts(root: ShadowRoot): Parts {
  const parts = createParts(addPart(root, 'field'));
  const create = (tag: string): HTMLElement => root.ownerDocument.createElement(tag);
  parts.slot.name = 'retro-field';
  parts.slot.append(Object.assign(create('canvas'), { width: 1, height: 1 }));
  root.append(create('slot'));
  return parts;
}
