import type { Cancel, Clock } from '../../../dom/clock.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { canRead } from '../../../dom/read-back.js';
import type { Result } from '../runtime/output.js';
import type { Runtime } from '../runtime/runtime.js';
import { BlobPolicy } from './blob-policy.js';
import type { ChildStyle } from './child-style.js';

/** A picture that has stood this long is taken to be at rest. */
export const REST_MS = 250;

/** Our layer. Cropped cells would spill into the padding if it were not clipped. */
const LAYER = {
  backgroundAttachment: 'scroll',
  backgroundBlendMode: 'normal',
  backgroundOrigin: 'content-box',
  backgroundClip: 'content-box',
  imageRendering: 'pixelated',
};

const PLACED_ONCE = { backgroundPosition: '0px 0px', backgroundRepeat: 'no-repeat' };
/** A pattern is not stretched as a single image may be, and a seam too thin to see makes the image one. */
const TILED = { backgroundPosition: '0.03px 0px', backgroundRepeat: 'repeat-x' };

function encodeNow(canvas: HTMLCanvasElement): Blob {
  const png = Uint8Array.from(atob(canvas.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0));
  return new Blob([png], { type: 'image/png' });
}

const isWhole = (pixels: number): boolean => Math.abs(pixels - Math.round(pixels)) < 0.01;

/** Exactly this long while the box is as it was drawn for, and in proportion when it is not, as in print. */
function scalable(length: number, boxLength: number): string {
  const share = `${(100 * length) / boxLength}%`;
  return `clamp(${share} - 1.5px, ${length}px, ${share} + 1.5px)`;
}

/**
 * A result on its way to being the child's own background, which the browser then places, clips, stacks and prints.
 * - `preparing`: it waits to be at rest, and is then encoded and decoded. If that fails, it stays so.
 * - `loading`: the child has it at no size for two frames, since CSS loads an image for itself.
 * - `ready`: it can take the overlay's place, with no frame between.
 */
export class Background {
  state: 'preparing' | 'loading' | 'ready' | 'dropped' = 'preparing';
  readonly #cancelWait: Cancel;
  readonly #clock: Clock;
  readonly #policy: BlobPolicy;
  #url = '';
  /** Holding it keeps the pixels decoded. */
  #image?: HTMLImageElement;

  constructor(
    runtime: Runtime,
    document: Document,
    readonly result: Result,
    restMs: number,
    private readonly onChange: () => void,
  ) {
    const policy = (this.#policy = runtime.sharedIn(document, BlobPolicy));
    const clock = (this.#clock = runtime.clockFor(document));
    this.#cancelWait = clock.after(result.drawnAt + restMs - clock.now(), () => {
      if (!policy.objects && canRead()) result.canvas.toBlob((blob) => void this.#load(blob, policy));
    });
  }

  /** For a print, which cannot wait, and loads the image for itself. */
  hurry(): void {
    if (this.state === 'ready' || !this.#policy.isKnownToAllow) return;
    this.#cancelWait();
    this.#url ||= URL.createObjectURL(encodeNow(this.result.canvas));
    this.state = 'ready';
  }

  stylesFor({ background }: ChildStyle): Keyframe {
    const { layout, box } = this.result;
    const size = `${scalable(layout.cssWidth, box.width)} ${scalable(layout.cssHeight, box.height)}`;
    return {
      ...this.#layer,
      // The author's colour is clipped as the last layer is, so a second, empty one keeps their choice.
      backgroundImage: `url("${this.#url}"), none`,
      backgroundClip: `content-box, ${background['background-clip'].split(',').at(-1)}`,
      backgroundSize: this.state === 'ready' ? size : '0px 0px',
      printColorAdjust: 'exact',
    };
  }

  /** False where an author's `!important` beats one of its styles. */
  holdsIn(style: CSSStyleDeclaration): boolean {
    return (
      style.backgroundImage.includes(this.#url) &&
      (this.state === 'ready' ? /^(clamp|max|min|calc)/ : /^0px 0px/).test(style.backgroundSize) &&
      Object.entries(this.#layer).every(([property, value]) =>
        style[property as keyof typeof LAYER].startsWith(value),
      )
    );
  }

  dispose(): void {
    this.state = 'dropped';
    this.#cancelWait();
    this.#image?.removeAttribute('src');
    if (this.#url) URL.revokeObjectURL(this.#url);
  }

  get #layer(): typeof LAYER & typeof TILED {
    const { width, height, pixelRatio } = this.result.box;
    const mayStretch =
      hasQuirk('stretchesBackgrounds') && !(isWhole(width * pixelRatio) && isWhole(height * pixelRatio));
    return { ...LAYER, ...(mayStretch ? TILED : PLACED_ONCE) };
  }

  async #load(blob: Blob | null, policy: BlobPolicy): Promise<void> {
    if (!blob || this.state !== 'preparing') return;
    this.#image = await policy.load((this.#url = URL.createObjectURL(blob)));
    if (!this.#image) return URL.revokeObjectURL(this.#url);
    this.#enter('loading');
    const clock = this.#clock;
    clock.atEndOfFrame(() => clock.inNextFrame(() => this.#enter('ready')));
  }

  #enter(state: 'loading' | 'ready'): void {
    if (this.state === 'dropped' || this.state === 'ready') return;
    this.state = state;
    this.onChange();
  }
}
