// Cuts an animated WebP into a plain one for each frame: https://developers.google.com/speed/webp/docs/riff_container
import { textAt } from './bytes.js';
import { repetitionsOf, type Patch, type Patches } from './patch.js';

type Bytes = Uint8Array<ArrayBuffer>;

export const [HAS_PROFILE, HAS_ALPHA] = [0x20, 0x10];
export const [REPLACES, IS_CLEARED] = [2, 1];

const numberAt = (bytes: Bytes, at: number, length: number): number =>
  bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);

const bytesOf = (text: string): Bytes => new TextEncoder().encode(text);

/** In one piece, as Firefox tells a blob's format from its first piece alone. */
export function webpChunk(type: string, ...parts: Bytes[]): Bytes {
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  const chunk = new Uint8Array(8 + size + (size % 2));
  let at = 0;
  for (const part of [bytesOf(type), new Uint8Array(Uint32Array.of(size).buffer), ...parts]) {
    chunk.set(part, at);
    at += part.length;
  }
  return chunk;
}

/** Those that are whole, so a file that has lost its end plays as far as it goes. */
export function* webpChunksIn(bytes: Bytes): Generator<{ type: string; data: Bytes }> {
  for (let at = 12; at + 8 <= bytes.length;) {
    const length = numberAt(bytes, at + 4, 4);
    if (at + 8 + length > bytes.length) return;
    yield { type: textAt(bytes, at, 4), data: bytes.subarray(at + 8, at + 8 + length) };
    at += 8 + length + (length % 2);
  }
}

export function readWebp(file: ArrayBuffer): Patches {
  const chunks = [...webpChunksIn(new Uint8Array(file))];
  const allOf = (wanted: string): Bytes[] =>
    chunks.filter(({ type }) => type === wanted).map(({ data }) => data);
  const [[header], [animation], profiles] = ['VP8X', 'ANIM', 'ICCP'].map(allOf);
  const flags = Uint8Array.of(HAS_ALPHA | (profiles.length ? HAS_PROFILE : 0), 0, 0, 0);
  const toPatch = (frame: Bytes): Patch => ({
    x: 2 * numberAt(frame, 0, 3),
    y: 2 * numberAt(frame, 3, 3),
    width: 1 + numberAt(frame, 6, 3),
    height: 1 + numberAt(frame, 9, 3),
    duration: numberAt(frame, 12, 3),
    blends: !(frame[15] & REPLACES),
    afterwards: frame[15] & IS_CLEARED ? 'clear' : 'keep',
    read: () =>
      new Blob([
        webpChunk(
          'RIFF',
          bytesOf('WEBP'),
          webpChunk('VP8X', flags, frame.subarray(6, 12)),
          ...profiles.map((profile) => webpChunk('ICCP', profile)),
          frame.subarray(16),
        ),
      ]),
  });
  return {
    width: 1 + numberAt(header, 4, 3),
    height: 1 + numberAt(header, 7, 3),
    patches: allOf('ANMF').map(toPatch),
    repetitionCount: repetitionsOf(numberAt(animation, 4, 2)),
  };
}
