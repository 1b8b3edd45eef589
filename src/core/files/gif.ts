import { decode, decodeFrames } from 'modern-gif';
import { cutOut } from '../util/bitmap.js';
import type { Patch, Patches } from './patch.js';

const DISPOSALS: Partial<Record<number, Patch['afterwards']>> = { 2: 'clear', 3: 'restore' };

export function readGif(bytes: ArrayBuffer): Patches {
  const gif = decode(bytes);
  const patches = gif.frames.map(
    ({ left: x, top: y, width, height, disposal, graphicControl }, index): Patch => ({
      ...{ x, y, width, height },
      duration: (graphicControl?.delayTime ?? 0) * 10,
      blends: true,
      afterwards: DISPOSALS[disposal] ?? 'keep',
      read() {
        // The decoder gives the whole picture's size, with the patch in its place.
        const [{ data }] = decodeFrames(bytes, { gif, range: [index, index] });
        return cutOut({ ...gif, data: new Uint8Array(data) }, { x, y, width, height });
      },
    }),
  );
  return {
    width: gif.width,
    height: gif.height,
    patches,
    repetitionCount: gif.looped ? gif.loopCount || Infinity : 0,
  };
}
