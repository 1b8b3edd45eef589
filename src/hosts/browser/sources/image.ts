import type { RetroError } from '../../../core/errors.js';
import type { Settings } from '../../../core/options/table.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Size } from '../../../core/util/size.js';
import type { Clock } from '../../../dom/clock.js';
import { listen } from '../../../dom/events.js';
import { isUndecodable } from '../../../dom/undecodable.js';
import type { AnimatedImage } from './animated-image.js';
import { animationError, loadError } from './errors.js';
import { canvasCheckOf } from './frame-color.js';
import { inspectImageFile, typeByAddress, type ImageFile } from './image-file.js';
import { isReadable, readableCopyOf } from './readable.js';
import type { Demand, Source, SourceListener } from './source.js';

export class ImageSource implements Source {
  isStill = false;
  readonly #listening = new AbortController();
  /** Ends the work on one file when the next arrives. */
  #file = new AbortController();
  #mediaId = '';
  #picture?: Picture;
  #animation?: AnimatedImage;
  #inspectLater?: () => void;
  #failure?: RetroError;
  #visible = false;
  #isPaused = false;
  readonly #addresses = new MutationObserver(() => this.#holdBlob());
  #blob?: { src: string; response: Promise<Response> };
  inspectFile?: () => Promise<ImageFile>;

  constructor(
    private readonly image: HTMLImageElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {
    // A new file may give the image a new size.
    listen(image, 'load error', () => listener.restyled(), this.#listening.signal);
    this.#addresses.observe(image, { attributeFilter: ['src'] });
    this.#holdBlob();
  }

  current(_?: Demand, settings?: Settings): Picture | 'loading' | 'empty' {
    const { image } = this;
    this.#isPaused = settings?.paused ?? this.#isPaused;
    this.#playIfWanted();
    if (!image.complete) return 'loading';
    if (!image.naturalWidth) {
      if (image.currentSrc) throw loadError(image);
      return 'empty';
    }
    const mediaId = `${image.crossOrigin} ${image.currentSrc}`;
    if (mediaId !== this.#mediaId) this.#open(mediaId);
    if (this.#failure) throw this.#failure;
    const picture = this.#picture;
    if (!picture) return 'loading';
    // The same file has another natural size when `sizes` gives it another density.
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width !== picture.natural.width || height !== picture.natural.height) {
      this.#picture = { ...picture, natural: { width, height } };
    }
    return this.#picture!;
  }

  take(): void {
    this.#picture &&= { ...this.#picture };
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.#playIfWanted();
    if (visible) this.#inspectLater?.();
  }

  dispose(): void {
    this.#listening.abort();
    this.#file.abort();
    this.#addresses.disconnect();
  }

  /** Pages revoke a `blob:` address as soon as it has loaded, which is too late to learn whether the picture moves. */
  #holdBlob(): void {
    const { src } = this.image;
    this.#blob = src.startsWith('blob:') ? { src, response: fetch(src) } : undefined;
    this.#blob?.response.catch(() => {});
  }

  get #heldBlob(): Promise<Response> | undefined {
    return this.#blob?.src === this.image.currentSrc ? this.#blob.response : undefined;
  }

  #playIfWanted(): void {
    this.#animation?.setPlaying(this.#visible && !this.#isPaused);
  }

  #open(mediaId: string): void {
    const { image } = this;
    this.#file.abort();
    const { signal } = (this.#file = new AbortController());
    this.#mediaId = mediaId;
    this.#picture = this.#animation = this.#inspectLater = this.#failure = undefined;
    this.isStill = false;
    if (isReadable(image)) return this.#take(image, signal);
    void readableCopyOf(image, this.#heldBlob).then((copy) => {
      if (signal.aborted) return;
      this.#take(copy, signal);
      this.listener.pictureChanged();
    });
  }

  /** @param image the child, or a copy that can be read */
  #take(image: HTMLImageElement, signal: AbortSignal): void {
    if (isUndecodable(image)) return void (this.#failure = loadError(this.image));
    const { currentSrc } = image;
    const type = typeByAddress(currentSrc);
    const responsive = Boolean(image.srcset || image.parentElement?.matches('picture'));
    const natural = { width: image.naturalWidth, height: image.naturalHeight };
    const still: Picture = {
      ...natural,
      image,
      natural,
      mediaId: this.#mediaId,
      needsCanvas: canvasCheckOf(image),
    };
    const early = image === this.image ? this.#heldBlob : undefined;
    this.#blob = undefined;
    let file: Promise<ImageFile> | undefined;
    const inspectFile = (this.inspectFile = () =>
      (file ??= inspectImageFile(image, responsive, signal, early)));
    const inspect = async (): Promise<ImageFile> => {
      const { animation, ...facts } = await inspectFile();
      if (signal.aborted) return facts;
      if (facts.vector) this.#picture &&= { ...this.#picture, ...facts };
      if (animation) void this.#animate(animation, signal);
      else this.#foundStill();
      return facts;
    };

    // Of a bitmap only animation is in doubt, and the first picture need not wait for that. A CDN's is taken for one.
    const bitmap = type
      ? type !== 'svg'
      : new URL(currentSrc).origin !== location.origin && currentSrc.startsWith('http');
    this.isStill = Boolean(type?.startsWith('jp'));
    if (bitmap && !this.isStill) {
      this.#inspectLater = () => {
        this.#inspectLater = undefined;
        this.clock.whenIdle(() => signal.aborted || image.currentSrc !== currentSrc || void inspect());
      };
      if (this.#visible) this.#inspectLater();
    }
    if (bitmap && !responsive) {
      this.#picture = still;
      return;
    }
    void Promise.all([
      responsive && type !== 'svg' ? pixelSize(image) : undefined,
      bitmap ? {} : inspect(),
    ]).then(([size, facts]) => {
      if (signal.aborted) return;
      this.#picture ??= { ...still, ...size, ...facts };
      this.listener.pictureChanged();
    });
  }

  #foundStill(): void {
    this.isStill = true;
    this.listener.pictureChanged();
  }

  /** Without its player, as without its file, it stays a still. */
  async #animate(file: Blob, signal: AbortSignal): Promise<void> {
    if (file.type === 'image/avif' && !('ImageDecoder' in globalThis)) {
      this.#failure = animationError(this.image);
      return this.listener.pictureChanged();
    }
    const player = await import('./animated-image.js').catch(() => undefined);
    if (!player || signal.aborted) return;
    const onFrame = (frame: HTMLCanvasElement | undefined, moving: boolean): void => {
      if (!this.#picture || !frame || signal.aborted) return;
      this.#picture = { ...this.#picture, image: frame, width: frame.width, height: frame.height, moving };
      this.listener.pictureChanged();
    };
    this.#animation = new player.AnimatedImage(file, this.clock, onFrame, signal);
    this.#playIfWanted();
  }
}

/** `naturalWidth` is divided by the density that `srcset` gives. A bitmap has the file's own size. */
async function pixelSize(image: HTMLImageElement): Promise<Size | undefined> {
  const bitmap = await createImageBitmap(image).catch(() => undefined);
  const size = bitmap && { width: bitmap.width, height: bitmap.height };
  bitmap?.close();
  return size;
}
