import { animatedType, HEAD_BYTES, headOf } from '../../../core/files/animated-type.js';
import type { OwnFit } from '../../../core/picture/geometry.js';

/** What the browser does not say of a picture that it has loaded. */
export interface ImageFile {
  vector?: boolean;
  ownFit?: OwnFit;
  /** The whole file, if its format says that it may have several frames. */
  animation?: Blob;
  /** Its `blob:` address no longer works. */
  isRevoked?: boolean;
}

/** The file's type as far as the address shows it: `png`, `svg` and so on. */
export const typeByAddress = (url: string): string | undefined =>
  (/^data:image\/(\w+)/i.exec(url) ??
    /\.(a?png|gif|webp|avif|jpe?g|svg)$/i.exec(new URL(url).pathname))?.[1].toLowerCase();

/** A request that reuses the browser's copy where there is one, or nothing where the answer could change nothing. */
function requestFor(image: HTMLImageElement, responsive: boolean): RequestInit | undefined {
  const url = new URL(image.currentSrc);
  const type = typeByAddress(url.href) ?? '';
  if (type.startsWith('jp')) return undefined;
  if (/^(blob|data):/.test(url.protocol)) return {};
  const sameOrigin = url.origin === location.origin;
  if (!sameOrigin && image.crossOrigin === null) return undefined;
  // These are large, and hardly ever move, so they are not worth a second download.
  if (sameOrigin && responsive && /png|webp|avif/.test(type))
    return { cache: 'only-if-cached', mode: 'same-origin' };
  return {
    cache: 'force-cache',
    credentials: image.crossOrigin === 'use-credentials' ? 'include' : 'same-origin',
  };
}

/** Without its text, an SVG is taken to be like most: a `viewBox`, centred. */
export function describeSvg(text = '<svg viewBox>'): ImageFile {
  const root = /<(\w+:)?svg\b[^>]*/.exec(text.replace(/<!--.*?-->/gs, ''))?.[0] ?? '';
  const rule = /preserveAspectRatio\s*=\s*["']([^"']*)/.exec(root)?.[1] ?? '';
  if (!root.includes('viewBox') || rule.includes('none')) return { vector: true };
  const shares = ['x', 'Y'].map((axis) =>
    rule.includes(`${axis}Min`) ? 0 : rule.includes(`${axis}Max`) ? 1 : 0.5,
  );
  return { vector: true, ownFit: { fit: rule.includes('slice') ? 'cover' : 'contain', shares } };
}

/**
 * Never fails: a file that cannot be read again is taken for a still bitmap.
 * @param early an answer that was asked for already
 */
export async function inspectImageFile(
  image: HTMLImageElement,
  responsive: boolean,
  signal: AbortSignal,
  early?: Promise<Response>,
): Promise<ImageFile> {
  const request = requestFor(image, responsive);
  const unread = typeByAddress(image.currentSrc) === 'svg' ? describeSvg() : {};
  if (!request) return unread;
  try {
    const response = await (early ?? fetch(image.currentSrc, { ...request, signal }));
    const reader = response.body!.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const read = async (limit: number): Promise<void> => {
      for (let size = 0; size < limit;) {
        const { value } = await reader.read();
        if (!value) return;
        size += chunks[chunks.push(value) - 1].length;
      }
    };
    await read(HEAD_BYTES);
    const head = await headOf(new Blob(chunks));
    const type = animatedType(head);
    if (!type) {
      await reader.cancel();
      return response.headers.get('content-type')?.includes('svg') ? describeSvg(head) : {};
    }
    await read(Infinity);
    return { animation: new Blob(chunks, { type }) };
  } catch {
    return { ...unread, isRevoked: image.currentSrc.startsWith('blob:') };
  }
}
