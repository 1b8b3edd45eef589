import { toRetroError, type RetroError } from '../../../core/errors.js';
import type { Settings } from '../../../core/options/table.js';
import { computeGeometry, withOwnFit, type Box } from '../../../core/picture/geometry.js';
import type { Picture, Subject } from '../../../core/picture/picture.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { isEqual } from '../../../core/util/equal.js';
import { Task } from '../../../core/util/task.js';
import { isSecurityError } from '../../../dom/canvas.js';
import { isImage, type Drawable } from '../../../dom/drawable.js';
import { isDecoding } from '../../../dom/decoding.js';
import type { Draw } from '../runtime/draw.js';
import { FrameLimiter } from '../runtime/frame-limiter.js';
import { Output } from '../runtime/output.js';
import type { Runtime } from '../runtime/runtime.js';
import { corsError } from '../sources/errors.js';
import type { Demand, Source } from '../sources/source.js';
import type { Grid } from './reporter.js';

/** Baked cells have been read already. */
const awaitsDecoding = (picture: Picture): boolean =>
  isImage(picture) && !picture.vector && !picture.baked && isDecoding(picture.image as HTMLImageElement);

export interface PaintRequest {
  settings: Settings;
  /** Nothing for a child that is hidden, has no size, or has not been measured. */
  box?: Box;
  visible: boolean;
  /** With any, it draws even off screen, and without regard to `fps`. */
  demand: Demand;
  /** It must be drawn before this task ends, if it can be. */
  isUrgent: boolean;
  /** Work that could wait should not begin after this time. */
  spareUntil: number;
}

/** What was asked for, and how it was drawn. */
export interface Drawn {
  subject: Subject;
  plan: Plan;
}

/** A draw on the CPU, which may take several tasks. */
interface CpuDraw extends Drawn {
  /** Its result puts the picture on show. */
  task: Task<() => void>;
  /** Everyone who waits had asked before it began. */
  answersAll: boolean;
}

/** Decides, frame by frame, whether one child needs drawing. */
export class Painter {
  readonly output: Output;
  /** What the output holds. At `amount="0"` that is only planned. */
  drawn?: Drawn;
  /** The present settings and media are drawn, or there is nothing to draw. */
  complete = false;
  failure?: RetroError;
  /** A first picture does not wait for a frame. */
  readonly #onArrival = (): void => (this.drawn ? this.wake() : this.wakeSoon());
  readonly #limiter: FrameLimiter;
  /** What it last set out to draw. */
  #tried?: Subject;
  #cpuDraw?: CpuDraw;
  /** A cross-origin source is not tried again on every frame. */
  #unreadable?: unknown;

  constructor(
    private readonly runtime: Runtime,
    host: HTMLElement,
    private readonly child: Drawable,
    private readonly source: Source,
    container: HTMLElement,
    private readonly wake: () => void,
    /** As `wake`, without waiting for a frame. */
    private readonly wakeSoon: () => void,
  ) {
    this.output = new Output(runtime, container, { host, child }, wake, this.#onArrival);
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
    if (this.#cpuDraw && request.demand === 'asked') this.#cpuDraw.answersAll = false;
    const subject = this.#subjectOf(request);
    const draw = subject && this.#drawOf(subject, request);
    if (!this.output.result && this.drawn?.plan.settings.amount) this.drawn = undefined;
    return draw;
  }

  readGrid(): Bitmap | Promise<Bitmap> {
    try {
      return this.output.readGrid(this.drawn!.plan);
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
    this.drawn = this.#cpuDraw = undefined;
    this.output.release();
  }

  dispose(): void {
    this.#limiter.cancel();
    this.#cpuDraw?.task.users.clear();
    this.output.dispose();
  }

  /** What should be on show now. Nothing if there is nothing to draw, or no reason to. */
  #subjectOf({ settings: asked, box: childBox, visible, demand }: PaintRequest): Subject | undefined {
    if (!this.#tried && !this.source.mayBeFiltered) this.#fetchCode(asked);
    const picture = this.source.current(demand, asked, childBox);
    const settings = (typeof picture === 'object' && (picture.baked?.settings ?? picture.filtered)) || asked;
    const plays = typeof picture === 'object' && picture.moving && visible && childBox && settings.amount > 0;
    if (!plays) this.output.stopMoving();
    if (typeof picture === 'string') {
      this.failure = undefined;
      if (picture === 'empty') {
        this.complete = !childBox && this.child.localName === 'canvas';
        this.drawn = undefined;
      }
      return undefined;
    }
    if (picture.mediaId === this.#unreadable && !picture.baked) throw corsError(this.child);
    // Hidden or of no size, it has nothing to draw, and nobody should wait for it.
    this.complete = Boolean(demand) && !childBox;
    const isWanted = childBox && (visible || demand);
    // An old failure is no answer for new settings or media. If its cause remains, it is found when they are drawn.
    if (isWanted || this.#tried?.settings !== settings || this.#tried.picture.mediaId !== picture.mediaId)
      this.failure = picture.baked?.failure;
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

  /** While the picture loads, or waits off screen for a print. Only a still may do without WebGL. */
  #fetchCode(settings: Settings): void {
    if (this.child.localName !== 'img' && settings.field.name !== 'url') this.output.choice.fetchGpuCode();
    if (!this.source.mayBeBaked) this.output.renderer.fetchCode(settings);
  }

  /** The newest picture that `fps` lets through. */
  #paced(newest: Picture, fps: number): Picture {
    const last = this.#tried!.picture;
    return last !== newest && last.mediaId === newest.mediaId && !this.#limiter.allows(fps) ? last : newest;
  }

  #drawOf(subject: Subject, { visible, demand, isUrgent, spareUntil }: PaintRequest): Draw | undefined {
    const { output } = this;
    const { picture } = subject;
    const need = { shownMediaId: this.drawn?.subject.picture.mediaId, isDemanded: Boolean(demand), isUrgent };
    if (!output.choice.choose(subject, need) || !this.#takeCpuDraw(subject, isUrgent)) return undefined;
    // The CPU reads its picture at once, so many first pictures are spread over several tasks.
    if (output.choice.isOnCpu && !this.drawn && !isUrgent && this.runtime.clock.now() > spareUntil)
      return void this.wakeSoon();
    if (picture !== this.drawn?.subject.picture && awaitsDecoding(picture)) return void this.wake();
    const plan = output.renderer.plan(subject);
    if (!plan) return undefined;
    const finish = (): undefined => {
      this.drawn = { subject, plan };
      this.complete = plan.final;
    };
    const { amount } = plan.settings;
    if (!amount) output.clear();
    if (!amount || (this.#hasLookOf(subject) && givesSameCells(this.drawn!.plan, plan))) return finish();

    if (output.choice.isOnCpu) {
      const task = new Task(() => output.drawOnCpu(plan));
      task.users.add(this.#onArrival);
      this.#cpuDraw = { subject, plan, task, answersAll: Boolean(demand) };
      return this.#takeCpuDraw(subject, false) ? finish() : undefined;
    }
    if (picture.moving && visible) output.move(plan);
    const gpu = output.context(Boolean(demand));
    // With no context, show the original: a frozen video would be worse.
    if (!gpu && picture.moving) output.clear();
    return gpu && { gpu, output, plan, done: (error) => (error ? this.fail(error) : finish()) };
  }

  /** Shows what the CPU has finished, though the look may have moved on. Returns false while it is worth waiting for. */
  #takeCpuDraw({ picture }: Subject, isUrgent: boolean): boolean {
    if (!this.#cpuDraw) return true;
    const { task, answersAll, ...drawn } = this.#cpuDraw;
    const isWanted = this.output.choice.isOnCpu && drawn.subject.picture.mediaId === picture.mediaId;
    if (isWanted && !isUrgent && task.status === 'pending') return false;
    this.#cpuDraw = undefined;
    task.users.clear();
    if (isWanted && task.status !== 'pending') {
      task.read()!();
      this.drawn = drawn;
      // Otherwise a look that keeps changing would keep them waiting for ever.
      this.complete = answersAll && drawn.plan.final;
    }
    return true;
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
