import type { Box } from '../../../core/picture/geometry.js';
import { atDeviceResolution } from '../../../core/picture/canvas-layout.js';
import type { Gpu } from '../../../surfaces/gpu/gpu.js';
import { Renderer } from '../../../core/renderer.js';
import type { CanvasLayout, Place, Plan } from '../../../core/stages/stage.js';
import { createContext2d, discard, reset } from '../../../dom/canvas.js';
import type { Cancel } from '../../../dom/clock.js';
import type { Size } from '../../../core/util/size.js';
import type { Tenant } from './context-pool.js';
import type { Runtime } from './runtime.js';

/** How long an element keeps its context after it stops moving, in case it starts again. */
const IDLE_MS = 1000;
/** A context is slow to make, and a canvas may report one paint three times. */
const MOVES_BEFORE_OWNING = 4;

/** A finished picture. Each draw makes a new one. */
export interface Result {
  /** It may be swapped for another with the same pixels. */
  canvas: HTMLCanvasElement;
  readonly layout: CanvasLayout;
  /** The child's content box that it was drawn for. */
  readonly box: Box;
  readonly drawnAt: number;
}

/** A renderer, and the canvas that holds its result: its own context's, or a copy from the shared one. */
export class Output implements Tenant {
  readonly renderer: Renderer;
  /** Nothing before the first draw, or when what was drawn has been lost. */
  result?: Result;
  #copy?: CanvasRenderingContext2D;
  #cancelDisown?: Cancel;
  #moves = 0;
  #scene?: number;

  constructor(
    private readonly runtime: Runtime,
    private readonly container: HTMLElement,
    place: Place,
    readonly redraw: () => void,
  ) {
    const { clock, tasks, runInWorker, pool } = runtime;
    this.renderer = new Renderer({
      tasks,
      ...place,
      askAgain: redraw,
      gpu: () => this.context(true)!,
      runInWorker,
      now: () => clock.now(),
      pause: (ms) => new Promise((resolve) => clock.after(ms, resolve)),
    });
    pool.join(this);
  }

  /** Nothing while the pool backs off, unless the picture is `demanded`. */
  context(demanded: boolean): Gpu | undefined {
    return this.runtime.pool.contextFor(this, demanded);
  }

  owns(gpu: Gpu): boolean {
    return gpu === this.runtime.pool.ownedBy(this);
  }

  /** Paints the result, at this many of the context's pixels to a CSS pixel. */
  paintOn(context: CanvasRenderingContext2D, scale: number): void {
    const { canvas, layout } = this.result ?? {};
    context.imageSmoothingEnabled = false;
    if (layout) context.drawImage(canvas!, 0, 0, layout.cssWidth * scale, layout.cssHeight * scale);
  }

  /** Call before each moving picture is drawn. */
  move({ scene, hasHistory }: Plan): void {
    this.#cancelDisown?.();
    this.#moves++;
    // Earlier frames stay behind in a change of context, so a look that leans on them changes only as a scene begins.
    if (hasHistory ? scene !== this.#scene : this.#moves > MOVES_BEFORE_OWNING)
      this.runtime.pool.tryToOwn(this, !hasHistory);
    this.#scene = scene;
  }

  stopMoving(): void {
    const { pool, clock } = this.runtime;
    if (this.#moves) this.#cancelDisown = clock.after(IDLE_MS, () => pool.disown(this));
    this.#moves = 0;
  }

  /** Takes what was drawn on a context's canvas, `top` pixels down. */
  present(gpu: Gpu, top: number, drawn: CanvasLayout, plan: Plan): void {
    let layout = drawn;
    plan.finish?.paint(plan, { canvas: gpu.canvas, top, layout }, (wanted = atDeviceResolution(plan.box)) =>
      this.#emptyCopy((layout = wanted)),
    );
    const canvas = plan.finish
      ? this.#copy!.canvas
      : this.owns(gpu)
        ? gpu.canvas
        : this.#copyFrom(gpu.canvas, top, layout);
    this.#mount(canvas, layout);
    this.result = { canvas, layout, box: plan.box, drawnAt: this.runtime.clock.now() };
  }

  evict(gpu: Gpu): void {
    const { result } = this;
    if (result?.canvas !== gpu.canvas) return;
    if (gpu.lost) this.clear();
    else this.#mount((result.canvas = this.#copyFrom(gpu.canvas, 0, result.layout)), result.layout);
  }

  clear(): void {
    this.container.replaceChildren();
    this.#dropCopy();
    this.result = undefined;
  }

  /** Gives back its own context too. */
  release(): void {
    this.clear();
    this.runtime.pool.disown(this);
  }

  dispose(): void {
    this.#cancelDisown?.();
    this.clear();
    this.runtime.pool.leave(this);
    this.renderer.dispose();
  }

  #copyFrom(from: HTMLCanvasElement, top: number, layout: CanvasLayout): HTMLCanvasElement {
    const { width, height } = layout;
    const context = this.#emptyCopy(layout);
    context.drawImage(from, 0, top, width, height, 0, 0, width, height);
    return context.canvas;
  }

  #emptyCopy(size: Size): CanvasRenderingContext2D {
    if (!this.#copy) {
      this.#copy = createContext2d();
      // A crash of the GPU process empties 2D canvases too.
      this.#copy.canvas.addEventListener('contextrestored', () => {
        this.clear();
        this.redraw();
      });
    }
    return reset(this.#copy, size);
  }

  #dropCopy(): void {
    discard(this.#copy?.canvas);
    this.#copy = undefined;
  }

  #mount(canvas: HTMLCanvasElement, { cssWidth, cssHeight }: CanvasLayout): void {
    canvas.style.width = `${cssWidth}px`;
    canvas.style.height = `${cssHeight}px`;
    if (canvas.parentNode !== this.container) this.container.replaceChildren(canvas);
    if (canvas !== this.#copy?.canvas) this.#dropCopy();
  }
}
