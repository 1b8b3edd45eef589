import { readApng } from '../../../core/files/apng.js';
import { readGif } from '../../../core/files/gif.js';
import { shownFor, type Patches } from '../../../core/files/patch.js';
import { readWebp } from '../../../core/files/webp.js';
import { createContext2d, reset, toImageData } from '../../../dom/canvas.js';
import type { Frames } from './frames.js';

const READERS: Record<string, (file: ArrayBuffer) => Patches> = {
  'image/gif': readGif,
  'image/png': readApng,
  'image/webp': readWebp,
};

/** The frames of a GIF, APNG or WebP, for a browser without `ImageDecoder`. Only the one on show is kept. */
export class PatchedFrames implements Frames {
  readonly #context = createContext2d();
  readonly #beneath = createContext2d();
  readonly #file: Patches;
  #index = -1;

  constructor(bytes: ArrayBuffer, type: string) {
    this.#file = READERS[type](bytes);
  }

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  get track(): Frames['track'] {
    return { frameCount: this.#file.patches.length, repetitionCount: this.#file.repetitionCount };
  }

  async draw(index: number): Promise<number> {
    if (index < this.#index) this.#index = -1;
    while (this.#index < index) await this.#drawNext();
    return shownFor(this.#file.patches[index].duration);
  }

  close(): void {}

  async #drawNext(): Promise<void> {
    const [file, context] = [this.#file, this.#context];
    const [last, next] = [file.patches[this.#index], file.patches[this.#index + 1]];
    // First, so that the canvas never holds half a frame.
    const still = next.read();
    const image = await createImageBitmap('data' in still ? toImageData(still) : still);
    if (!last) reset(context, file);
    else if (last.afterwards === 'clear') context.clearRect(last.x, last.y, last.width, last.height);
    else if (last.afterwards === 'restore') reset(context, file).drawImage(this.#beneath.canvas, 0, 0);
    if (next.afterwards === 'restore') reset(this.#beneath, file).drawImage(context.canvas, 0, 0);
    if (!next.blends) context.clearRect(next.x, next.y, next.width, next.height);
    context.drawImage(image, next.x, next.y);
    image.close();
    this.#index++;
  }
}
