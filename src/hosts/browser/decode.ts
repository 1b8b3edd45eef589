import type { DecodedPicture } from '../../core/host.js';
import { createContext2d, reset } from '../../dom/canvas.js';
import { readBitmap } from '../../dom/read-back.js';
import { isUndecodable } from '../../dom/undecodable.js';

export async function decode(url: string): Promise<DecodedPicture | undefined> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
  const failed = await image.decode().then(
    () => isUndecodable(image),
    () => true,
  );
  if (failed) return undefined;
  const context = createContext2d({ willReadFrequently: true });
  return {
    width: image.naturalWidth,
    height: image.naturalHeight,
    cut({ x, y, width, height }, size, smooth) {
      reset(context, size);
      context.imageSmoothingEnabled = smooth;
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, x, y, width, height, 0, 0, size.width, size.height);
      return readBitmap(context);
    },
  };
}
