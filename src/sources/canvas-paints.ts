import { isWebKit } from '../util/browser.js';
import { isSecurityError } from '../util/canvas.js';
import type { Cancel, Clock } from '../util/clock.js';
import { listen } from '../util/events.js';
import { frameCount } from '../util/frame-count.js';
import { warnIfCollapsed } from './collapsed.js';
import { FrameKeeper } from './frame-keeper.js';
import { VideoFrames } from './video-frames.js';

/** Paints in this many of the page's frames running, however slow those are, mean that it is drawn in every one. */
const BUSY_RUN = 12;
/** A busy canvas is only asked this often a second whether it still is. It has stopped if two answers are missing. */
const BUSY_RATE = 12;
const QUIET_GAPS = 2.4;
/** A stream's frame costs as much as a picture. More canvases than this are thinned sooner, and share their rate. */
const CROWD = 6;
const CROWD_RUN = 3;
const LEAST_RATE = 1;
/** A page may be too busy ever to leave a gap between its frames. */
const CAPTURE_WAITS = 8;

/**
 * - `needs-picture`: Firefox refuses to send a captured canvas to a worker, so there is no stream until it has a
 *   picture, and so is past being sent.
 * - `unavailable`: the page is still loading, or the browser refused a stream or to play it.
 * - `each-paint`: the stream has a frame for every paint.
 * - `thinned`: it paints in every frame, so the stream only checks that it still does.
 * - `stopped`: nobody needs to know.
 */
type Reporting = 'needs-picture' | 'unavailable' | 'each-paint' | 'thinned' | 'stopped';

const streaming = new Set<CanvasPaints>();

function busyRate(): number {
  // Unequal, so that a crowd's answers do not all fall in one frame.
  const share = Math.max(LEAST_RATE, (BUSY_RATE * CROWD) / streaming.size) * (1 + Math.random() / 4);
  return Math.min(BUSY_RATE, share);
}

const isFirefox = (canvas: HTMLCanvasElement): boolean => 'mozOpaque' in canvas;

/** Tells when a canvas was painted, without touching its context: its stream has a frame only then. */
export class CanvasPaints {
  /** Holds the last painted frame. */
  readonly video: HTMLVideoElement;
  readonly keeper: FrameKeeper;
  state: Reporting;
  #rate = BUSY_RATE;
  #run = 0;
  #lastFrame = -Infinity;
  #cancelSwitch?: Cancel;
  readonly #putOff = new Set<() => void>();

  /** @param mayThin whether the canvas can be read without its stream's frames */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly clock: Clock,
    private readonly onPaint: () => void,
    private readonly mayThin: () => boolean,
    signal: AbortSignal,
  ) {
    const { ownerDocument } = canvas;
    this.video = Object.assign(ownerDocument.createElement('video'), { muted: true, playsInline: true });
    this.keeper = new FrameKeeper(this.video);
    new VideoFrames(this.video, clock, () => this.#painted(), signal).setOn(true);
    // The first frame of a stream may be the only one.
    listen(this.video, 'loadeddata', onPaint, signal);
    warnIfCollapsed(canvas, signal);
    signal.addEventListener('abort', () => this.stop());
    listen(ownerDocument.defaultView!, 'load', () => this.isStreaming || this.start(), signal);
    this.state = isFirefox(canvas) ? 'needs-picture' : 'unavailable';
    this.start();
  }

  /** A video holds back the page's `load` event until its first frame, and a game may wait for that to draw one. */
  get awaitsLoad(): boolean {
    return this.canvas.ownerDocument.readyState !== 'complete';
  }

  get isStreaming(): boolean {
    return this.state === 'each-paint' || this.state === 'thinned';
  }

  get hasFrame(): boolean {
    return this.video.readyState >= this.video.HAVE_CURRENT_DATA;
  }

  /** A stream falls silent when its canvas is tainted, and only a new one says why. */
  get isTainted(): boolean {
    try {
      for (const track of this.canvas.captureStream(0).getTracks()) track.stop();
      return false;
    } catch (error) {
      return isSecurityError(error);
    }
  }

  /** Calls back once this frame is shown, and reading the canvas can do its stream no harm. */
  afterShown(read: () => void): void {
    if (!isWebKit()) return this.clock.soon(read);
    if (!this.#putOff.size) this.clock.soon(() => this.#readAfterCapture());
    this.#putOff.add(read);
  }

  sawPicture(): void {
    if (this.state !== 'needs-picture') return;
    this.state = 'unavailable';
    this.start();
  }

  start(state: 'each-paint' | 'thinned' = 'each-paint'): void {
    // Firefox has a picture by now, which a later stream would miss.
    if (this.state === 'needs-picture' || (this.awaitsLoad && !isFirefox(this.canvas))) return;
    this.stop();
    streaming.add(this);
    this.#rate = busyRate();
    try {
      this.video.srcObject =
        state === 'thinned' ? this.canvas.captureStream(this.#rate) : this.canvas.captureStream();
      // Stopping the stream interrupts this promise too, which is no fault.
      this.video.play().catch(({ name }: Error) => name === 'NotAllowedError' && this.#refused());
      this.state = state;
    } catch {
      this.state = 'unavailable';
    }
    if (this.state === 'thinned') this.#expectPaint();
  }

  stop(): void {
    this.#cancelSwitch?.();
    for (const track of (this.video.srcObject as MediaStream | null)?.getTracks() ?? []) track.stop();
    this.video.srcObject = null;
    streaming.delete(this);
    if (this.isStreaming) this.state = 'stopped';
    this.#run = 0;
  }

  /** WebKitGTK fills the stream from a timer that each frame sets. A read before that timer leaves it a blank. */
  #readAfterCapture(waitsLeft = CAPTURE_WAITS): void {
    const frame = frameCount(this.clock);
    this.clock.after(0, () => {
      if (frameCount(this.clock) !== frame && waitsLeft) return this.#readAfterCapture(waitsLeft - 1);
      const reads = [...this.#putOff];
      this.#putOff.clear();
      for (const read of reads) read();
    });
  }

  #refused(): void {
    this.stop();
    this.state = 'unavailable';
    this.onPaint();
  }

  #painted(): void {
    const frame = frameCount(this.clock);
    const crowded = streaming.size > CROWD;
    this.#run = frame - this.#lastFrame <= 1 ? this.#run + 1 : Math.max(0, this.#run - 2);
    this.#lastFrame = frame;
    if (this.state === 'thinned') this.#expectPaint();
    else if (this.mayThin() && this.#run >= (crowded ? CROWD_RUN : BUSY_RUN)) {
      // Not at once: Firefox stops all the page's animation frames if a video changes stream in its frame callback.
      this.#switchAfter(0, () => this.start(this.mayThin() ? 'thinned' : 'each-paint'));
    }
    this.onPaint();
  }

  #expectPaint(): void {
    this.#switchAfter((1000 * QUIET_GAPS) / this.#rate, () => {
      this.start();
      this.onPaint();
    });
  }

  #switchAfter(ms: number, change: () => void): void {
    this.#cancelSwitch?.();
    this.#cancelSwitch = this.clock.after(ms, change);
  }
}
