// Runs in the headless browser: opens a file as the picture or the clip that it is.
import { RetroError, warnOnConsole } from '../../../core/errors.js';
import { animatedType, clipFormat, headOf } from '../../../core/files/animated-type.js';
import type { Size } from '../../../core/util/size.js';

type Child = HTMLImageElement | HTMLVideoElement;

export interface Media {
  child: Child;
  natural: Size;
  /** The type of an animated picture. */
  animation?: string;
  close(): void;
}

/** Nothing if it is no SVG. */
async function svgRootOf(file: Blob, head: string): Promise<SVGSVGElement | undefined> {
  if (!/^(\xef\xbb\xbf)?\s*</.test(head)) return undefined;
  const root = new DOMParser().parseFromString(await file.text(), 'image/svg+xml').documentElement;
  return root instanceof SVGSVGElement ? root : undefined;
}

/** A browser gives an SVG with no size of its own whatever room there is. Its `viewBox` is what was drawn. */
function viewBoxOf(root: SVGSVGElement): Size | undefined {
  const { width, height } = root.viewBox.baseVal;
  const hasSize = [root.width, root.height].some(
    ({ baseVal }) => baseVal.unitType !== baseVal.SVG_LENGTHTYPE_PERCENTAGE,
  );
  return hasSize || !width || !height ? undefined : { width, height };
}

function close(child: Child): void {
  URL.revokeObjectURL(child.src);
  child.removeAttribute('src');
  if ('load' in child) child.load();
}

const loads = (child: Child, file: Blob): Promise<boolean> =>
  new Promise((resolve) => {
    child.onload = child.onloadeddata = () => resolve(true);
    child.onerror = () => resolve(false);
    child.src = URL.createObjectURL(file);
  });

/** Only trying tells, as names are often wrong. */
export async function openMedia(file: Blob): Promise<Media> {
  const head = await headOf(file);
  const svg = await svgRootOf(file, head);
  const image = new Image();
  if (await loads(image, svg ? new Blob([file], { type: 'image/svg+xml' }) : file)) {
    const natural = (svg && viewBoxOf(svg)) ?? { width: image.naturalWidth, height: image.naturalHeight };
    return { child: image, natural, animation: animatedType(head), close: () => close(image) };
  }
  close(image);
  const video = Object.assign(document.createElement('video'), { preload: 'auto' });
  if ((await loads(video, file)) && video.videoWidth)
    return {
      child: video,
      natural: { width: video.videoWidth, height: video.videoHeight },
      close: () => close(video),
    };
  close(video);
  throw new RetroError(
    'media',
    clipFormat(head)
      ? 'The clip is cut off or damaged, or this browser lacks its codec. It reads WebM, and MP4 with H.264.'
      : 'It is not a picture or a clip that this browser can read. Use JPEG, PNG, WebP, AVIF, GIF, SVG, WebM, or MP4 with H.264.',
  );
}

export async function seek(video: HTMLVideoElement, start: number): Promise<void> {
  if (start >= video.duration) throw new RetroError('media', `start: ${start} is past the end of the media.`);
  await new Promise((onseeked) => Object.assign(video, { onseeked, onerror: onseeked, currentTime: start }));
  if (video.error) throw new RetroError('media', `The clip is cut off or damaged before ${start} s.`);
  // Past the end of a WebM that is cut off, the browser shows its last frame and says nothing.
  const frame = new VideoFrame(video);
  const end = (frame.timestamp + (frame.duration ?? 0)) / 1e6;
  frame.close();
  if (start - end > 0.5)
    warnOnConsole(
      `The last picture before ${start} s ends at ${end.toFixed(1)} s, so the clip may be cut off.`,
    );
}
