import { RetroError, shorten } from '../../../../core/errors.js';
import type { Picture } from '../../../../core/picture/picture.js';
import type { Clock } from '../../../../dom/clock.js';
import { ImageSource } from '../image.js';
import type { Demand, SourceListener } from '../source.js';
import type { Bake } from './markup.js';

/** What a baked picture was made from. It is fetched when it is first asked for. */
export class Original {
  #loaded?: { image: HTMLImageElement; source: ImageSource };
  #last?: { own: Picture; picture: Picture };
  #hasFailed = false;

  constructor(
    private readonly bake: Bake,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {}

  fetch(): { image: HTMLImageElement; source: ImageSource } {
    if (this.#loaded) return this.#loaded;
    const image = this.bake.loadOriginal();
    return (this.#loaded = { image, source: new ImageSource(image, this.listener, this.clock) });
  }

  /** Nothing while it loads. Throws a `RetroError` if it failed, and tries again when it is next `asked` for. */
  current(demand: Demand): Picture | undefined {
    if (this.#hasFailed && demand === 'asked') this.dispose();
    const { image, source } = this.fetch();
    try {
      const own = source.current();
      if (typeof own === 'string') return undefined;
      if (own !== this.#last?.own)
        this.#last = { own, picture: { ...own, mediaId: this.bake.mediaId, isApart: true } };
      return this.#last.picture;
    } catch (cause) {
      this.#hasFailed = true;
      const address = shorten(image.currentSrc || image.src);
      const message = `The original "${address}" could not be loaded, so the baked picture stays. Publish the originals too.`;
      throw new RetroError('media', message, { cause });
    }
  }

  dispose(): void {
    this.#loaded?.source.dispose();
    this.#loaded = undefined;
    this.#hasFailed = false;
  }
}
