import type { Clock } from '../../../dom/clock.js';
import { listen } from '../../../dom/events.js';
import { hasQuirk } from '../../../dom/quirks.js';

/** Reports each new frame of a video while it is switched on. */
export class VideoFrames {
  #callback?: number;
  #pollRequested = false;
  #callbacksWork = false;
  #counted = -1;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly clock: Clock,
    private readonly onFrame: () => void,
    signal: AbortSignal,
  ) {
    // Until a frame callback has come, a playing video is polled.
    const mayHaveNone = !video.requestVideoFrameCallback || hasQuirk('withholdsFrameCallbacks');
    if (mayHaveNone) listen(video, 'playing timeupdate', () => this.#startPolling(), signal);
    signal.addEventListener('abort', () => this.setOn(false));
  }

  setOn(on: boolean): void {
    if (this.#callback) this.video.cancelVideoFrameCallback(this.#callback);
    this.#callback = on ? this.#request() : undefined;
  }

  #request(): number {
    return (
      this.video.requestVideoFrameCallback?.(() => {
        this.#callbacksWork = true;
        this.#callback = this.#request();
        this.onFrame();
      }) ?? 0
    );
  }

  #startPolling(): void {
    const { video } = this;
    if (this.#pollRequested || this.#callbacksWork || this.#callback === undefined) return;
    if (video.paused || video.readyState < video.HAVE_CURRENT_DATA) return;
    this.#pollRequested = true;
    this.clock.inNextFrame(() => {
      this.#pollRequested = false;
      const count = video.getVideoPlaybackQuality().totalVideoFrames || video.currentTime;
      if (count !== this.#counted) this.onFrame();
      this.#counted = count;
      this.#startPolling();
    });
  }
}
