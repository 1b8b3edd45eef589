import { createContext2d, reset } from './canvas.js';
import { hasQuirk } from './quirks.js';

/** A damaged file never draws, so the wait must have an end. */
const MOST_WAIT_MS = 3000;
/** A colour that a picture is unlikely to have. */
const UNTOUCHED = [1, 254, 3];

const waitingSince = new WeakMap<HTMLImageElement, number>();

function drawsNothing(image: HTMLImageElement): boolean {
  const context = reset(createContext2d({ willReadFrequently: true }), { width: 1, height: 1 });
  context.fillStyle = `rgb(${UNTOUCHED.join()})`;
  context.fillRect(0, 0, 1, 1);
  // So even a clear picture replaces that colour.
  context.globalCompositeOperation = 'copy';
  try {
    context.drawImage(image, -1, -1, 3, 3);
    const { data } = context.getImageData(0, 0, 1, 1);
    return UNTOUCHED.every((byte, at) => data[at] === byte);
  } catch {
    // The real draw then names the cause.
    return false;
  }
}

/** Whether drawing this bitmap must wait. A paint can start a decode, so ask in the task that draws it. */
export function isDecoding(image: HTMLImageElement): boolean {
  // WebKit takes a single pixel for a colour, and skips a clear one.
  const isOnePixel = image.naturalWidth * image.naturalHeight === 1;
  if (!hasQuirk('skipsDecodingPictures') || isOnePixel || !drawsNothing(image)) {
    waitingSince.delete(image);
    return false;
  }
  if (!waitingSince.has(image)) waitingSince.set(image, performance.now());
  return performance.now() - waitingSince.get(image)! < MOST_WAIT_MS;
}
