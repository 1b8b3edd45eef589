import type { Rect, Size } from '../util/size.js';

/** The least rectangle around some pixels, which are known by their numbers. Nothing if there are none. */
export function boundsOf({ width, height }: Size, isInside: (at: number) => boolean): Rect | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInside(y * width + x)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
