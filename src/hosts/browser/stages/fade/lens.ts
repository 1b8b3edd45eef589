import type { Circle } from '../../../../core/stages/fade/masks.js';
import type { Tools } from '../../../../core/stages/stage.js';
import { clamp, smoothstep } from '../../../../core/util/math.js';
import { listen } from '../../../../dom/events.js';
import type { Place } from '../place.js';

const OPENING_MS = 180;

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Follows a mouse, a pen or a finger over the host. It only listens, so it takes no click or scroll. */
export class Lens {
  #point?: Point;
  #isOver = false;
  /** How far it was open, from 0 to 1, when the pointer last came or went. */
  #turned = { openness: 0, at: 0 };

  constructor(private readonly tools: Tools<Place>) {
    const { signal } = tools;
    const { host } = tools.place;
    const on = <T extends Event>(types: string, listener: (event: T) => void): void =>
      listen(host, types, listener as EventListener, signal, true);
    on<PointerEvent>(
      'pointerover pointerdown pointermove',
      (event) => event.pointerType === 'touch' || this.#moveTo(event),
    );
    listen(
      host,
      'pointerleave',
      (event) => (event as PointerEvent).pointerType === 'touch' || this.#moveTo(),
      signal,
    );
    // A finger's pointer events end as soon as the page scrolls, and its touch events go on.
    on<TouchEvent>('touchstart touchmove touchend touchcancel', ({ targetTouches }) =>
      this.#moveTo(targetTouches[0]),
    );
  }

  /** Nothing while it is closed. */
  circleOf(radius: number): Circle | undefined {
    const openness = this.#openness;
    // The picture may scroll or turn under a pointer that lies still.
    if (this.#isOver || openness) this.tools.askAgain();
    return openness ? { ...this.#locate(), radius: radius * smoothstep(0, 1, openness) } : undefined;
  }

  get #openness(): number {
    const { openness, at } = this.#turned;
    return clamp(openness + ((this.#isOver ? 1 : -1) * (this.tools.now() - at)) / OPENING_MS, 0, 1);
  }

  #moveTo(point?: Point): void {
    if (this.#isOver !== Boolean(point)) this.#turned = { openness: this.#openness, at: this.tools.now() };
    this.#isOver = Boolean(point);
    if (point) this.#point = { clientX: point.clientX, clientY: point.clientY };
    this.tools.askAgain();
  }

  /** An event's offset is the one place where the browser undoes every transform for us. */
  #locate(): { x: number; y: number } {
    const { child } = this.tools.place;
    const { paddingLeft, paddingTop } = getComputedStyle(child);
    const view = child.ownerDocument.defaultView!;
    const place = { x: -parseFloat(paddingLeft), y: -parseFloat(paddingTop) };
    const read = (event: Event): void => {
      place.x += (event as MouseEvent).offsetX;
      place.y += (event as MouseEvent).offsetY;
    };
    child.addEventListener('retro-locate', read, { once: true });
    child.dispatchEvent(new view.MouseEvent('retro-locate', { ...this.#point, view }));
    return place;
  }
}
