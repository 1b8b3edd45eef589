import { RetroError } from '../../../core/errors.js';
import type { Handle } from './handle.js';

/** How `retro-media/scene` and `/export` reach an element. They are bundled apart from it, hence the shared symbol. */
export const HANDLE = Symbol.for('retro-media.handle');

/** The tag of the class that an element is, or extends. */
export const BASE_TAG = Symbol.for('retro-media.tag');

/** Nothing until the element has been defined and put on a page. */
export const handleOf = (element: Element): Handle | undefined => (element as { [HANDLE]?: Handle })[HANDLE];

/** Takes those tags, even before they are defined, and subclasses of theirs under any name. */
export function checkElement(element: Element | null, caller: string, tags: string[]): void {
  const baseTag = (element as { [BASE_TAG]?: string } | null)?.[BASE_TAG];
  if (tags.includes(baseTag ?? element?.localName ?? '')) return;
  const given = element?.localName ? `<${element.localName}>` : 'that value';
  throw new RetroError(
    'media',
    `${caller} takes a ${tags.map((tag) => `<${tag}>`).join(' or ')}, not ${given}.`,
  );
}
