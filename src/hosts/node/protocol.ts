// What the command tells whoever draws a file: a thread, or a page. It is all plain data.
import type { FileLook } from '../../core/encode/file-look.js';
import type { RetroErrorCode } from '../../core/errors.js';
import type { Settings } from '../../core/options/table.js';
import type { BoxOptions } from '../portable/box.js';

export const FORMATS = ['png', 'webp', 'gif', 'apng', 'bmp', 'svg', 'ans', 'txt', 'webm', 'mp4'] as const;

export type Format = (typeof FORMATS)[number];

export const isText = (format?: Format): boolean => format === 'ans' || format === 'txt';
export const isVideo = (format?: Format): boolean => format === 'webm' || format === 'mp4';

export interface ClipSettings {
  /** Where to begin in a clip, in seconds. */
  start?: number;
  /** Seconds to write. */
  duration?: number;
  /** `false` leaves the sound out. */
  audio?: boolean;
  /** How often an animation plays, where 0 is for ever. For a backdrop, the seconds after which it is back at its start. */
  loop?: number;
}

/** What is the same for all files. */
export interface Recipe {
  settings: Settings;
  /** Of the picture while it is upright. */
  frame: BoxOptions;
  look: FileLook;
  clip: ClipSettings;
}

export interface Order extends Recipe {
  format: Format;
  /** Nobody asked for this format, so it should lose nothing. */
  isUsualFormat: boolean;
}

export interface PageOrder extends Order {
  /** Relative to the page. A backdrop has none. */
  source?: string;
  attributes: [string, string][];
}

export interface Outcome {
  warnings: string[];
  error?: { code: RetroErrorCode; message: string };
}

/** The size of a backdrop for which none is stated. */
export const BACKDROP_SIZE = { width: 1280, height: 720 };

/**
 * Whether the file is to move, if its source does.
 * @param type of an animated picture. A clip and a backdrop have none.
 */
export function isMoving({ format, isUsualFormat, clip, settings }: Order, type?: string): boolean {
  if (isVideo(format) || format === 'gif' || format === 'apng') return true;
  const isSpanStated =
    clip.duration !== undefined || clip.loop !== undefined || settings.loop > 0 || settings.fps > 0;
  if (!type) return format === 'webp' && isSpanStated;
  const canMove = format === 'webp' || (format === 'png' && (isUsualFormat || type === 'image/png'));
  return canMove && (isSpanStated || clip.start === undefined);
}
