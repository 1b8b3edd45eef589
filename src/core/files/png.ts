import { decode } from 'fast-png';
import { RetroError } from '../errors.js';
import type { Bitmap } from '../util/bitmap.js';
import { cutOff, readBinary, textAt } from './bytes.js';

/** A small file can unpack to any size. */
const MAX_PIXELS = 4096 * 4096;

export const isPng = (bytes: Uint8Array): boolean => textAt(bytes, 0, 4) === '\x89PNG';

export const pngSize = (bytes: Uint8Array): { width: number; height: number } =>
  readBinary('PNG', bytes, (view) => ({ width: view.getUint32(16), height: view.getUint32(20) }));

/** The stored values, with no colour management and no canvas, whose read-back privacy modes disturb. */
export function decodePng(bytes: Uint8Array): Bitmap {
  const { width, height } = pngSize(bytes);
  if (width * height > MAX_PIXELS) {
    throw new RetroError(
      'limit',
      `The PNG is ${width}×${height}, and the limit is 4096×4096 pixels. Use a smaller one.`,
    );
  }
  readBinary('PNG', bytes, (view) => {
    let at = 8;
    while (textAt(bytes, at + 4, 4) !== 'IEND') at += view.getUint32(at) + 12;
    if (at + 12 > bytes.length) throw cutOff('PNG');
  });
  // The decoder misreads this one kind.
  if (bytes[28] && bytes[24] < 8)
    throw new Error('the PNG is interlaced at under 8 bits. Save it without interlacing.');

  const { data: samples, depth, channels, palette, transparency } = decode(bytes, { checkCrc: true });
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const full = 2 ** depth - 1;
  const sample = (y: number, index: number): number =>
    depth < 8
      ? (samples[y * rowLength + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & full
      : samples[y * rowLength + index];

  const data = new Uint8Array(width * height * 4);
  const indexed = bytes[25] === 3;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const first = x * channels;
      const entry = indexed ? palette![sample(y, x)] : undefined;
      let keyed = Boolean(transparency);
      for (let channel = 0; channel < 3; channel++) {
        const index = channels < 3 ? 0 : channel;
        const value = sample(y, first + index);
        keyed &&= value === transparency![index];
        data[at + channel] = entry?.[channel] ?? Math.round((value * 255) / full);
      }
      const alpha = channels % 2 ? Number(!keyed) : sample(y, first + channels - 1) / full;
      data[at + 3] = entry?.[3] ?? Math.round(alpha * 255);
    }
  }
  return { width, height, data };
}
