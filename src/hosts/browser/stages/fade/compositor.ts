import type { CanvasLayout } from '../../../../core/picture/canvas-layout.js';
import type { Fade } from '../../../../core/stages/fade/masks.js';
import { unfaded } from '../../../../core/stages/shared/unfaded.js';
import type { Plan } from '../../../../core/stages/stage.js';
import { identityOf, isEqual } from '../../../../core/util/equal.js';
import type { Rect, Size } from '../../../../core/util/size.js';
import { createContext2d, discard, reset, resize } from '../../../../dom/canvas.js';
import { imageOf } from '../../../../dom/drawable.js';
import type { Finish } from '../place.js';

type Context = CanvasRenderingContext2D;
type Role = 'effect' | 'original' | 'masked' | 'mask';

/** Joins the effect and the original on a 2D canvas. It keeps both, so a fade of a still runs no pass again. */
export class Compositor {
  readonly #contexts = new Map<Role, Context>();
  /** What the contexts hold. */
  #kept: { effect?: unknown; original?: unknown } = {};

  constructor(private readonly redraw: () => void) {}

  /** @param showInputs those of the picture before it is faded */
  finishFor(fade: Fade, showInputs: unknown[]): Finish {
    const lookOf = (plan: Plan): unknown => [
      [plan.picture, plan.grid].map((part) => part && identityOf(part)),
      [
        unfaded(plan.settings),
        plan.box,
        plan.geometry,
        plan.entries,
        plan.lookups,
        plan.hasHistory,
        showInputs,
      ],
    ];
    const keeps = (plan: Plan): boolean =>
      !(fade.amount * fade.presence) || isEqual(this.#kept.effect, lookOf(plan));
    return {
      keeps,
      paint: (plan, { canvas, top, layout }, open) => {
        if (!keeps(plan)) {
          this.#emptied('effect', layout).drawImage(canvas, 0, -top);
          this.#kept.effect = lookOf(plan);
        }
        const context = open(fade.showsOriginal ? undefined : layout);
        context.save();
        this.#paint(context, plan, layout, fade);
        context.restore();
      },
    };
  }

  release(): void {
    for (const { canvas } of this.#contexts.values()) discard(canvas);
    this.#contexts.clear();
    this.#kept = {};
  }

  #paint(context: Context, plan: Plan, layout: CanvasLayout, fade: Fade): void {
    const { amount, presence, showsOriginal } = fade;
    const masks = fade.masksFor(plan);
    const { cell, columns, rows } = plan.geometry;
    const grid = { ...cell, width: cell.width * columns, height: cell.height * rows };
    if (showsOriginal) {
      context.globalAlpha = masks ? 1 : presence * (1 - amount);
      this.#drawOriginal(context, plan);
      if (masks) this.#cut(context, new ImageData(masks.original, columns), grid);
    }
    if (!(amount * presence)) return;

    let effect = this.#contexts.get('effect')!;
    if (masks) {
      const masked = showsOriginal ? this.#emptied('masked', layout) : context;
      masked.drawImage(effect.canvas, 0, 0);
      this.#cut(
        masked,
        new ImageData(masks.effect, columns),
        layout.perCell ? { x: 0, y: 0, width: columns, height: rows } : grid,
      );
      if (!showsOriginal) return;
      effect = masked;
    }
    context.globalAlpha = masks ? 1 : presence * amount;
    context.globalCompositeOperation = 'lighter';
    context.imageSmoothingEnabled = false;
    const { pixelRatio } = plan.box;
    const [width, height] = showsOriginal
      ? [layout.cssWidth * pixelRatio, layout.cssHeight * pixelRatio]
      : [layout.width, layout.height];
    context.drawImage(effect.canvas, 0, 0, width, height);
  }

  /** The browser scales the original here as it does in the child, so the fade meets it without a jump. */
  #drawOriginal(context: Context, { picture, geometry }: Plan): void {
    const { x, y, width, height } = geometry.picture;
    const draw = (on: Context): void => {
      on.imageSmoothingQuality = picture.moving ? 'low' : 'medium';
      on.drawImage(imageOf(picture), x, y, width, height);
    };
    if (picture.moving) return draw(context);
    const inputs = [identityOf(picture), geometry];
    if (!isEqual(inputs, this.#kept.original)) draw(this.#emptied('original', context.canvas));
    this.#kept.original = inputs;
    context.drawImage(this.#contexts.get('original')!.canvas, 0, 0);
  }

  /** Keeps of the context only what the mask lets through. */
  #cut(context: Context, mask: ImageData, { x, y, width, height }: Rect): void {
    const stencil = this.#contextOf('mask');
    resize(stencil.canvas, mask);
    stencil.putImageData(mask, 0, 0);
    context.save();
    context.globalCompositeOperation = 'destination-in';
    context.imageSmoothingEnabled = false;
    context.drawImage(stencil.canvas, x, y, width, height);
    context.restore();
  }

  #emptied(role: Role, size: Size): Context {
    return reset(this.#contextOf(role), size);
  }

  #contextOf(role: Role): Context {
    if (!this.#contexts.has(role)) {
      const context = createContext2d();
      // A crash of the GPU process empties 2D canvases.
      context.canvas.addEventListener('contextrestored', () => {
        this.release();
        this.redraw();
      });
      this.#contexts.set(role, context);
    }
    return this.#contexts.get(role)!;
  }
}
