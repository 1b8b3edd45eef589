import { isWebKit } from '../util/browser.js';
import { createContext2d } from '../util/canvas.js';
import { isSecurityError } from './errors.js';

let probe: CanvasRenderingContext2D | undefined;

const createProbe = (): CanvasRenderingContext2D => createContext2d({ willReadFrequently: true });

/** WebKit may decode nothing of a file that has lost its end, and then crashes if WebGL is given it. */
export function isUndecodable(image: HTMLImageElement): boolean {
  if (!isWebKit()) return false;
  const context = createProbe();
  try {
    // It finds out by drawing, and refuses a pattern from then on. It refuses one of a tiny SVG too, but draws that.
    context.drawImage(image, 0, 0, 1, 1);
    if (!context.getImageData(0, 0, 1, 1).data[3]) context.createPattern(image, null);
    return false;
  } catch (error) {
    return !isSecurityError(error);
  }
}

/** Whether the page may read a loaded picture's pixels. Its address does not tell, as a server may redirect. */
export function isReadable(image: HTMLImageElement): boolean {
  if (image.crossOrigin !== null || !image.currentSrc.startsWith('http')) return true;
  const context = (probe ??= createProbe());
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
