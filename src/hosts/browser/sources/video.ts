import type { Picture } from '../../../core/picture/picture.js';
import type { Clock } from '../../../dom/clock.js';
import { listen } from '../../../dom/events.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { loadError } from './errors.js';
import { colorOf, isHdr } from './frame-color.js';
import { FrameKeeper } from './frame-keeper.js';
import { Poster } from './poster.js';
import type { Demand, Source, SourceListener } from './source.js';
import { VideoFrames } from './video-frames.js';

/** A page is frozen after its own handlers for leaving, and resumes before those for returning, so those still decide. */
function playOnAfterBack(video: HTMLVideoElement, signal: AbortSignal): void {
  let wasPlaying = false;
  listen(video.ownerDocument, 'freeze', () => (wasPlaying = !video.paused), signal);
  listen(video.ownerDocument, 'resume', () => wasPlaying && void video.play().catch(() => {}), signal);
}

export class VideoSource implements Source {
  readonly #listening = new AbortController();
  readonly #frames: VideoFrames;
  readonly #keeper: FrameKeeper;
  #frame?: Picture;
  /** The video has a newer picture than `#frame`. */
  #awaitsTurn = false;
  #poster?: Poster;
  /** The standard's "show poster flag", which the element does not expose. */
  #showsPoster: boolean;
  /** A `<source>` that fails sets no `error` on its video. */
  #sourceFailed: boolean;
  #loads = 0;
  #keptLoad?: number;
  #shot = 0;
  #isHdr?: boolean;
  #visible = false;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly listener: SourceListener,
    clock: Clock,
  ) {
    const { signal } = this.#listening;
    this.#showsPoster = video.paused && !video.played.length && !video.currentTime;
    this.#sourceFailed = !video.src && Boolean(video.currentSrc);
    const onFrame = (): void => {
      this.#awaitsTurn = true;
      listener.frameArrived();
    };
    this.#frames = new VideoFrames(video, clock, onFrame, signal);
    this.#keeper = new FrameKeeper(video);
    const onEmptied = (): void => {
      this.#loads++;
      this.#showsPoster = true;
      this.#sourceFailed = false;
    };
    listen(video, 'emptied', onEmptied, signal);
    listen(video, 'play playing seeking', () => (this.#showsPoster = false), signal);
    listen(video, 'emptied seeking seeked pause resize', () => this.#shot++, signal);
    listen(video, 'emptied resize', () => (this.#isHdr = undefined), signal);
    // Captured, because the error of a <source> does not bubble.
    listen(
      video,
      'error',
      ({ target }) => (this.#sourceFailed ||= (target as Element).localName === 'source'),
      signal,
      true,
    );
    listen(
      video,
      'emptied loadeddata canplay playing pause ended seeked resize error',
      () => this.#changed(),
      signal,
      true,
    );
    listen(video, 'resize enterpictureinpicture leavepictureinpicture', () => listener.restyled(), signal);
    if (hasQuirk('pausesReadVideoOnBack')) playOnAfterBack(video, signal);
  }

  get detached(): boolean {
    return (this.video.getRootNode() as Document).pictureInPictureElement === this.video;
  }

  current(demand?: Demand): Picture | 'loading' | 'empty' {
    const { video } = this;
    if (demand === 'asked' && !this.#visible && !video.paused) this.#catchUp();
    if (demand === 'asked' && this.#awaitsTurn) this.take();
    const hasFrame = video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0;
    const failed =
      video.error || (video.networkState === video.NETWORK_NO_SOURCE && this.#sourceFailed && !video.src);
    if (failed && !video.srcObject) throw loadError(video, video.error?.message);
    if (video.seeking) return 'loading';
    if (
      video.poster &&
      ((this.#showsPoster && video.paused) || !video.videoWidth || (!hasFrame && !video.currentTime))
    ) {
      const poster = this.#currentPoster();
      if (poster) return poster;
    }
    if (!hasFrame) return video.videoWidth ? 'loading' : 'empty';
    return this.#frame ?? this.#takeFrame(this.#visible || Boolean(demand));
  }

  take(): void {
    this.#frame = undefined;
    this.#awaitsTurn = false;
  }

  setVisible(visible: boolean): void {
    this.#frames.setOn((this.#visible = visible));
    if (visible) this.#catchUp();
  }

  dispose(): void {
    this.#listening.abort();
  }

  #takeFrame(toDraw: boolean): Picture {
    const { video } = this;
    const natural = { width: video.videoWidth, height: video.videoHeight };
    const moving = !video.paused && !video.ended;
    const frame: Picture = {
      ...natural,
      natural,
      image: video,
      mediaId: this.#loads,
      shot: this.#shot,
      moving,
      mayShrink: moving && !(this.#isHdr ??= isHdr(colorOf(video))),
      // Nothing says whether a clip has a rotation.
      needsCanvas: () => hasQuirk('uploadsVideoUnrotated'),
    };
    // A still is not remembered until it has been secured.
    if (!toDraw && !moving) return frame;
    // The first frame of a stream may be the only one.
    if (toDraw && (!moving || this.#keptLoad !== this.#loads)) {
      Object.assign(frame, this.#keeper.keep());
      this.#keptLoad = this.#loads;
    }
    return (this.#frame = frame);
  }

  /** Off screen, frames go by unseen. */
  #catchUp(): void {
    if (this.#frame) this.#shot++;
    this.take();
  }

  #changed(): void {
    this.take();
    this.listener.pictureChanged();
  }

  #currentPoster(): Poster['picture'] {
    const { poster: url, crossOrigin } = this.video;
    if (this.#poster?.url !== url || this.#poster.crossOrigin !== crossOrigin)
      this.#poster = new Poster(
        url,
        crossOrigin,
        () => this.#listening.signal.aborted || this.listener.restyled(),
      );
    return this.#poster.picture;
  }
}
