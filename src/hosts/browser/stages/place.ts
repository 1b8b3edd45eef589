// What a page adds to the stages' tools and plans.
import type { CanvasLayout } from '../../../core/picture/canvas-layout.js';
import type { Plan } from '../../../core/stages/stage.js';

/** Where the picture is shown, for a stage that follows the page's fonts or its pointer. */
export interface Place {
  host: HTMLElement;
  child: HTMLElement;
}

/** Where a surface has drawn: on a canvas, `top` pixels down. */
export interface Drawing {
  canvas: HTMLCanvasElement;
  top: number;
  layout: CanvasLayout;
}

/** Paints a fade on a 2D canvas, where the original can be drawn as the browser draws it. */
export interface Finish {
  /** It still has the picture from an earlier draw, so no surface need draw. */
  keeps(plan: Plan): boolean;
  /** @param open gives the output's context, empty and at that size, or at device resolution */
  paint(plan: Plan, drawing: Drawing, open: (layout?: CanvasLayout) => CanvasRenderingContext2D): void;
}

export interface PagePlan extends Plan {
  finish?: Finish;
}
