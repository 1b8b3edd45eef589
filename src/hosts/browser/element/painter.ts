import { toRetroError, type RetroError } from '../../../core/errors.js';
import type { Settings } from '../../../core/options/table.js';
import { computeGeometry, withOwnFit, type Box } from '../../../core/picture/geometry.js';
import type { Drawable, Picture } from '../../../core/picture/picture.js';
import type { Draw } from '../runtime/draw.js';
import { FrameLimiter } from '../runtime/frame-limiter.js';
import { Output } from '../runtime/output.js';
import type { Runtime } from '../runtime/runtime.js';
import { corsError } from '../sources/errors.js';
import type { Demand, Source } from '../sources/source.js';
import type { Plan, Subject } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { createContext2d, isSecurityError, reset } from '../../../dom/canvas.js';
import { isEqual } from '../../../core/util/equal.js';
import type { Grid } from './reporter.js';

export interface PaintRequest {
  settings: Settings;
  /** Nothing for a child that is hidden, has no size, or has not been measured. */
  box?: Box;
  visible: boolean;
  /** With any, it draws even off screen, and without regard to `fps`. */
  demand: Demand;
  /** Work that could wait should not begin after this time. */
  spareUntil: number;
}

/** What was asked for, and how it was drawn. */
export interface Drawn {
  subject: Subject;
  plan: Plan;
}

/** Decides, frame by frame, whether one child needs drawing. */
export class Painter {
  readonly output: Output;
  /** What the output holds. At `amount="0"` that is only planned. */
  drawn?: Drawn;
  /** The present settings and media are drawn, or there is nothing to draw. */
  complete = false;
  failure?: RetroError;
  readonly #limiter: FrameLimiter;
  /** What it last set out to draw. */
  #tried?: Subject;
  #blank?: Picture;
  /** A cross-origin source is not tried again on every frame. */
  #unreadable?: unknown;

  constructor(
    private readonly runtime: Runtime,
    host: HTMLElement,
    private readonly child: Drawable,
    private readonly source: Source,
    container: HTMLElement,
    private readonly wake: () => void,
  ) {
    this.output = new Output(runtime, container, { host, child }, wake);
    this.#limiter = new FrameLimiter(runtime.clockFor(child.ownerDocument), wake);
  }

  get grid(): Grid | undefined {
    const geometry = this.drawn?.plan.geometry;
    return geometry && { columns: geometry.columns, rows: geometry.rows };
  }

  /** What was drawn is final, and is of the child's present picture. */
  get isUpToDate(): boolean {
    return Boolean(this.drawn?.plan.final) && this.drawn!.subject.picture === this.source.current();
  }

  prepare(request: PaintRequest): Draw | undefined {
    this.complete = false;
    const subject = this.#subjectOf(request);
    const draw = subject && this.#drawOf(subject, request);
    if (!this.output.result && this.drawn?.plan.settings.amount) this.drawn = undefined;
    return draw;
  }

  readGrid(): Bitmap {
    try {
      return this.output.renderer.readGrid(this.drawn!.plan);
    } catch (error) {
      // At `amount="0"` this is the first look at the pixels.
      this.fail(error);
      this.wake();
      throw this.failure!;
    }
  }

  fail(error: unknown): void {
    if (isSecurityError(error)) this.#unreadable = this.#tried?.picture.mediaId;
    this.failure = isSecurityError(error)
      ? corsError(this.child)
      : toRetroError(error, 'webgl', 'The picture could not be drawn');
    this.drawn = undefined;
    this.output.release();
  }

  dispose(): void {
    this.#limiter.cancel();
    this.output.dispose();
  }

  /** What should be on show now. Nothing if there is nothing to draw, or no reason to. */
  #subjectOf({ settings, box: childBox, visible, demand }: PaintRequest): Subject | undefined {
    const picture = this.source.current(demand, settings, childBox);
    const plays = typeof picture === 'object' && picture.moving && visible && childBox && settings.amount > 0;
    if (!plays) this.output.stopMoving();
    if (typeof picture === 'string') {
      this.failure = undefined;
      if (picture === 'loading' && visible && !this.#tried && settings.amount) this.#rehearse(settings);
      if (picture === 'empty') {
        this.complete = !childBox && this.child.localName === 'canvas';
        this.drawn = undefined;
      }
      return undefined;
    }
    if (picture.mediaId === this.#unreadable) throw corsError(this.child);
    // Hidden or of no size, it has nothing to draw, and nobody should wait for it.
    this.complete = Boolean(demand) && !childBox;
    const isWanted = childBox && (visible || demand);
    // An old failure is no answer for new settings or media. If its cause remains, it is found when they are drawn.
    if (isWanted || this.#tried?.settings !== settings || this.#tried.picture.mediaId !== picture.mediaId)
      this.failure = undefined;
    if (!isWanted) return undefined;

    const box = withOwnFit(childBox, picture);
    const newest = {
      picture,
      box,
      settings,
      geometry: computeGeometry(box, picture.natural, picture, settings),
    };
    const mayWait = !demand && this.#hasLookOf(newest);
    return (this.#tried = mayWait ? { ...newest, picture: this.#paced(picture, settings.fps) } : newest);
  }

  /** While the page's first picture loads, a blank one has the context made, shaders compiled and the table solved. */
  #rehearse(settings: Settings): void {
    const { renderer } = this.output;
    const size = { width: 1, height: 1 };
    const box = {
      ...size,
      pixelRatio: 1,
      fit: 'fill',
      position: [0, 0].map(() => ({ share: 0, pixels: 0 })),
    };
    try {
      const gpu = this.output.context(false);
      if (!gpu || gpu.hasDrawn) return;
      const picture = (this.#blank ??= {
        ...size,
        natural: size,
        image: reset(createContext2d(), size).canvas,
        mediaId: this,
      });
      const geometry = computeGeometry(box, size, size, { ...settings, resolution: 'none' });
      renderer.drawAhead(gpu, renderer.plan({ picture, box, settings, geometry }));
    } catch {
      // The real picture meets the same fault, and reports it.
    }
  }

  /** The newest picture that `fps` lets through. */
  #paced(newest: Picture, fps: number): Picture {
    const last = this.#tried!.picture;
    return last !== newest && last.mediaId === newest.mediaId && !this.#limiter.allows(fps) ? last : newest;
  }

  #drawOf(subject: Subject, { visible, demand, spareUntil }: PaintRequest): Draw | undefined {
    const { output } = this;
    const { picture, settings } = subject;
    const plan = output.renderer.plan(subject);
    if (!plan) {
      // The GPU would be idle while the palette is fetched or solved.
      const isFirstStill = !this.drawn && !picture.moving && settings.amount > 0;
      const gpu = isFirstStill && this.runtime.clock.now() < spareUntil && output.context(false);
      if (gpu) output.renderer.drawAhead(gpu);
      return undefined;
    }
    const finish = (): undefined => {
      this.drawn = { subject, plan };
      this.complete = plan.final;
    };
    const { amount } = plan.settings;
    if (!amount) output.clear();
    if (!amount || (this.#hasLookOf(subject) && givesSameCells(this.drawn!.plan, plan))) return finish();

    if (picture.moving && visible) output.move(plan);
    const gpu = output.context(Boolean(demand));
    // A frozen video would be worse than the original.
    if (!gpu && picture.moving) output.clear();
    return gpu && { gpu, output, plan, done: (error) => (error ? this.fail(error) : finish()) };
  }

  /** The output holds some picture with these settings, in this box. */
  #hasLookOf({ settings, box, geometry }: Subject): boolean {
    const last = this.output.result && this.drawn?.subject;
    return last?.settings === settings && isEqual([last.box, last.geometry], [box, geometry]);
  }
}

/** For two plans with one look. */
function givesSameCells(last: Plan, next: Plan): boolean {
  if (!isEqual([last.entries, last.lookups, last.showInputs], [next.entries, next.lookups, next.showInputs]))
    return false;
  // A picture at rest owes nothing to earlier frames.
  return next.grid
    ? last.grid === next.grid
    : last.picture === next.picture && last.hasHistory === next.hasHistory;
}
