import { toBytes } from '../../../core/color/hex.js';
import type { Handle } from '../element/handle.js';
import { RetroError } from '../../../core/errors.js';
import { computeGeometry } from '../../../core/picture/geometry.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Output } from '../runtime/output.js';
import type { Plan, Subject } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { createContext2d, discard, reset } from '../../../dom/canvas.js';
import { readPixels, withoutNoise } from '../../../dom/read-back.js';

/** Takes any pictures through a Renderer with the look that an element has now, off the page and at its own pace. */
export class OffscreenRenderer {
  readonly look: Subject;
  readonly #output: Output;
  #context?: CanvasRenderingContext2D;
  #wake = (): void => {};

  constructor(private readonly handle: Handle) {
    this.look = handle.drawn.subject;
    this.#output = handle.createOutput(() => this.#wake());
  }

  async plan(picture: Picture): Promise<Plan> {
    const { box, settings } = this.look;
    const geometry = computeGeometry(box, picture.natural, picture, settings);
    for (;;) {
      const ready = new Promise<void>((resolve) => (this.#wake = resolve));
      const plan = this.#output.renderer.plan({ picture, box, settings, geometry });
      if (plan?.final) return plan;
      await ready;
    }
  }

  readGrid(plan: Plan): Bitmap {
    return this.#output.renderer.readGrid(plan);
  }

  /** Paints a plan as an element would show it. */
  paint(plan: Plan, context: CanvasRenderingContext2D): void {
    const output = this.#output;
    let isDrawn = false;
    const done = (error?: unknown): void => {
      if (error) throw error as Error;
      isDrawn = true;
    };
    this.handle.drawNow({ gpu: output.context(true)!, output, plan, done });
    if (!isDrawn) throw new RetroError('webgl', 'The browser took WebGL away during the export. Try again.');
    output.paintOn(context, plan.box.pixelRatio);
  }

  readShown(plan: Plan): Bitmap {
    const { width, height } = plan.geometry;
    const context = reset((this.#context ??= createContext2d({ willReadFrequently: true })), plan.geometry);
    this.paint(plan, context);
    return withoutNoise(
      { width, height, data: new Uint8Array(readPixels(context).data.buffer) },
      plan.colors.map(toBytes),
    );
  }

  dispose(): void {
    this.#wake = () => {};
    this.#output.dispose();
    discard(this.#context?.canvas);
  }
}
