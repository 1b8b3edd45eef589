/** An element's ancestors as they are rendered, through slots and shadow roots, nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** All matches among the slot's elements and inside them. Forwarded slots are followed. */
export const findSlotted = <T extends Element>(slot: HTMLSlotElement, tag: string): T[] =>
  slot
    .assignedElements({ flatten: true })
    .flatMap((element) =>
      element.localName === tag ? [element] : [...element.querySelectorAll(tag)],
    ) as T[];
