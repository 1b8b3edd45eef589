export const cutOff = (format: string): Error =>
  new Error(`the ${format} file is cut off. Save or upload it again.`);

export const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** Runs a binary reader, for which reading past the end means that the file is cut off. */
export function readBinary<T>(format: string, bytes: Uint8Array, read: (view: DataView) => T): T {
  try {
    return read(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    throw error instanceof RangeError ? cutOff(format) : error;
  }
}
