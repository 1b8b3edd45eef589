import { isWebKit } from './browser.js';
import { createContext2d, isSecurityError } from './canvas.js';

/** WebKit refuses a pattern of a tiny SVG too, but draws that. A taint is a mark as well. */
function leavesMark(image: HTMLImageElement, context: CanvasRenderingContext2D): boolean {
  try {
    context.drawImage(image, 0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[3] > 0;
  } catch (error) {
    return isSecurityError(error);
  }
}

/** WebKit gives up on a file that has lost its end. It then draws nothing, and crashes if WebGL is given it. */
export function isUndecodable(image: HTMLImageElement): boolean {
  if (!isWebKit()) return false;
  const context = createContext2d({ willReadFrequently: true });
  try {
    // The first use of such a file succeeds. Only the second is refused.
    context.createPattern(image, null);
    context.createPattern(image, null);
    return false;
  } catch {
    return !leavesMark(image, context);
  }
}
