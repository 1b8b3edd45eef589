import { RetroError } from '../../../core/errors.js';
import { layOutCanvas, type CanvasLayout } from '../../../core/picture/canvas-layout.js';
import type { Renderer } from '../../../core/renderer.js';
import { makeRoom, resize } from '../../../dom/canvas.js';
import type { Clock } from '../../../dom/clock.js';
import { hasQuirk } from '../../../dom/quirks.js';
import type { Gpu } from '../../../surfaces/gpu/gpu.js';
import type { Drawing, PagePlan } from '../stages/place.js';

/** Borrowers are stacked on the shared canvas up to this height. */
const SHEET_HEIGHT = 4096;
/** Stills that do not fit in this much of a frame wait for the next. */
export const BUDGET_MS = 24;

/** An output, as a draw on the GPU sees it. */
export interface DrawOutput {
  readonly renderer: Pick<Renderer, 'draw'>;
  owns(gpu: Gpu): boolean;
  present(drawing: Drawing, plan: PagePlan, isOwn: boolean): void;
  redraw(): void;
}

/** The canvas that shows a plan in this browser. */
export const layoutOf = (plan: PagePlan): CanvasLayout =>
  layOutCanvas(plan, !hasQuirk('blursEnlargedCanvas'));

export interface Draw {
  gpu: Gpu;
  output: DrawOutput;
  plan: PagePlan;
  /** Called with nothing on success. A draw that is put off gets `output.redraw()` instead. */
  done(error?: unknown): void;
}

interface Placed extends Draw {
  layout: CanvasLayout;
  top: number;
}

/** Copying from a WebGL canvas waits for the GPU, so borrowers all draw first, on one sheet, and share that wait. */
export function drawAll(draws: Draw[], clock: Clock): void {
  const deadline = clock.now() + BUDGET_MS;
  const sheets: Placed[][] = [];
  for (const draw of draws) {
    const layout = layoutOf(draw.plan);
    const open = sheets.findLast((sheet) => sheet[0].gpu === draw.gpu);
    const top = open ? bottomOf(open) : Infinity;
    if (open && top + layout.height <= SHEET_HEIGHT) open.push({ ...draw, layout, top });
    else sheets.push([{ ...draw, layout, top: 0 }]);
  }
  let stills = 0;
  const mayDraw = ({ plan }: Draw): boolean => plan.picture.moving || !stills++ || clock.now() < deadline;
  for (const sheet of sheets) drawSheet(sheet, mayDraw);
}

const bottomOf = (sheet: Placed[]): number => sheet.at(-1)!.top + sheet.at(-1)!.layout.height;

/** Says whether the step worked. One draw's failure is its own. */
function attempt(draw: Draw, step: () => void): boolean {
  try {
    if (!draw.gpu.lost) step();
  } catch (error) {
    if (!draw.gpu.lost) return (draw.done(error), false);
  }
  if (draw.gpu.lost) draw.output.redraw();
  return !draw.gpu.lost;
}

function drawSheet(sheet: Placed[], mayDraw: (draw: Draw) => boolean): void {
  const [{ gpu, output }] = sheet;
  const width = Math.max(...sheet.map(({ layout }) => layout.width));
  (output.owns(gpu) ? resize : makeRoom)(gpu.canvas, { width, height: bottomOf(sheet) });

  const pictures = sheet.filter(({ plan }) => !plan.grid).map(({ plan }) => plan.picture);
  const drawn = gpu.holding(pictures, () =>
    sheet.filter((draw) => (mayDraw(draw) ? attempt(draw, () => drawOnSheet(draw)) : draw.output.redraw())),
  );
  for (const draw of drawn)
    if (
      attempt(draw, () => draw.output.present({ ...draw, canvas: gpu.canvas }, draw.plan, output.owns(gpu)))
    )
      draw.done();
  gpu.trim();
}

function drawOnSheet({ gpu, output, layout, top, plan }: Placed): void {
  const { width, height } = gpu.canvas;
  if (!gpu.isFullSize)
    throw new RetroError(
      'limit',
      `This GPU cannot draw ${width}×${height} pixels. Make the element smaller.`,
    );
  const target = {
    isCanvas: true,
    x: 0,
    y: height - top - layout.height,
    width: layout.width,
    height: layout.height,
  };
  if (!plan.finish?.keeps(plan))
    output.renderer.draw(gpu.surfaceOf(output.renderer), plan, target, layout.perCell);
  // The GPU then samples this picture while the page decodes the next.
  if (!plan.picture.moving) gpu.start();
}
