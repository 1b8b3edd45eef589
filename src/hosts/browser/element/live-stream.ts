import { identityOf, isEqual } from '../../../core/util/equal.js';
import { createContext2d, reset } from '../../../dom/canvas.js';
import { imageOf } from '../../../dom/drawable.js';
import type { Painter } from './painter.js';

/** A still picture is sent again this often, for those who join late. */
const REPEAT_MS = 500;

/** The streams of one element. They come from one canvas, which outlasts every change of context and child. */
export class LiveStream {
  readonly #context = createContext2d();
  #tracks: MediaStreamTrack[] = [];
  #painter?: Painter;
  #painted?: unknown[];
  #readable?: unknown;
  readonly #repeat: ReturnType<typeof setInterval>;

  /** @param onEnded called when the last track has been stopped */
  constructor(onEnded: () => void) {
    // Stopping a track raises no event.
    this.#repeat = setInterval(() => {
      this.#tracks = this.#tracks.filter(({ readyState }) => readyState === 'live');
      if (this.#tracks.length) return this.#paint();
      clearInterval(this.#repeat);
      onEnded();
    }, REPEAT_MS);
  }

  open(fps?: number): MediaStream {
    const stream = this.#context.canvas.captureStream(fps || undefined);
    this.#tracks.push(...stream.getTracks());
    this.#paint();
    return stream;
  }

  follow(painter: Painter | undefined): void {
    this.#painter = painter;
    if (!isEqual(this.#onShow, this.#painted)) this.#paint();
  }

  /** At `amount="0"` there is no result, and the original is what changes. */
  get #onShow(): unknown[] {
    const { drawn, output } = this.#painter ?? {};
    return drawn ? [identityOf(output!.result ?? drawn.plan.picture)] : [];
  }

  #paint(): void {
    const { drawn, output } = this.#painter ?? {};
    this.#painted = this.#onShow;
    if (!drawn) return;
    const { geometry, box, picture, settings } = drawn.plan;
    const context = reset(this.#context, geometry);
    const { x, y, width, height } = geometry.picture;
    if (settings.amount) output!.paintOn(context, box.pixelRatio);
    else if (this.#mayRead(picture.mediaId)) context.drawImage(imageOf(picture), x, y, width, height);
  }

  /** Cross-origin media would taint the canvas, and end its streams for good. */
  #mayRead(mediaId: unknown): boolean {
    try {
      if (mediaId !== this.#readable) void this.#painter!.readGrid();
      this.#readable = mediaId;
      return true;
    } catch {
      // The element reports it.
      return false;
    }
  }
}
