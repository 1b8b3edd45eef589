const MAX_CODES = 4096;
/** A full table is judged by this many of its last codes. */
const TRIAL_CODES = 192;

/** A frame's palette indices. Where a pixel has not changed, the transparent index and its own both show the same. */
export interface Choices {
  first: Uint8Array;
  /** Taken where it makes a longer match. */
  second?: Uint8Array;
  /** Bits for each index, from 2. */
  depth: number;
}

/** For each code and index, the code of that longer string. It is empty between calls. */
const longer = new Uint16Array(MAX_CODES * 256);

/** GIF's LZW. Unlike a plain encoder, it keeps a full table for as long as that does better than a new one would. */
export function compress({ first, second = first, depth }: Choices): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(first.length * 2 + 8);
  const filled = new Uint32Array(MAX_CODES);
  const clear = 1 << depth;
  let [length, pending, pendingBits] = [0, 0, 0];
  let [nextCode, width] = [clear + 2, depth + 1];
  /** Where the present table began, and where its present trial did. */
  let [tableAt, tableLength, trialAt, trialCodes] = [0, 0, 0, 0];

  function put(code: number): void {
    pending |= code << pendingBits;
    for (pendingBits += width; pendingBits >= 8; pendingBits -= 8, pending >>= 8) bytes[length++] = pending;
  }
  function emptyTable(): void {
    while (nextCode > clear + 2) longer[filled[--nextCode]] = 0;
  }

  put(clear);
  let code = first[0];
  for (let at = 1; at < first.length; at++) {
    const slot = (code << depth) | first[at];
    code = longer[slot] || longer[(code << depth) | second[at]];
    if (code) continue;
    put(slot >> depth);
    code = first[at];
    if (nextCode < MAX_CODES) {
      if (nextCode === 1 << width) width++;
      longer[(filled[nextCode] = slot)] = nextCode++;
      [trialAt, trialCodes] = [at, 0];
    } else if (++trialCodes === TRIAL_CODES) {
      const pixelsPerByte = (at - trialAt) / (TRIAL_CODES * 1.5);
      if (pixelsPerByte < (at - tableAt) / (length - tableLength)) {
        put(clear);
        emptyTable();
        [width, tableAt, tableLength] = [depth + 1, at, length];
      }
      [trialAt, trialCodes] = [at, 0];
    }
  }
  put(code);
  // The decoder adds an entry for the last code too.
  if (nextCode === 1 << width && nextCode < MAX_CODES) width++;
  put(clear + 1);
  if (pendingBits) bytes[length++] = pending;
  emptyTable();
  return bytes.subarray(0, length);
}
