import type { Handle } from '../element/handle.js';
import { computeGeometry } from '../picture/geometry.js';
import type { Picture } from '../picture/picture.js';
import type { Output } from '../runtime/output.js';
import type { Plan, Subject } from '../stages/stage.js';
import type { Bitmap } from '../util/bitmap.js';
import type { Size } from '../util/size.js';

export interface RenderedFrame {
  plan: Plan;
  cells: Bitmap;
}

/** Takes any pictures through a Renderer with the look that an element has now, off the page and at its own pace. */
export class OffscreenRenderer {
  readonly look: Subject;
  readonly #output: Output;
  #wake = (): void => {};

  constructor(private readonly handle: Handle) {
    this.look = handle.look;
    this.#output = handle.createOutput(() => this.#wake());
  }

  async render(picture: Picture): Promise<RenderedFrame> {
    const { renderer } = this.#output;
    const { box, settings } = this.look;
    const geometry = computeGeometry(box, picture.natural, picture, settings);
    for (;;) {
      const ready = new Promise<void>((resolve) => (this.#wake = resolve));
      const plan = renderer.plan({ picture, box, settings, geometry });
      if (plan?.final) return { plan, cells: renderer.readGrid(plan) };
      await ready;
    }
  }

  /** Paints a frame at a size, with its upscale and screen. */
  enlarge({ plan, cells }: RenderedFrame, size: Size, context: CanvasRenderingContext2D): void {
    const output = this.#output;
    const settings = {
      ...plan.settings,
      amount: 1,
      resolution: { columns: cells.width, rows: cells.height },
    };
    const box = { ...plan.box, ...size, pixelRatio: 1 };
    const geometry = computeGeometry(box, size, size, settings);
    const done = (error?: unknown): void => {
      if (error) throw error as Error;
    };
    const enlarged = { ...plan, settings, box, geometry, grid: cells };
    this.handle.drawNow({ gpu: output.context(true)!, output, plan: enlarged, done });
    output.paintOn(context, 1);
  }

  dispose(): void {
    this.#output.dispose();
  }
}
