import { hasQuirk } from '../../../dom/quirks.js';
import { typeByAddress } from './image-file.js';

/** How the browser reads the colours of the frame on show. Nothing where it does not say. */
export function colorOf(
  media: HTMLVideoElement | HTMLImageElement,
): (VideoColorSpaceInit & { isYuv: boolean }) | undefined {
  try {
    const frame = new VideoFrame(media, { timestamp: 0 });
    const color = { ...frame.colorSpace.toJSON(), isYuv: /^(I4|NV)/.test(frame.format ?? '') };
    frame.close();
    return color;
  } catch {
    // There is no WebCodecs, or no frame that the page may read.
    return undefined;
  }
}

/** Chromium draws it darker on a 2D canvas than it gives it to WebGL. A video shows as the latter, a picture as the former. */
export const isHdr = (color: Pick<VideoColorSpaceInit, 'transfer'> | undefined): boolean =>
  /^(hlg|pq)$/.test(color?.transfer ?? '');

/** Finding out decodes the picture once more, so formats that are too coarse for HDR are not asked. */
const isHdrPicture = (image: HTMLImageElement): boolean =>
  hasQuirk('uploadsHdrUnmapped') &&
  !/jpe?g|webp|gif|svg/.test(typeByAddress(image.currentSrc || image.src) ?? '') &&
  isHdr(colorOf(image));

/** So that both surfaces get the same translucent pixels. A JPEG has none. */
const roundsOtherwise = (image: HTMLImageElement): boolean =>
  hasQuirk('premultipliesTwoWays') && !typeByAddress(image.currentSrc || image.src)?.startsWith('jp');

/** Gives a picture's `needsCanvas`. It finds out when it is first asked, which only WebGL does. */
export function canvasCheckOf(image: HTMLImageElement): () => boolean {
  let answer: boolean | undefined;
  return () => (answer ??= roundsOtherwise(image) || isHdrPicture(image));
}
