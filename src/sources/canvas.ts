import type { Settings } from '../options/table.js';
import type { Drawable, Picture } from '../picture/picture.js';
import { createContext2d, isSecurityError, reset } from '../util/canvas.js';
import type { Cancel, Clock } from '../util/clock.js';
import { isBlank } from './blank.js';
import type { CanvasPaints } from './canvas-paints.js';
import { corsError } from './errors.js';
import type { Demand, Source, SourceListener } from './source.js';

/**
 * Where the picture is read. WebGL without `preserveDrawingBuffer` reads back blank once it has been shown, and only
 * trying tells. It is read from the `canvas` itself, from its `stream`, or from `both` while that is being found out.
 */
type ReadFrom = 'both' | 'canvas' | 'stream';

const TRIALS = 4;
const MOVING_MS = 300;
const TAINT_CHECK_MS = 1000;
const PEEK = { width: 64, height: 64 };

/** Chromium keeps the picture of a canvas that has `opacity: 0`, which saves the stream's copy and its delay. */
let veilKeepsPicture = true;
let LoadedPaints: typeof CanvasPaints | undefined;

export class CanvasSource implements Source {
  wantsVeil = false;
  readonly #listening = new AbortController();
  /** Its code loads on demand. Until then the canvas is polled, so that no paint is lost. */
  #paints?: CanvasPaints;
  #awaitsCode = !LoadedPaints;
  #snapshot?: CanvasRenderingContext2D;
  #readFrom: ReadFrom = 'both';
  #trialsPassed = 0;
  #veiled = false;
  #visible = false;
  #picture?: Picture;
  /** Stands while someone waits for it. The stream's next frames may be older, and a worker would never catch up. */
  #awaited?: Picture;
  #lastSettings?: Settings;
  #tainted = false;
  #polled = false;
  /** It was painted off screen, where a trial proves nothing: only a picture that is shown is lost. */
  #untried = false;
  /** It has read back after it was shown. A context never changes, so this is only learnt once. */
  #keepsPicture = false;
  #lastChecked?: Picture;
  #lastPaint = -Infinity;
  #cancelRest?: Cancel;
  #cancelTaintCheck?: Cancel;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {
    const { signal } = this.#listening;
    const follow = (Paints: typeof CanvasPaints): void => {
      this.#paints = new Paints(
        canvas,
        clock,
        () => this.#painted(),
        () => this.#readFrom === 'canvas',
        signal,
      );
    };
    if (LoadedPaints) follow(LoadedPaints);
    else {
      void import('./canvas-paints.js')
        .then((module) => signal.aborted || follow((LoadedPaints = module.CanvasPaints)))
        // Without it, a canvas is still looked at in every frame that it is on screen.
        .catch(() => {})
        .then(() => (this.#awaitsCode = false));
    }
  }

  /** A background has it repainted. If it has lost its picture, the stream then gets a blank in place of that. */
  get needsOverlay(): boolean {
    return this.#losesPicture || !this.#keepsPicture;
  }

  /** For a read that was put off: the canvas may have been let go, or resized to nothing, since. */
  get #canStillRead(): boolean {
    return !this.#listening.signal.aborted && this.canvas.width > 0 && this.canvas.height > 0;
  }

  get #isThinned(): boolean {
    return this.#paints?.state === 'thinned';
  }

  get #moving(): boolean {
    return this.#cancelRest !== undefined || this.#isThinned;
  }

  /** Known to read back blank, unless it was drawn since it was last shown. */
  get #losesPicture(): boolean {
    return this.#readFrom === 'stream' || this.wantsVeil || Boolean(this.#picture?.mayBeMisread);
  }

  current(demand?: Demand, settings?: Settings): Picture | 'empty' {
    const { width, height } = this.canvas;
    if (!width || !height) return 'empty';
    const known = this.#picture;
    const resized = known?.natural.width !== width || known.natural.height !== height;
    const polled =
      (this.#paints?.awaitsLoad ?? this.#awaitsCode) ||
      (this.#visible && this.#paints?.state !== 'each-paint');
    // Once more after polling ends, for what was drawn since the last look.
    const wasPolled = this.#polled;
    this.#polled = polled;
    // While the look changes, the wait may have no end.
    if (demand !== 'waiting' || resized || settings !== this.#lastSettings) this.#awaited = undefined;
    this.#lastSettings = settings;
    if (demand === 'asked' || resized || polled || wasPolled) {
      const believeBlank = demand === 'asked' && this.#trialsPassed > 0 && !this.#losesPicture;
      if (this.#take(believeBlank)) this.#awaited ??= demand && this.#picture;
      else if (resized) this.#use(this.#copy(), true);
    }
    if (this.#tainted) throw corsError(this.canvas);
    const picture = this.#awaited ?? this.#picture!;
    if (polled || picture !== this.#picture) this.listener.pictureChanged();
    if (this.#visible && !this.#keepsPicture && !this.#losesPicture) this.#checkOnceShown();
    return picture;
  }

  take(justDrawn = Boolean(this.#picture) && !this.#losesPicture): void {
    if (this.canvas.width && this.canvas.height) this.#take(justDrawn);
  }

  setVisible(visible: boolean): void {
    const wasStopped = !this.#paints?.isStreaming;
    this.#visible = visible;
    this.#cancelTaintCheck?.();
    if (visible) this.#checkTaintLater();
    // A canvas that keeps its picture can be read on its return. Any other must be followed meanwhile.
    if (!visible && this.#readFrom === 'canvas' && !this.wantsVeil) this.#paints?.stop();
    if (visible && wasStopped) {
      this.#paints?.start();
      this.take(false);
    }
    if (visible && this.#untried) this.#tryReading();
  }

  setVeiled(veiled: boolean): void {
    if (this.#veiled && !veiled && this.wantsVeil) {
      if (this.#picture?.image === this.canvas) this.#use(this.#copy());
      this.#switchTo('both');
    }
    this.#veiled = veiled;
  }

  dispose(): void {
    this.#listening.abort();
    this.#cancelRest?.();
    this.#cancelTaintCheck?.();
  }

  #painted(): void {
    const now = this.clock.now();
    const moving = now - this.#lastPaint < MOVING_MS;
    this.#lastPaint = now;
    this.#cancelRest?.();
    this.#cancelRest = moving ? this.clock.after(MOVING_MS, () => this.#rest()) : undefined;
    if (this.#readFrom === 'canvas') this.#use(this.canvas);
    else if (this.#readFrom === 'stream' || (this.wantsVeil && !this.#veiled)) this.#useStream();
    else if (!this.#visible) this.#untried = true;
    // After this frame is shown, which is when a picture would be lost.
    else return this.#paints!.afterShown(this.#tryReading);
    if (this.#visible) this.listener.pictureChanged();
  }

  #rest(): void {
    this.#cancelRest = undefined;
    if (this.#isThinned) return;
    const { video, keeper } = this.#paints!;
    const last = this.#picture?.image === video ? keeper.keep().image : video;
    if (last !== video) this.#use(last);
    // The same object, as there is nothing new to draw.
    if (this.#picture) this.#picture.moving = false;
    this.listener.pictureChanged();
  }

  readonly #tryReading = (): void => {
    if (!this.#canStillRead) return;
    this.#untried = false;
    if (this.#takeIfDrawn()) {
      if (++this.#trialsPassed >= TRIALS) this.#switchTo('canvas');
    } else if (this.#useStream() && this.#readFrom === 'both' && !this.#isBlank(this.#paints!.video)) {
      if (this.#veiled) veilKeepsPicture = false;
      this.wantsVeil = veilKeepsPicture;
      this.#switchTo(veilKeepsPicture ? 'both' : 'stream');
      this.listener.restyled();
    }
    this.listener.pictureChanged();
  };

  /** A picture from before the stream began gets no trial, so the trials cannot tell this. */
  #checkOnceShown(): void {
    if (!this.#paints || this.#lastChecked === this.#picture) return;
    this.#lastChecked = this.#picture;
    const check = (): void => {
      if (!this.#canStillRead || this.#isBlank(this.canvas)) return;
      this.#keepsPicture = true;
      this.listener.pictureChanged();
    };
    this.clock.atEndOfFrame(() => this.#paints!.afterShown(check));
  }

  #switchTo(readFrom: ReadFrom): void {
    this.#readFrom = readFrom;
    this.#trialsPassed = 0;
    if (readFrom !== 'canvas' && this.#isThinned) this.#paints?.start();
  }

  #take(believeBlank: boolean): boolean {
    if (this.#readFrom === 'canvas') this.#use(this.canvas);
    else if (this.#takeIfDrawn()) return true;
    else if (believeBlank) this.#use(this.#copy());
    else return this.#untried && this.#useStream();
    return true;
  }

  #takeIfDrawn(): boolean {
    const drawn = !this.#isBlank(this.canvas);
    if (drawn) this.#use(this.#copy());
    if (drawn) this.#paints?.sawPicture();
    return drawn;
  }

  #useStream(): boolean {
    const paints = this.#paints;
    if (paints?.hasFrame) this.#use(this.#moving ? paints.video : paints.keeper.keep().image);
    return Boolean(paints?.hasFrame);
  }

  #copy(): HTMLCanvasElement {
    const context = reset((this.#snapshot ??= createContext2d()), this.canvas);
    context.drawImage(this.canvas, 0, 0);
    return context.canvas;
  }

  #use(image: Drawable, mayBeMisread = false): void {
    const natural = { width: this.canvas.width, height: this.canvas.height };
    const size =
      'videoWidth' in image
        ? { width: image.videoWidth, height: image.videoHeight }
        : { width: image.width, height: image.height };
    const moving = this.#moving;
    this.#picture = { ...size, natural, image, origin: this.canvas, shot: 0, moving, mayBeMisread };
  }

  /** The same read tells whether the canvas is tainted. */
  #isBlank(image: Drawable): boolean {
    const context = reset(createContext2d(), PEEK);
    context.imageSmoothingQuality = 'medium';
    context.drawImage(image, 0, 0, PEEK.width, PEEK.height);
    try {
      this.#tainted = false;
      return isBlank(context);
    } catch (error) {
      this.#tainted = isSecurityError(error);
      return false;
    }
  }

  #checkTaintLater(): void {
    this.#cancelTaintCheck = this.clock.after(TAINT_CHECK_MS, () => {
      this.#checkTaintLater();
      this.#checkTaint();
    });
  }

  /** A tainted canvas reports no paints, which would leave a stale picture on show. */
  #checkTaint(): void {
    if (this.#tainted || !this.#paints?.isStreaming || this.#moving) return;
    this.#tainted = this.#paints.isTainted;
    if (this.#tainted) this.listener.pictureChanged();
  }
}
