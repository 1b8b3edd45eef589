import { createContext2d, reset } from '../util/canvas.js';
import { nextTask } from '../util/tasks.js';
import { CanvasPaints } from './canvas-paints.js';
import { corsError, isSecurityError } from './errors.js';
import { FrameKeeper } from './frame-keeper.js';
import type { Demand, Drawable, Picture, Source, SourceListener } from './source.js';

/**
 * How the picture is had. WebGL without `preserveDrawingBuffer` reads back blank once it has been shown, and only
 * trying tells: `direct` reads the canvas, `stream` reads its stream's frames, and `trial` does both to find out.
 */
type Way = 'trial' | 'direct' | 'stream';

const TRIALS = 4;
const MOVING_MS = 300;
const TAINT_CHECK_MS = 1000;
const PEEK = { width: 64, height: 64 };

/** Chromium keeps the picture of a canvas that has `opacity: 0`, which saves the stream's copy and its delay. */
let veilKeepsPicture = true;

export class CanvasSource implements Source {
  wantsVeil = false;
  readonly #listening = new AbortController();
  readonly #paints: CanvasPaints;
  readonly #keeper: FrameKeeper;
  #snapshot?: CanvasRenderingContext2D;
  #way: Way = 'trial';
  #trialsPassed = 0;
  #veiled = false;
  #visible = false;
  #picture?: Picture;
  #tainted = false;
  #polled = false;
  /** It was painted off screen, where a trial proves nothing: only a picture that is shown is lost. */
  #untried = false;
  #lastPaint = -Infinity;
  #restTimer?: number;
  #taintTimer?: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listener: SourceListener,
  ) {
    this.#paints = new CanvasPaints(canvas, () => this.#painted(), this.#listening.signal);
    this.#keeper = new FrameKeeper(this.#paints.video);
  }

  get #moving(): boolean {
    return this.#restTimer !== undefined || this.#paints.busy;
  }

  /** Known to read back blank, unless it was drawn since it was last shown. */
  get #losesPicture(): boolean {
    return this.#way === 'stream' || this.wantsVeil || Boolean(this.#picture?.doubtful);
  }

  current(demand?: Demand): Picture | 'empty' {
    const { width, height } = this.canvas;
    if (!width || !height) return 'empty';
    const known = this.#picture;
    const resized = known?.natural.width !== width || known.natural.height !== height;
    const polled = this.#paints.awaitsLoad || (this.#visible && (this.#paints.busy || !this.#paints.working));
    // Once more after polling ends, for what was drawn since the last look.
    const wasPolled = this.#polled;
    this.#polled = polled;
    // A new picture in every frame would never let the worker's result for a still be the latest.
    const heldStill = polled && demand === 'waiting' && !this.#moving;
    if (demand === 'asked' || resized || ((polled || wasPolled) && !heldStill)) {
      const believeBlank = demand === 'asked' && this.#trialsPassed > 0 && !this.#losesPicture;
      if (!this.#take(believeBlank) && resized) this.#use(this.#copy(), true);
    }
    if (this.#tainted) throw corsError(this.canvas);
    if (polled) this.listener.pictureChanged();
    return this.#picture!;
  }

  take(justDrawn = Boolean(this.#picture) && !this.#losesPicture): void {
    if (this.canvas.width && this.canvas.height) this.#take(justDrawn);
  }

  setVisible(visible: boolean): void {
    const wasStopped = !this.#paints.video.srcObject;
    this.#visible = visible;
    clearInterval(this.#taintTimer);
    if (visible) this.#taintTimer = setInterval(() => this.#checkTaint(), TAINT_CHECK_MS);
    // A canvas that keeps its picture can be read on its return. Any other must be followed meanwhile.
    if (!visible && this.#way === 'direct' && !this.wantsVeil) this.#paints.stop();
    if (visible && wasStopped) {
      this.#paints.start();
      this.take(false);
    }
    if (visible && this.#untried) this.#try();
  }

  setVeiled(veiled: boolean): void {
    if (this.#veiled && !veiled && this.wantsVeil) {
      if (this.#picture?.image === this.canvas) this.#use(this.#copy());
      this.#setWay('trial');
    }
    this.#veiled = veiled;
  }

  dispose(): void {
    this.#listening.abort();
    clearTimeout(this.#restTimer);
    clearInterval(this.#taintTimer);
  }

  #painted(): void {
    const now = performance.now();
    const moving = now - this.#lastPaint < MOVING_MS;
    this.#lastPaint = now;
    clearTimeout(this.#restTimer);
    this.#restTimer = moving ? setTimeout(() => this.#rest(), MOVING_MS) : undefined;
    if (this.#way === 'direct') this.#use(this.canvas);
    else if (this.#way === 'stream' || (this.wantsVeil && !this.#veiled)) this.#useStream();
    else if (!this.#visible) this.#untried = true;
    // After this frame is shown, which is when a picture would be lost.
    else return void nextTask().then(() => this.#try());
    if (this.#visible) this.listener.pictureChanged();
  }

  #rest(): void {
    this.#restTimer = undefined;
    if (this.#paints.busy) return;
    const { video } = this.#paints;
    const last = this.#picture?.image === video ? this.#keeper.keep().image : video;
    if (last !== video) this.#use(last);
    // The same object, as there is nothing new to draw.
    if (this.#picture) this.#picture.moving = false;
    this.listener.pictureChanged();
  }

  #try(): void {
    if (this.#listening.signal.aborted || !this.canvas.width || !this.canvas.height) return;
    this.#untried = false;
    if (this.#takeIfDrawn()) {
      if (++this.#trialsPassed >= TRIALS) this.#setWay('direct');
    } else if (this.#useStream() && this.#way === 'trial' && !this.#isBlank(this.#paints.video)) {
      if (this.#veiled) veilKeepsPicture = false;
      this.wantsVeil = veilKeepsPicture;
      this.#setWay(veilKeepsPicture ? 'trial' : 'stream');
      this.listener.layoutChanged();
    }
    this.listener.pictureChanged();
  }

  #setWay(way: Way): void {
    this.#way = way;
    this.#trialsPassed = 0;
    this.#paints.mayThin = way === 'direct';
    if (way !== 'direct' && this.#paints.busy) this.#paints.start();
  }

  #take(believeBlank: boolean): boolean {
    if (this.#way === 'direct') this.#use(this.canvas);
    else if (this.#takeIfDrawn()) return true;
    else if (believeBlank) this.#use(this.#copy());
    else return this.#untried && this.#useStream();
    return true;
  }

  #takeIfDrawn(): boolean {
    const drawn = !this.#isBlank(this.canvas);
    if (drawn) this.#use(this.#copy());
    if (drawn) this.#paints.sawPicture();
    return drawn;
  }

  #useStream(): boolean {
    const { hasFrame, video } = this.#paints;
    if (hasFrame) this.#use(this.#moving ? video : this.#keeper.keep().image);
    return hasFrame;
  }

  #copy(): HTMLCanvasElement {
    const context = reset((this.#snapshot ??= createContext2d()), this.canvas);
    context.drawImage(this.canvas, 0, 0);
    return context.canvas;
  }

  #use(image: Drawable, doubtful = false): void {
    const natural = { width: this.canvas.width, height: this.canvas.height };
    const size =
      'videoWidth' in image
        ? { width: image.videoWidth, height: image.videoHeight }
        : { width: image.width, height: image.height };
    const moving = this.#moving;
    this.#picture = { ...size, natural, image, origin: this.canvas, shot: 0, moving, doubtful };
  }

  /** All transparent or all black, as a lost picture is. */
  #isBlank(image: Drawable): boolean {
    const context = reset(createContext2d(), PEEK);
    context.imageSmoothingQuality = 'medium';
    context.drawImage(image, 0, 0, PEEK.width, PEEK.height);
    try {
      const pixels = new Uint32Array(context.getImageData(0, 0, PEEK.width, PEEK.height).data.buffer);
      this.#tainted = false;
      return [0, 0xff000000].includes(pixels[0]) && pixels.every((pixel) => pixel === pixels[0]);
    } catch (error) {
      this.#tainted = isSecurityError(error);
      return false;
    }
  }

  /** A stream falls silent when its canvas is tainted, which would leave a stale picture on show. */
  #checkTaint(): void {
    if (this.#tainted || !this.#paints.working || this.#moving) return;
    try {
      for (const track of this.canvas.captureStream(0).getTracks()) track.stop();
    } catch (error) {
      this.#tainted = isSecurityError(error);
      if (this.#tainted) this.listener.pictureChanged();
    }
  }
}
