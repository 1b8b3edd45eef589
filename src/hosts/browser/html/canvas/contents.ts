/** The slot that holds the author's children. */
export const slotOf = (host: Element): HTMLSlotElement => host.shadowRoot!.querySelector('slot:not([name])')!;

/** The children and the bare text, to measure. */
export function contentsOf(host: Element): Range {
  const contents = host.ownerDocument.createRange();
  contents.selectNodeContents(host);
  return contents;
}

/** All elements that are rendered within one, through slots and open shadow roots. */
export function descendantsOf(element: Element): Element[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedElements?.();
  const children = assigned?.length ? assigned : [...(element.shadowRoot ?? element).children];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
