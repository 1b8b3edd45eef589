// Browsers show what there is of a file that has lost its end, and say nothing. Each format tells in its own way.
import { textAt } from './bytes.js';

const bytesOf = async (file: Blob, start: number, length = Infinity): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.slice(start, Math.min(start + length, file.size)).arrayBuffer());

const numberIn = (bytes: Uint8Array): number => bytes.reduce((sum, byte) => sum * 256 + byte, 0);

/** Other data may follow a JPEG's end, and a thumbnail before its scan has an end of its own. */
function lacksJpegEnd(bytes: Uint8Array): boolean {
  const [SCAN, END] = [0xda, 0xd9];
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== SCAN)
    at += bytes[at + 1] === 0xff ? 1 : 2 + numberIn(bytes.subarray(at + 2, at + 4));
  while ((at = bytes.indexOf(0xff, at) + 1)) if (bytes[at] === END) return false;
  return true;
}

function lacksPngEnd(bytes: Uint8Array): boolean {
  for (let at = 8; at + 8 <= bytes.length; at += 12 + numberIn(bytes.subarray(at, at + 4)))
    if (textAt(bytes, at + 4, 4) === 'IEND') return false;
  return true;
}

/** MP4 and AVIF are a row of boxes, each of which states its length. */
async function lacksLastBox(file: Blob): Promise<boolean> {
  let hasData = false;
  for (let at = 0; at + 8 <= file.size;) {
    const head = await bytesOf(file, at, 16);
    const [stated, name] = [numberIn(head.subarray(0, 4)), textAt(head, 4, 4)];
    const length = stated === 1 ? numberIn(head.subarray(8)) : stated;
    hasData ||= name === 'mdat';
    // 0 is the rest of the file, and what has no name is no box.
    if (length < 8 || !/^[\w ]{4}$/.test(name)) break;
    if ((at += length) > file.size) return true;
  }
  return !hasData;
}

/** WebM states the length of its segment, unless it was recorded live. */
function lacksSegmentEnd(head: Uint8Array, size: number): boolean {
  const start = textAt(head, 0, head.length).indexOf('\x18\x53\x80\x67') + 4;
  const width = Math.clz32(head[start]) - 23;
  const digits = head.slice(start, start + width);
  digits[0] &= 0xff >> width;
  const isUnknown = numberIn(digits) >= 2 ** (7 * width) - 1;
  return start >= 4 && !isUnknown && start + width + numberIn(digits) > size;
}

/** Whether a picture or a clip ends too soon. False where its format cannot tell. */
export async function isCutOff(file: Blob): Promise<boolean> {
  const head = await bytesOf(file, 0, 128);
  const start = textAt(head, 0, 12);
  if (start.startsWith('\xff\xd8')) return lacksJpegEnd(await bytesOf(file, 0));
  if (start.startsWith('PNG', 1)) return lacksPngEnd(await bytesOf(file, 0));
  if (start.startsWith('WEBP', 8)) return numberIn(head.slice(4, 8).reverse()) + 8 > file.size;
  if (start.startsWith('ftyp', 4)) return lacksLastBox(file);
  if (start.startsWith('\x1aE\xdf\xa3')) return lacksSegmentEnd(head, file.size);
  // Some programs leave a few bytes after the end of a GIF.
  return (
    start.startsWith('GIF8') &&
    !textAt(await bytesOf(file, Math.max(0, file.size - 16)), 0, 16).includes('\0;')
  );
}
