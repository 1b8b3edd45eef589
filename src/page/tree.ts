/** An element's ancestors as they are rendered, through slots and shadow roots, nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The first match among the slot's elements or inside them. Forwarded slots are followed. */
export function findSlotted<T extends Element>(slot: HTMLSlotElement, tag: string): T | undefined {
  for (const element of slot.assignedElements({ flatten: true })) {
    const found = element.localName === tag ? element : element.querySelector(tag);
    if (found) return found as T;
  }
  return undefined;
}
