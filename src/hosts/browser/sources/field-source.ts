import type { Settings } from '../../../core/options/table.js';
import type { Box } from '../../../core/picture/geometry.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Clock } from '../../../dom/clock.js';
import type { Demand, Source, SourceListener } from './source.js';

/** After a stall it goes on from where it was, and does not jump. */
const LONGEST_STEP_MS = 250;

/** A backdrop's clock, as a supply of pictures. The field stage fills them in. */
export class FieldSource implements Source {
  readonly #calmer: MediaQueryList;
  readonly #wake = (): void => this.listener.pictureChanged();
  #visible = false;
  /** When it last moved on. Nothing while it stands still. */
  #movedAt?: number;
  #picture: Picture;

  constructor(
    image: HTMLCanvasElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {
    const size = { width: 1, height: 1 };
    this.#picture = { ...size, natural: size, image, mediaId: image, shot: 0, fieldTime: 0, moving: false };
    this.#calmer = image.ownerDocument.defaultView!.matchMedia('(prefers-reduced-motion: reduce)');
    this.#calmer.addEventListener('change', this.#wake);
  }

  current(_?: Demand, settings?: Settings, box?: Box): Picture {
    const last = this.#picture;
    if (!settings || !box) return last;
    const shows = this.#visible && settings.amount * settings.presence > 0;
    const moving = shows && settings.speed > 0 && !settings.paused && !this.#calmer.matches;
    const now = this.clock.now();
    const step = moving ? Math.min(now - (this.#movedAt ?? now), LONGEST_STEP_MS) / 1000 : 0;
    this.#movedAt = moving ? now : undefined;
    const [width, height] = [box.width, box.height].map(Math.ceil);
    if (moving || last.moving || width !== last.width || height !== last.height) {
      const fieldTime = last.fieldTime! + step * settings.speed;
      const fieldTurn = settings.loop && ((last.fieldTurn ?? 0) + step / settings.loop) % 1;
      this.#picture = { ...last, width, height, natural: { width, height }, moving, fieldTime, fieldTurn };
    }
    if (moving) this.#wake();
    return this.#picture;
  }

  take(): void {}

  setVisible(visible: boolean): void {
    this.#visible = visible;
    if (!visible) this.#movedAt = undefined;
  }

  dispose(): void {
    this.#calmer.removeEventListener('change', this.#wake);
  }
}
