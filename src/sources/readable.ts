import { createContext2d } from '../util/canvas.js';

let probe: CanvasRenderingContext2D | undefined;

/** Whether the page may read a loaded picture's pixels. Its address does not tell, as a server may redirect. */
export function isReadable(image: HTMLImageElement): boolean {
  if (image.crossOrigin !== null || !image.currentSrc.startsWith('http')) return true;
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

/** The same picture from a CORS request. If its server refuses, the picture itself, so that drawing it names the cause. */
export async function readableCopyOf(image: HTMLImageElement): Promise<HTMLImageElement> {
  const { currentSrc: src, referrerPolicy } = image;
  const request = (): Promise<HTMLImageElement> =>
    new Promise((resolve, reject) => {
      const copy: HTMLImageElement = Object.assign(new Image(), {
        crossOrigin: 'anonymous',
        referrerPolicy,
        src,
        onload: () => resolve(copy),
        onerror: reject,
      });
    });
  // Some servers, such as S3, send the header only when asked, and let the answer without it be cached for all.
  const requestPastCache = async (): Promise<HTMLImageElement> => {
    await (await fetch(src, { cache: 'reload', referrerPolicy: referrerPolicy as ReferrerPolicy })).blob();
    return request();
  };
  return request()
    .catch(requestPastCache)
    .catch(() => image);
}
