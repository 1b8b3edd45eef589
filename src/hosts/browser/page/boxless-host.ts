// With `display: contents` in a flex or grid container, the host has no box that could hold the overlay's absolute pin.

const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element);

/** Whether a box clips or scrolls the child before one that an absolute pin would be placed in. */
function escapesClip(boxes: Element[]): boolean {
  const first = boxes.find(
    (box) => styleOf(box).position !== 'static' || styleOf(box).overflow !== 'visible',
  );
  return Boolean(first && styleOf(first).position === 'static' && !first.matches('html, body'));
}

/** These would move if the container were positioned. */
const holdsAbsoluteStrangers = (container: Element): boolean =>
  [...container.querySelectorAll<HTMLElement>('*')].some(
    (element) =>
      styleOf(element).position === 'absolute' &&
      element.offsetParent &&
      !container.contains(element.offsetParent),
  );

/**
 * The container, if it must be positioned for the pin to be clipped as the child is.
 * @param outside the host and its ancestors
 */
export function anchorOf(outside: Element[]): Element | 'impossible' | undefined {
  if (styleOf(outside[0]).display !== 'contents') return undefined;
  const boxes = outside.filter((element) => styleOf(element).display !== 'contents');
  const { display, position, inset } = styleOf(boxes[0]);
  if (!/flex|grid/.test(display)) return undefined;
  // A neighbour's overlay may have made it so, and may go first.
  if (position === 'relative') return boxes[0];
  if (!escapesClip(boxes)) return undefined;
  return inset !== 'auto' || holdsAbsoluteStrangers(boxes[0]) ? 'impossible' : boxes[0];
}

/** Later items that lie over the child, such as a caption in its grid area. A positioned overlay would cover them. */
export function itemsOver(host: Element, child: Element): Element[] {
  const box = child.getBoundingClientRect();
  const items: Element[] = [];
  for (let item = host.nextElementSibling; item; item = item.nextElementSibling) {
    const { left, right, top, bottom } = item.getBoundingClientRect();
    const overlaps =
      left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1;
    if (overlaps && /^(auto|0)$/.test(styleOf(item).zIndex)) items.push(item);
  }
  return items;
}
