import { shownFor } from '../../../core/files/patch.js';
import { createContext2d, reset } from '../../../dom/canvas.js';
import type { Frames } from './frames.js';

/** Nothing if the file has only one frame. */
export async function openFrames(file: Blob): Promise<Frames | undefined> {
  const frames =
    'ImageDecoder' in globalThis
      ? await new DecodedFrames(file).restart()
      : new (await import('./patched-frames.js')).PatchedFrames(await file.arrayBuffer(), file.type);
  if (frames.track.frameCount > 1) return frames;
  frames.close();
  return undefined;
}

/** The frames of a GIF, APNG, WebP or AVIF, from the browser's decoder. */
class DecodedFrames implements Frames {
  readonly #context = createContext2d();
  #decoder!: ImageDecoder;
  #last = { index: -1, duration: 0 };

  constructor(private readonly file: Blob) {}

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  get track(): ImageTrack {
    return this.#decoder.tracks.selectedTrack!;
  }

  async draw(index: number): Promise<number> {
    if (index === this.#last.index) return this.#last.duration;
    // Firefox hands out each frame only once.
    if (index < this.#last.index) await this.restart();
    const { image } = await this.#decoder.decode({ frameIndex: index });
    reset(this.#context, { width: image.displayWidth, height: image.displayHeight }).drawImage(image, 0, 0);
    this.#last = { index, duration: shownFor(image.duration! / 1000) };
    image.close();
    return this.#last.duration;
  }

  close(): void {
    this.#decoder?.close();
  }

  async restart(): Promise<this> {
    const decoder = new ImageDecoder({ data: await this.file.arrayBuffer(), type: this.file.type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    this.close();
    this.#decoder = decoder;
    return this;
  }
}
