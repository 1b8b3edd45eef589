import type { Box } from '../../../../core/picture/geometry.js';
import { createContext2d, discard } from '../../../../dom/canvas.js';
import { isReadable } from '../../sources/readable.js';

/** A canvas this large is sure to exist, with room for what overflows. */
const LONGEST_SIDE = 8192;
const PICTURE_PROPERTIES = [
  'background-image',
  'mask-image',
  'border-image-source',
  'list-style-image',
  'content',
];

/** All elements that are rendered within one, through slots and open shadow roots. */
export function descendantsOf(element: Element): Element[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedElements?.();
  const children = assigned?.length ? assigned : [...(element.shadowRoot ?? element).children];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

const verdicts = new WeakMap<Element, { address: string; isForeign: boolean }>();

function isTainted(media: HTMLVideoElement | HTMLCanvasElement): boolean {
  const context = createContext2d({ willReadFrequently: true });
  try {
    context.drawImage(media, 0, 0, 1, 1);
    context.getImageData(0, 0, 1, 1);
    return false;
  } catch (error) {
    return (error as Error).name === 'SecurityError';
  } finally {
    discard(context.canvas);
  }
}

/** Each file is tried once. */
function isForeignMedia(element: Element): boolean {
  const media = element as HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;
  const hasPicture =
    'naturalWidth' in media ? media.naturalWidth : 'videoWidth' in media ? media.readyState > 1 : true;
  if (!hasPicture) return false;
  const address = 'currentSrc' in media ? media.currentSrc : '';
  if (verdicts.get(media)?.address !== address)
    verdicts.set(media, {
      address,
      isForeign: 'naturalWidth' in media ? !isReadable(media) : isTainted(media),
    });
  return verdicts.get(media)!.isForeign;
}

function showsForeign(element: Element): boolean {
  if (element.matches('iframe, embed, object')) return true;
  if (element.matches('img, video, canvas:not([content])') && isForeignMedia(element)) return true;
  const styles = ['', '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  const texts = styles.flatMap((style) =>
    PICTURE_PROPERTIES.map((property) => style.getPropertyValue(property)),
  );
  const inStyles = Array.from(texts.join().matchAll(/url\("(http.*?)"\)/g), ([, url]) => url);
  const own =
    element.matches('image, video') && (element.getAttribute('href') ?? element.getAttribute('poster'));
  return [...inStyles, own || ''].some(
    (url) => /^(https?:)?\/\//.test(url) && URL.parse(url, element.baseURI)?.origin !== location.origin,
  );
}

/** Whether a canvas would show all of an element. It leaves out what comes from other origins, and does not scroll. */
export function canDraw(host: HTMLElement, { width, height, pixelRatio }: Box): boolean {
  const { overflow, display, writingMode } = getComputedStyle(host);
  const isPlainBox =
    !/auto|scroll/.test(overflow) && /block|flex|grid|root/.test(display) && writingMode === 'horizontal-tb';
  return (
    isPlainBox &&
    Math.max(width, height) * pixelRatio <= LONGEST_SIDE &&
    ![host, ...descendantsOf(host.shadowRoot!.querySelector('slot:not([name])')!)].some(showsForeign)
  );
}
