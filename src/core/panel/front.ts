import type { Size } from '../util/size.js';

type Test = (at: number) => boolean;

/** A list of pixels, known by their numbers, that grows outward. */
export class Front {
  length = 0;
  readonly #pixels: Int32Array;

  constructor(private readonly size: Size) {
    this.#pixels = new Int32Array(size.width * size.height);
  }

  get members(): Int32Array {
    return this.#pixels.subarray(0, this.length);
  }

  startAt(pixels: number[]): this {
    this.#pixels.set(pixels);
    this.length = pixels.length;
    return this;
  }

  startWhere(isMember: Test): this {
    this.length = 0;
    for (let at = 0; at < this.#pixels.length; at++) if (isMember(at)) this.#pixels[this.length++] = at;
    return this;
  }

  /** Adds the neighbours that `takes` accepts, ring by ring, until it has more than `most`. It must accept each only once. */
  grow(takes: (at: number, from: number) => boolean, rings = Infinity, most = Infinity): void {
    const { width, height } = this.size;
    const pixels = this.#pixels;
    for (let next = 0; rings > 0 && next < this.length && this.length <= most; rings--) {
      for (const end = this.length; next < end; next++) {
        const from = pixels[next];
        const x = from % width;
        if (x > 0 && takes(from - 1, from)) pixels[this.length++] = from - 1;
        if (x < width - 1 && takes(from + 1, from)) pixels[this.length++] = from + 1;
        if (from >= width && takes(from - width, from)) pixels[this.length++] = from - width;
        if (from < width * (height - 1) && takes(from + width, from)) pixels[this.length++] = from + width;
      }
    }
  }

  /** 1 for each pixel that is at most so many steps from a source, by a way that is not barred. */
  reach(isSource: Test, steps: number, isBarred?: Test): Uint8Array {
    const reached = new Uint8Array(this.#pixels.length);
    const mark = (at: number): boolean => Boolean((reached[at] = 1));
    this.startWhere((at) => isSource(at) && mark(at)).grow(
      (at) => !reached[at] && !isBarred?.(at) && mark(at),
      steps,
    );
    return reached;
  }
}
