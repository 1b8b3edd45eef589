import { RetroError, shorten } from '../../../core/errors.js';
import type { Drawable } from '../../../dom/drawable.js';

export function corsError(child: Drawable): RetroError {
  const what =
    'naturalWidth' in child ? `"${shorten(child.currentSrc)}"` : `what the <${child.localName}> shows`;
  const load =
    'naturalWidth' in child ? 'Have its' : 'Load that media with crossorigin="anonymous", and have its';
  return new RetroError(
    'cors',
    `The browser will not let the page read ${what} from another origin. ${load} server send Access-Control-Allow-Origin.`,
  );
}

export const animationError = (child: HTMLImageElement): RetroError =>
  new RetroError(
    'media',
    `This browser does not hand out the frames of the animated AVIF "${shorten(child.currentSrc)}". Use a GIF, a WebP or a video.`,
  );

export function loadError(child: HTMLImageElement | HTMLVideoElement, reason = ''): RetroError {
  const cors = child.crossOrigin ? ', and that its server sends Access-Control-Allow-Origin' : '';
  return new RetroError(
    'media',
    `The <${child.localName}> could not load "${shorten(child.currentSrc || child.src)}"${reason && ` (${reason})`}. ` +
      `Check the address and the file's format${cors}.`,
  );
}
