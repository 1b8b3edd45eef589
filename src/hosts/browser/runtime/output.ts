import { toBytes } from '../../../core/color/hex.js';
import { atDeviceResolution, type CanvasLayout } from '../../../core/picture/canvas-layout.js';
import type { Box } from '../../../core/picture/geometry.js';
import { Renderer } from '../../../core/renderer.js';
import type { Plan } from '../../../core/stages/stage.js';
import { blankBitmap, type Bitmap } from '../../../core/util/bitmap.js';
import type { Size } from '../../../core/util/size.js';
import { andThen } from '../../../core/util/task.js';
import { createContext2d, discard, reset, toImageData } from '../../../dom/canvas.js';
import type { Cancel } from '../../../dom/clock.js';
import { withoutNoise } from '../../../dom/read-back.js';
import type { Gpu } from '../../../surfaces/gpu/gpu.js';
import { pageHost, pageStages } from '../page-host.js';
import type { Drawing, PagePlan, Place } from '../stages/place.js';
import type { Tenant } from './context-pool.js';
import { layoutOf, type DrawOutput } from './draw.js';
import type { Runtime } from './runtime.js';
import { SurfaceChoice } from './surface-choice.js';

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

/** A renderer, its surface, and the canvas that holds its result: its own context's, or else a 2D one. */
export class Output implements Tenant, DrawOutput {
  readonly renderer: Renderer<Place>;
  readonly choice: SurfaceChoice;
  /** Nothing before the first draw, or when what was drawn has been lost. */
  result?: Result;
  #copy?: CanvasRenderingContext2D;
  #cancelDisown?: Cancel;
  #moves = 0;
  #scene?: number;

  /** @param onArrival something that a picture waited for is here */
  constructor(
    private readonly runtime: Runtime,
    private readonly container: HTMLElement,
    place: Place,
    readonly redraw: () => void,
    onArrival = redraw,
  ) {
    const { clock, tasks, runJob, pool } = runtime;
    this.renderer = new Renderer(
      {
        tasks,
        runJob,
        onArrival,
        ...pageHost(place),
        askAgain: redraw,
        surface: () => this.choice.surface,
        now: () => clock.now(),
      },
      pageStages,
    );
    this.choice = new SurfaceChoice(runtime, this, onArrival);
    pool.join(this);
  }

  /** What failed is tried again. */
  startAttempt(): void {
    this.choice.startAttempt();
    this.renderer.startAttempt();
  }

  readGrid(plan: Plan): Bitmap | Promise<Bitmap> {
    return andThen(this.renderer.readGrid(plan), (grid) =>
      plan.grid ? grid : withoutNoise(grid, plan.colors.map(toBytes)),
    );
  }

  /** Gives the function that puts the picture on show. */
  drawOnCpu(plan: PagePlan): (() => void) | Promise<() => void> {
    const layout = layoutOf(plan);
    const surface = this.choice.cpuSurface;
    const pixels = plan.finish?.keeps(plan)
      ? blankBitmap({ width: 1, height: 1 })
      : surface.paint(layout, (target) => this.renderer.draw(surface, plan, target, layout.perCell));
    return andThen(pixels, (bitmap) => () => {
      const context = plan.finish ? reset(createContext2d(), bitmap) : this.#emptyCopy(layout);
      context.putImageData(toImageData(bitmap), 0, 0);
      this.present({ canvas: context.canvas, top: 0, layout }, plan, true);
      if (plan.finish) discard(context.canvas);
    });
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
    if (layout)
      context.drawImage(
        canvas!,
        0,
        0,
        Math.round(layout.cssWidth * scale),
        Math.round(layout.cssHeight * scale),
      );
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

  /** @param isOwn the drawing's canvas can go on show itself */
  present(drawing: Drawing, plan: PagePlan, isOwn: boolean): void {
    let { layout } = drawing;
    plan.finish?.paint(plan, drawing, (wanted = atDeviceResolution(plan.box)) =>
      this.#emptyCopy((layout = wanted)),
    );
    const canvas = plan.finish
      ? this.#copy!.canvas
      : isOwn
        ? drawing.canvas
        : this.#copyFrom(drawing.canvas, drawing.top, layout);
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
    this.choice.dispose();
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
