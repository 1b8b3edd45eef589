import { isSecurityError } from '../../../dom/canvas.js';
import type { Cancel, Clock } from '../../../dom/clock.js';
import { listen } from '../../../dom/events.js';
import { frameCount } from '../../../dom/frame-count.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { warnIfCollapsed } from './collapsed.js';
import { VideoFrames } from './video-frames.js';

/** Paints in this many of the page's frames running, however slow those are, mean that it is drawn in every one. */
const BUSY_RUN = 12;
/** A busy canvas is only asked this often a second whether it still is. It has stopped if two answers are missing. */
const BUSY_RATE = 12;
const QUIET_GAPS = 2.4;
/** A stream's frame costs as much as a picture. More canvases than this are thinned sooner, and share their rate. */
const CROWD = 6;
const CROWD_RUN = 3;
/** A stream falls silent when its canvas is tainted, and only asking for a new one says why. */
const TAINT_CHECK_MS = 1000;

/**
 * - `off`: nobody needs to know, or the page is still loading.
 * - `each-paint`: the stream has a frame for every paint.
 * - `thinned`: it paints in every frame, so the stream only checks that it still does.
 * - `refused`, `tainted`: the browser gives no stream, or will not play it.
 */
type State = 'off' | 'each-paint' | 'thinned' | 'refused' | 'tainted';

const streaming = new Set<CanvasPaints>();

/** Unequal, so that a crowd's answers do not all fall in one frame. */
const busyRate = (): number =>
  Math.min(BUSY_RATE, Math.max(1, (BUSY_RATE * CROWD) / streaming.size) * (1 + Math.random() / 4));

function stop(stream: MediaProvider | null): void {
  for (const track of (stream as MediaStream | null)?.getTracks() ?? []) track.stop();
}

/** Tells when a canvas was painted, without touching its context: its stream has a frame only then. */
export class CanvasPaints {
  state: State = 'off';
  readonly #video: HTMLVideoElement;
  #mayThin = false;
  /** Of the present stream. `run` counts its frames that came one straight after another. */
  #stream = { rate: 0, frames: 0, run: 0, lastAt: -Infinity };
  #cancelNext?: Cancel;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly clock: Clock,
    private readonly onPaint: () => void,
    signal: AbortSignal,
  ) {
    const video = canvas.ownerDocument.createElement('video');
    this.#video = Object.assign(video, { muted: true, playsInline: true });
    new VideoFrames(video, clock, () => this.#gotFrame(), signal).setOn(true);
    // The first frame of a stream may be the only one.
    listen(video, 'loadeddata', onPaint, signal);
    // Setting its size clears a canvas, and Firefox sends no frame for that.
    const resizes = new MutationObserver(onPaint);
    resizes.observe(canvas, { attributeFilter: ['width', 'height'] });
    signal.addEventListener('abort', () => (resizes.disconnect(), this.#enter('off')));
    warnIfCollapsed(canvas, signal);
  }

  /** The last paint, if the stream holds it. */
  get frame(): HTMLVideoElement | undefined {
    return this.#video.readyState >= this.#video.HAVE_CURRENT_DATA ? this.#video : undefined;
  }

  /** If `frame` is blank, that says nothing of the canvas. */
  get mayStartBlank(): boolean {
    const frames = this.#video.getVideoPlaybackQuality().totalVideoFrames || this.#stream.frames;
    return hasQuirk('startsStreamBlank') && frames < 2;
  }

  /** @param need `frames` if each must be in the stream; `paints` if it is enough to know of them */
  follow(need: 'frames' | 'paints' | 'nothing'): void {
    this.#mayThin = need === 'paints';
    // A video holds back the page's `load` event until its first frame, and a game may wait for that to draw one.
    const mayStart = this.state === 'off' && this.canvas.ownerDocument.readyState === 'complete';
    if (need === 'nothing') return streaming.has(this) ? this.#enter('off') : undefined;
    if (mayStart || (this.state === 'thinned' && need === 'frames')) this.#enter('each-paint');
  }

  #enter(state: State): void {
    const video = this.#video;
    this.#cancelNext?.();
    stop(video.srcObject);
    video.srcObject = null;
    this.state = state;
    if (state !== 'each-paint' && state !== 'thinned') return void streaming.delete(this);
    streaming.add(this);
    this.#stream = { rate: busyRate(), frames: 0, run: 0, lastAt: -Infinity };
    this.#capture(state === 'thinned' ? this.#stream.rate : undefined, (stream) => {
      video.srcObject = stream;
      // Stopping the stream interrupts this promise too, which is no fault.
      video.play().catch(({ name }: Error) => name === 'NotAllowedError' && this.#change('refused'));
    });
  }

  #capture(rate: number | undefined, use: (stream: MediaStream) => void): void {
    try {
      use(rate === undefined ? this.canvas.captureStream() : this.canvas.captureStream(rate));
      this.#awaitFrame();
    } catch (error) {
      this.#change(isSecurityError(error) ? 'tainted' : 'refused');
    }
  }

  /** A paint may fall between one stream and the next. */
  #change(state: State): void {
    this.#enter(state);
    this.onPaint();
  }

  #gotFrame(): void {
    const stream = this.#stream;
    const at = frameCount(this.clock);
    stream.run = at - stream.lastAt <= 1 ? stream.run + 1 : Math.max(0, stream.run - 2);
    stream.lastAt = at;
    stream.frames++;
    const isBusy =
      this.state === 'each-paint' && stream.run >= (streaming.size > CROWD ? CROWD_RUN : BUSY_RUN);
    // Not at once: Firefox stops all the page's animation frames if a video changes stream in its frame callback.
    if (isBusy && this.#mayThin) this.#next(0, () => this.#change('thinned'));
    else if (streaming.has(this)) this.#awaitFrame();
    this.onPaint();
  }

  #awaitFrame(): void {
    if (this.state === 'thinned')
      this.#next((1000 * QUIET_GAPS) / this.#stream.rate, () => this.#change('each-paint'));
    else this.#next(TAINT_CHECK_MS, () => this.#capture(0, stop));
  }

  #next(ms: number, step: () => void): void {
    this.#cancelNext?.();
    this.#cancelNext = this.clock.after(ms, step);
  }
}
