import { createContext2d, isSecurityError } from './canvas.js';
import { hasQuirk } from './quirks.js';

/** WebKit refuses a pattern of a tiny SVG too, but draws that. A taint is a mark as well. */
function leavesMark(image: HTMLImageElement, context: CanvasRenderingContext2D): boolean {
  try {
    context.drawImage(image, 0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[3] > 0;
  } catch (error) {
    return isSecurityError(error);
  }
}

/** Whether the browser has given up on a file that has lost its end. */
export function isUndecodable(image: HTMLImageElement): boolean {
  if (!hasQuirk('givesUpOnCutFiles')) return false;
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
