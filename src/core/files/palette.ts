import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Hex } from '../color/hex.js';
import { warnOnConsole } from '../errors.js';
import {
  RAW_LENGTHS,
  readAco,
  readAse,
  readPngPalette,
  readRaw,
  readRiff,
  startsLikeAco,
} from './binary-palettes.js';
import { textAt } from './bytes.js';
import { isPng } from './png.js';
import { readTextPalette } from './text-palettes.js';

/** Tells the formats apart by content. Names and media types are too often wrong. */
export function readPalette(bytes: Uint8Array<ArrayBuffer>, name = '', warn = warnOnConsole): Hex[] {
  if (isPng(bytes)) return readPngPalette(bytes);
  if (textAt(bytes, 0, 4) === 'RIFF') return readRiff(bytes);
  if (textAt(bytes, 0, 4) === 'ASEF') return readAse(bytes);
  const mayBeRaw = RAW_LENGTHS.includes(bytes.length);
  if (startsLikeAco(bytes)) {
    // A raw palette can begin with the same bytes, but its next two are no count that fits its length.
    const listEnd = 4 + 10 * (bytes[2] * 256 + bytes[3]);
    const fits =
      bytes[1] === 1 ? listEnd === bytes.length || bytes[listEnd + 1] === 2 : listEnd < bytes.length;
    if (!mayBeRaw || (fits && listEnd > 4)) return readAco(bytes);
  }
  // This follows a byte-order mark, UTF-16's too.
  const text = legacyHookDecode(bytes);
  // eslint-disable-next-line no-control-regex -- control characters are what marks a file as binary
  if (!/[\0-\x08\x0e-\x19]/.test(text)) {
    const looksLikeText = /^[\s -~]{8}/.test(text);
    if (looksLikeText || !mayBeRaw) return readTextPalette(text, warn);
  }
  if (mayBeRaw) return readRaw(bytes, name);
  throw new Error(
    `it is cut off, or in no known format (${bytes.length} bytes). Use .gpl, .pal, .hex, .txt, .json, .act, .aco, .ase or PNG.`,
  );
}
