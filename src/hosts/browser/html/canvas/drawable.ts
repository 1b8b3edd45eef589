import type { Box } from '../../../../core/picture/geometry.js';
import type { Drawable } from '../../../../dom/drawable.js';
import { isReadable } from '../../sources/readable.js';
import { descendantsOf, slotOf } from './contents.js';

/** A canvas this large is sure to exist, with room for what overflows. */
const LONGEST_SIDE = 8192;
const PICTURE_PROPERTIES = 'background-image mask-image border-image-source list-style-image content'.split(
  ' ',
);

function hasPicture(media: Drawable): boolean {
  if ('naturalWidth' in media) return media.complete && media.naturalWidth > 0;
  return 'videoWidth' in media
    ? media.readyState > 1 && media.videoWidth > 0
    : media.width * media.height > 0;
}

/** The addresses of the pictures that an element paints and that cannot be tried. */
function addressesOf(element: Element): string[] {
  const styles = ['', '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  const texts = styles.flatMap((style) => PICTURE_PROPERTIES.map((name) => style.getPropertyValue(name)));
  const own = element.matches('image, video') ? ['href', 'xlink:href', 'poster'] : [];
  return [
    ...Array.from(texts.join().matchAll(/url\("(.*?)"\)/g), ([, url]) => url),
    ...own.flatMap((name) => element.getAttribute(name) ?? []),
  ];
}

function showsForeign(element: Element): boolean {
  if (element.matches('iframe, embed, object')) return true;
  const media = element.matches('img, video, canvas') && (element as Drawable);
  if (media && hasPicture(media) && !isReadable(media)) return true;
  return addressesOf(element)
    .filter((address) => URL.canParse(address, element.baseURI))
    .map((address) => new URL(address, element.baseURI))
    .some((url) => url.protocol.startsWith('http') && url.origin !== location.origin);
}

/** These depend on what lies around the host, which a canvas shuts out. */
function reachesOut(element: Element): boolean {
  const { float, position } = getComputedStyle(element);
  return float !== 'none' || position === 'sticky';
}

/** They are no children, so they would stay outside the canvas. */
const hasPseudoElement = (host: Element): boolean =>
  ['::before', '::after'].some((pseudo) => getComputedStyle(host, pseudo).content !== 'none');

/** Whether a canvas would show all of an element as it is. It leaves out what comes from other origins, and does not scroll. */
export function canDraw(host: HTMLElement, { width, height, pixelRatio }: Box): boolean {
  const { overflow, display, writingMode } = getComputedStyle(host);
  const inside = descendantsOf(slotOf(host));
  return (
    !/auto|scroll/.test(overflow) &&
    /block|flex|grid|root/.test(display) &&
    writingMode === 'horizontal-tb' &&
    Math.max(width, height) * pixelRatio <= LONGEST_SIDE &&
    !hasPseudoElement(host) &&
    !inside.some(reachesOut) &&
    ![host, ...inside].some(showsForeign)
  );
}
