// Cuts an APNG into a plain PNG for each frame: https://www.w3.org/TR/png-3/#animation-information
import { textAt } from './bytes.js';
import { repetitionsOf, type Patch, type Patches } from './patch.js';

const SIGNATURE_LENGTH = 8;
const DISPOSALS = ['keep', 'clear', 'restore'] as const;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

export function pngChunk(type: string, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(data.length + 12);
  chunk.set(new TextEncoder().encode(type), 4);
  chunk.set(data, 8);
  const crc = chunk.subarray(4, -4).reduce((sum, byte) => CRC_TABLE[(sum ^ byte) & 255] ^ (sum >>> 8), -1);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, data.length);
  view.setUint32(chunk.length - 4, ~crc);
  return chunk;
}

/** Those that are whole, so a file that has lost its end plays as far as it goes. */
export function* chunksIn(bytes: Uint8Array): Generator<{ type: string; data: Uint8Array; view: DataView }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let at = SIGNATURE_LENGTH; at + 12 <= bytes.length;) {
    const [start, length] = [at + 8, view.getUint32(at)];
    at = start + length + 4;
    if (at > bytes.length) return;
    const data = bytes.subarray(start, start + length);
    yield {
      type: textAt(bytes, start - 4, 4),
      data,
      view: new DataView(bytes.buffer, data.byteOffset, length),
    };
  }
}

export function readApng(file: ArrayBuffer): Patches {
  const [header, ...chunks] = chunksIn(new Uint8Array(file));
  /** The palette, the colour profile and so on. */
  const common = chunks.filter(({ type }) => !/^(acTL|fcTL|fdAT|IDAT|IEND)$/.test(type));
  const frames: { control: (typeof chunks)[number]; parts: Uint8Array[] }[] = [];
  for (const chunk of chunks) {
    if (chunk.type === 'fcTL') frames.push({ control: chunk, parts: [] });
    // Pixels before the first frame are a still for viewers that know no animation.
    if (chunk.type === 'IDAT') frames.at(-1)?.parts.push(chunk.data);
    if (chunk.type === 'fdAT') frames.at(-1)?.parts.push(chunk.data.subarray(4));
  }
  const toPatch = ({ control: { view, data }, parts }: (typeof frames)[number]): Patch => ({
    width: view.getUint32(4),
    height: view.getUint32(8),
    x: view.getUint32(12),
    y: view.getUint32(16),
    duration: (1000 * view.getUint16(20)) / (view.getUint16(22) || 100),
    afterwards: DISPOSALS[data[24]],
    blends: Boolean(data[25]),
    read: () =>
      new Blob([
        file.slice(0, SIGNATURE_LENGTH),
        pngChunk('IHDR', Uint8Array.of(...data.subarray(4, 12), ...header.data.subarray(8))),
        ...common.map((chunk) => pngChunk(chunk.type, chunk.data)),
        ...parts.map((part) => pngChunk('IDAT', part)),
        pngChunk('IEND', new Uint8Array()),
      ]),
  });
  return {
    width: header.view.getUint32(0),
    height: header.view.getUint32(4),
    patches: frames.filter(({ parts }) => parts.length).map(toPatch),
    repetitionCount: repetitionsOf(chunks.find(({ type }) => type === 'acTL')?.view.getUint32(4) ?? 1),
  };
}
