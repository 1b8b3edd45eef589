import { paint, pixelsOf } from './pictures.js';

/** ImageData from a function of x and y that gives one byte. */
export const greys = (width, height, byteAt) => paint(width, height, (x, y) => Array(3).fill(byteAt(x, y)));

/** Soft shapes a few cells wide, which reach both values. */
export const ripples = (x, y, low, high) =>
  low + (high - low) * (0.5 + 0.25 * Math.sin(x * 0.5 + y * 0.13) + 0.25 * Math.sin(y * 0.41 - x * 0.07));

export const meanGrey = (image) =>
  pixelsOf(image).reduce((sum, [red, green, blue]) => sum + (red + green + blue) / 3, 0) /
  (image.data.length / 4);
