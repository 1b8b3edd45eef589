import { toBytes } from '../../../core/color/hex.js';
import type { PictureReader } from '../../../core/encode/file-picture.js';
import { RetroError } from '../../../core/errors.js';
import type { Settings } from '../../../core/options/table.js';
import { layOutCanvas } from '../../../core/picture/canvas-layout.js';
import { enlargeCells } from '../../../core/picture/enlarge-cells.js';
import { computeGeometry } from '../../../core/picture/geometry.js';
import type { Picture, Subject } from '../../../core/picture/picture.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { createContext2d, discard, reset } from '../../../dom/canvas.js';
import { readBitmap, withoutNoise } from '../../../dom/read-back.js';
import type { Handle } from '../element/handle.js';
import type { Output } from '../runtime/output.js';

const NEED = { isDemanded: true };

/** Takes any pictures through a Renderer with the look that an element has now, off the page and at its own pace. */
export class OffscreenRenderer implements PictureReader {
  readonly look: Subject;
  readonly #output: Output;
  #context?: CanvasRenderingContext2D;
  #wake = (): void => {};

  constructor(private readonly handle: Handle) {
    this.look = handle.drawn.subject;
    this.#output = handle.createOutput(() => this.#wake());
  }

  async plan(picture: Picture, changes?: Partial<Settings>): Promise<Plan> {
    const { box } = this.look;
    const settings = { ...this.look.settings, ...changes };
    const geometry = computeGeometry(box, picture.natural, picture, settings);
    const subject = { picture, box, settings, geometry };
    return this.#until(() => {
      const plan = this.#output.choice.choose(subject, NEED) && this.#output.renderer.plan(subject);
      return plan && plan.final && plan;
    });
  }

  readGrid(plan: Plan): Bitmap | Promise<Bitmap> {
    return this.#output.readGrid(plan);
  }

  /** Paints a plan as an element would show it. */
  async paint(plan: Plan, context: CanvasRenderingContext2D): Promise<void> {
    const output = this.#output;
    await this.#until(() => output.choice.choose(plan, NEED));
    if (output.choice.isOnCpu) (await output.drawOnCpu(plan))();
    else this.#drawOnGpu(plan);
    output.paintOn(context, plan.box.pixelRatio);
  }

  async readShown(plan: Plan): Promise<Bitmap> {
    // Where a cell's edge cuts a pixel in half, each browser would choose its own side.
    if (!plan.fade && plan.settings.amount && layOutCanvas(plan).perCell)
      return enlargeCells(await this.readGrid(plan), plan.geometry.cell, plan.geometry);
    const context = reset((this.#context ??= createContext2d({ willReadFrequently: true })), plan.geometry);
    await this.paint(plan, context);
    return withoutNoise(readBitmap(context), plan.colors.map(toBytes));
  }

  dispose(): void {
    this.#wake = () => {};
    this.#output.dispose();
    discard(this.#context?.canvas);
  }

  #drawOnGpu(plan: Plan): void {
    const output = this.#output;
    let isDrawn = false;
    const done = (error?: unknown): void => {
      if (error) throw error as Error;
      isDrawn = true;
    };
    this.handle.drawNow({ gpu: output.context(true)!, output, plan, done });
    if (!isDrawn) throw new RetroError('webgl', 'The browser took WebGL away during the export. Try again.');
  }

  /** Tries again each time that something arrives. */
  async #until<T>(attempt: () => T | false | undefined): Promise<T> {
    for (;;) {
      const ready = new Promise<void>((resolve) => (this.#wake = resolve));
      const result = attempt();
      if (result) return result;
      await ready;
    }
  }
}
