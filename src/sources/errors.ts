import { RetroError, shorten } from '../errors.js';
import type { Drawable } from '../picture/picture.js';

export function corsError(child: Drawable): RetroError {
  const tag = child.localName;
  const what =
    tag === 'img' ? `"${shorten((child as HTMLImageElement).currentSrc)}"` : 'this video or its poster';
  return new RetroError(
    'cors',
    'currentSrc' in child
      ? `The browser will not let the page read ${what} from another origin. ` +
          `Add crossorigin="anonymous" to the <${tag}>, and have the server send Access-Control-Allow-Origin.`
      : 'The <canvas> holds media from another origin, so the browser will not let the page read it. ' +
          'Load that media with crossorigin="anonymous", from a server that sends Access-Control-Allow-Origin.',
  );
}

export function loadError(child: HTMLImageElement | HTMLVideoElement, reason = ''): RetroError {
  const cors = child.crossOrigin ? ', and that its server sends Access-Control-Allow-Origin' : '';
  return new RetroError(
    'media',
    `The <${child.localName}> could not load "${shorten(child.currentSrc || child.src)}"${reason && ` (${reason})`}. ` +
      `Check the address and the file's format${cors}.`,
  );
}

export const isSecurityError = (error: unknown): boolean => (error as Error).name === 'SecurityError';
