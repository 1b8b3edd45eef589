import { createContext2d } from '../../../dom/canvas.js';
import type { Drawable } from '../../../dom/drawable.js';

let probe: CanvasRenderingContext2D | undefined;

/** Whether the page may read a loaded picture's pixels. Its address does not tell, as a server may redirect. */
export function isReadable(image: Drawable): boolean {
  if ('currentSrc' in image && image.currentSrc.startsWith('data:')) return true;
  const context = (probe ??= createContext2d({ willReadFrequently: true }));
  try {
    // This taints the canvas as drawing would, and decodes nothing.
    context.fillStyle = context.createPattern(image, null)!;
    context.fillStyle = 'red';
    context.getImageData(0, 0, 1, 1);
    return true;
  } catch {
    probe = undefined;
    return false;
  }
}

const toDataUrl = (file: Blob): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string);
    reader.readAsDataURL(file);
  });

/**
 * The same picture in a form that can be read. If there is none, the picture itself, so that drawing it names the cause.
 * @param early an answer that was asked for already
 */
export async function readableCopyOf(
  image: HTMLImageElement,
  early?: Promise<Response>,
): Promise<HTMLImageElement> {
  const { currentSrc, crossOrigin } = image;
  const referrerPolicy = image.referrerPolicy as ReferrerPolicy;
  const load = (src: string): Promise<HTMLImageElement> =>
    new Promise((resolve, reject) => {
      const copy: HTMLImageElement = Object.assign(new Image(), {
        crossOrigin: 'anonymous',
        referrerPolicy,
        src,
        onload: () => (isReadable(copy) ? resolve(copy) : reject(new Error())),
        onerror: reject,
      });
    });
  // Some servers, such as S3, send the CORS header only when asked, and let the answer without it be cached for all.
  const loadPastCache = async (): Promise<HTMLImageElement> => {
    const credentials = crossOrigin === 'use-credentials' ? 'include' : 'same-origin';
    const file = await (
      await (early ?? fetch(currentSrc, { cache: 'reload', credentials, referrerPolicy }))
    ).blob();
    // An SVG with <foreignObject> can be read from a `data:` address alone.
    return load(file.type.includes('svg') ? await toDataUrl(file) : currentSrc);
  };
  return load(currentSrc)
    .catch(loadPastCache)
    .catch(() => image);
}
