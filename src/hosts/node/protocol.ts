// What Node and the page that draws for it tell each other.
import type { RetroErrorCode } from '../../core/errors.js';

export const FORMATS = ['png', 'webp', 'gif', 'webm', 'mp4'] as const;

export type Format = (typeof FORMATS)[number];

export interface FileSettings {
  /** The width in CSS pixels that the look is laid out at. The default is the source's own. */
  width?: number;
  /** Pixels for each cell. It asks for plain cells, where the default is the picture as it shows. */
  scale?: number;
  /** A CSS colour under transparent cells. */
  background?: string;
  /** Where to begin in a clip, in seconds. */
  start?: number;
  /** Seconds to write. */
  duration?: number;
  /** `false` leaves the sound out. */
  audio?: boolean;
}

export interface Order extends FileSettings {
  /** Relative to the page. */
  source: string;
  format: Format;
  attributes: [string, string][];
}

export interface Outcome {
  warnings: string[];
  error?: { code: RetroErrorCode; message: string };
}
