import type { Plan } from '../../../../core/stages/stage.js';
import { isEqual } from '../../../../core/util/equal.js';
import type { Size } from '../../../../core/util/size.js';
import type { Task } from '../../../../core/util/task.js';
import { ancestorsOf } from '../../page/tree.js';
import { FilterElement } from './element.js';
import { HostStyle } from './host-style.js';
import { primitivesFor, type FilterLook } from './look.js';
import { regionOf } from './region.js';
import type { Tile } from './thresholds.js';
import { ditherTile, PLAIN_TURNS, turnsTile } from './tiles.js';

const hasTransition = (element: Element): boolean =>
  /[1-9]/.test(getComputedStyle(element).transitionDuration);

/** Has the browser draw a plan's look on an element, with an SVG filter. */
export class Filter {
  readonly #element: FilterElement;
  readonly #style: HostStyle;
  readonly #awaited = new Set<Task<Tile>>();
  #inputs?: unknown;
  /** A dissolve's noise is slow to make, so only an element that may fade asks for it. */
  #mayFade = false;

  /** @param wake is called when a pattern that `show` waited for has arrived */
  constructor(
    private readonly host: HTMLElement,
    private readonly wake: () => void,
  ) {
    this.#element = new FilterElement(host);
    this.#style = new HostStyle(host);
  }

  /** Returns whether the look is on show as it will stay. */
  show({ settings, entries, lookups, geometry, box }: Plan): boolean {
    const { amount, presence, fade } = settings;
    const cell: Size = { width: geometry.cell.width, height: geometry.cell.height };
    const isPartial = [amount, presence].some((share) => share > 0 && share < 1);
    this.#mayFade ||= isPartial || [this.host, ...ancestorsOf(this.host)].some(hasTransition);
    const dither = this.#read(ditherTile(lookups, cell));
    const turns = this.#mayFade && fade.name !== 'blend' ? this.#read(turnsTile(cell)) : PLAIN_TURNS;
    if (!amount && presence === 1) this.#style.remove();
    else if (dither)
      this.#apply({
        settings: settings.dither.kind === 'none' ? { ...settings, ditherStrength: 0 } : settings,
        entries,
        pixelRatio: box.pixelRatio,
        cell,
        dither,
        turns: turns ?? PLAIN_TURNS,
      });
    return Boolean(dither && (turns || !isPartial));
  }

  hide(): void {
    this.#style.remove();
    this.#element.unmount();
    for (const task of this.#awaited) task.users.delete(this.wake);
    this.#awaited.clear();
  }

  #read(task: Task<Tile>): Tile | undefined {
    if (task.status === 'pending') {
      task.users.add(this.wake);
      this.#awaited.add(task);
    }
    return task.read();
  }

  #apply(look: FilterLook): void {
    const { dither, turns, cell, pixelRatio } = look;
    const [width, height] = (['width', 'height'] as const).map(
      (side) => (Math.max(dither.pattern[side], turns.pattern[side]) * cell[side]) / pixelRatio,
    );
    const region = regionOf(this.host, { width, height });
    if (!isEqual([look, region], this.#inputs)) this.#element.set(region, primitivesFor(look));
    this.#inputs = [look, region];
    this.#element.mount();
    this.#style.apply(this.#element.id);
  }
}
