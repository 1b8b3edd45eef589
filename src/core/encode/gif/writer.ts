import type { Size } from '../../util/size.js';
import { boundsOf } from '../bounds.js';
import { CLEAR, depthFor, smallestPatch, type Pixels } from './patch.js';

/** In hundredths of a second. Browsers slow a shorter frame right down. */
export const LEAST_DELAY = 2;
const MOST_DELAY = 0xffff;
const [KEEP, CLEAR_AFTER] = [1, 2];
/** A frame cannot be empty. */
const ONE_PIXEL = { x: 0, y: 0, width: 1, height: 1 };

const short = (value: number): number[] => [value & 255, value >> 8];
const ascii = (text: string): number[] => [...new TextEncoder().encode(text)];
const tableOf = (colors: number[], depth: number): number[] =>
  Array.from({ length: 1 << depth }, (_, at) => [
    ...new Uint8Array(Uint32Array.of(colors[at] ?? 0).buffer, 0, 3),
  ]).flat();

/** Each run of up to 255 bytes follows its length, and a zero ends them. */
function inBlocks(head: number[], bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(head.length + bytes.length + Math.ceil(bytes.length / 255) + 1);
  all.set(head);
  for (let from = 0, to = head.length; from < bytes.length; from += 255, to += 256) {
    all[to] = Math.min(255, bytes.length - from);
    all.set(bytes.subarray(from, from + 255), to + 1);
  }
  return all;
}

/** Writes a GIF in which each frame holds only what changed. A frame waits until the next shows how it must end. */
export class GifWriter {
  /** What a viewer shows before the waiting frame. */
  #shown: Pixels;
  #waiting?: { pixels: Pixels; delay: number };
  #palette?: number[];
  #isFirst = true;

  /** @param plays 0 is for ever */
  constructor(
    private readonly size: Size,
    private readonly write: (bytes: Uint8Array<ArrayBuffer>) => void,
    private readonly plays = 0,
  ) {
    this.#shown = new Uint32Array(size.width * size.height);
  }

  /**
   * @param pixels at most 256 different ones
   * @param palette colours that later frames are likely to use
   */
  add(pixels: Pixels, delay: number, palette: number[]): void {
    const waiting = this.#waiting;
    if (waiting && pixels.every((pixel, at) => pixel === waiting.pixels[at])) {
      waiting.delay += delay;
      return;
    }
    if (waiting) this.#flush(pixels);
    else this.#begin(palette);
    this.#waiting = { pixels, delay };
  }

  finish(): void {
    this.#flush(this.#waiting!.pixels);
    this.write(Uint8Array.of(0x3b));
  }

  #begin(palette: number[]): void {
    const { width, height } = this.size;
    const depth = depthFor(palette.length);
    // The file counts the plays after the first, and without this block there are none.
    const repeats = short(Math.max(this.plays - 1, 0));
    const loop = this.plays === 1 ? [] : [0x21, 0xff, 11, ...ascii('NETSCAPE2.0'), 3, 1, ...repeats, 0];
    this.#palette = palette;
    this.write(
      Uint8Array.from([
        ...ascii('GIF89a'),
        ...short(width),
        ...short(height),
        0xf0 | (depth - 1),
        0,
        0,
        ...tableOf(palette, depth),
        ...loop,
      ]),
    );
  }

  #flush(next: Pixels): void {
    const { pixels } = this.#waiting!;
    let { delay } = this.#waiting!;
    for (; delay > MOST_DELAY; delay -= MOST_DELAY - LEAST_DELAY)
      this.#writeFrame(pixels, MOST_DELAY - LEAST_DELAY, pixels);
    this.#writeFrame(pixels, delay, next);
  }

  #writeFrame(pixels: Pixels, delay: number, next: Pixels): void {
    const shown = this.#shown;
    const stride = this.size.width;
    // Only clearing a frame's rectangle afterwards can make a pixel transparent again.
    const vanishes = (at: number): boolean => next[at] === CLEAR && pixels[at] !== CLEAR;
    const willClear = next.includes(CLEAR) && next.some((_, at) => vanishes(at));
    const rect = this.#isFirst
      ? { ...this.size, x: 0, y: 0 }
      : (boundsOf(this.size, (at) => pixels[at] !== shown[at] || vanishes(at)) ?? ONE_PIXEL);
    const { palette, transparent, depth, bytes } = smallestPatch(
      pixels,
      shown,
      stride,
      rect,
      this.#palette!,
      willClear,
    );
    const flags = ((willClear ? CLEAR_AFTER : KEEP) << 2) | Number(transparent !== undefined);
    const control = [0x21, 0xf9, 4, flags, ...short(delay), transparent ?? 0, 0];
    const place = [0x2c, ...[rect.x, rect.y, rect.width, rect.height].flatMap(short)];
    const table = palette ? [0x80 | (depth - 1), ...tableOf(palette, depth)] : [0];
    this.write(inBlocks([...control, ...place, ...table, depth], bytes));

    this.#isFirst = false;
    shown.set(pixels);
    for (let row = rect.y; willClear && row < rect.y + rect.height; row++)
      shown.fill(CLEAR, row * stride + rect.x, row * stride + rect.x + rect.width);
  }
}
