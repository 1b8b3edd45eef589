import type { Settings } from '../../../core/options/table.js';
import type { Picture } from '../../../core/picture/picture.js';
import { createContext2d, reset } from '../../../dom/canvas.js';
import type { Cancel, Clock } from '../../../dom/clock.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { canRead, checkCanRead } from '../../../dom/read-back.js';
import type { CanvasPaints } from './canvas-paints.js';
import { glanceAt, kindOf } from './canvas-probes.js';
import { corsError } from './errors.js';
import type { Demand, Source, SourceListener } from './source.js';

/**
 * - `unseen`: it may have no context yet. It is looked at in every frame.
 * - `lasting`: it can be read at any time, and is read when it has been painted.
 * - `fleeting`: it reads as blank once shown, as WebGL does. It is looked at in every frame, and its picture is copied.
 * - `missed`: as `fleeting`, but no look saw its last paint, which only its stream now holds.
 * - `veiled`: it would be fleeting, but is never shown, and so lasts.
 */
type State = 'unseen' | 'lasting' | 'fleeting' | 'missed' | 'veiled';

/** Paints that come closer together than this are an animation. */
const MOVING_MS = 300;

export class CanvasSource implements Source {
  state: State = 'unseen';
  wantsVeil = false;
  /** A background would have the canvas repainted, which cannot be told from a new picture. */
  readonly needsOverlay = true;
  readonly #listening = new AbortController();
  #paints?: CanvasPaints;
  /** Of a fleeting canvas: its last picture, and when a look last found one. Nothing while the original must show. */
  #copy?: { context: CanvasRenderingContext2D; seenAt: number };
  #last?: { picture: Picture; settings?: Settings };
  #isPainted = false;
  #motion?: { moving: boolean; cancelRest: Cancel };
  #visible = false;
  #isVeiled = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
    code = import('./canvas-paints.js'),
  ) {
    const { signal } = this.#listening;
    code.then(
      ({ CanvasPaints }) =>
        signal.aborted || (this.#paints = new CanvasPaints(canvas, clock, this.#heard, signal)),
      // Without it, the canvas is read in every frame that it is on screen.
      () => {},
    );
  }

  get #lasts(): boolean {
    return this.state === 'lasting' || this.state === 'veiled';
  }

  /** Under the veil, the next paint will still be there when it is heard of. */
  get #canWait(): boolean {
    return this.#isVeiled && this.state === 'fleeting' && !this.#motion;
  }

  current(demand?: Demand, settings?: Settings): Picture | 'empty' {
    const { width, height } = this.canvas;
    if (!width || !height) return 'empty';
    if (this.#paints?.state === 'tainted') throw corsError(this.canvas);
    const { picture: last, settings: lastSettings } = this.#last ?? {};
    const resized = last?.natural.width !== width || last.natural.height !== height;
    // A worker would never catch up if the picture changed while someone waited. While the look changes, it cannot anyway.
    const stands = demand === 'waiting' && settings === lastSettings && !resized;
    const hears = this.#paints?.state === 'each-paint';
    const isPolled = this.#lasts ? this.#visible && !hears : (this.#visible && !this.#canWait) || !hears;
    if (isPolled || demand === 'asked') this.take();
    if (this.state === 'missed' && (this.#visible || demand) && !stands) this.#takeFromStream();
    if (this.state !== 'unseen')
      this.#paints?.follow(!this.#lasts ? 'frames' : this.#visible ? 'paints' : 'nothing');

    const isDue = resized || (this.#isPainted && !stands);
    this.#last = { picture: isDue ? this.#picture() : last, settings };
    this.#isPainted &&= !isDue;
    if (isPolled || this.#isPainted) this.listener.pictureChanged();
    return this.#last.picture;
  }

  take(justDrawn = false): void {
    const { canvas } = this;
    if (!canvas.width || !canvas.height) return;
    if (this.state === 'unseen') this.#learnKind();
    if (this.#lasts) this.#isPainted = true;
    if (this.#lasts || this.state === 'unseen') return;
    checkCanRead();
    // A glance can miss a few small things. All of it is read only where a picture is expected.
    const holdsPicture =
      glanceAt(canvas) === 'picture' || (this.#motion && glanceAt(canvas, canvas) === 'picture');
    if (!holdsPicture && !justDrawn) return;
    this.state = this.#isVeiled ? 'veiled' : 'fleeting';
    if (!this.#isVeiled) this.#keep(canvas, this.clock.now());
    this.#painted();
  }

  secure(): void {
    if (!this.#lasts && canRead()) this.take();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
  }

  setVeiled(isVeiled: boolean): void {
    const isLifted = this.#isVeiled && !isVeiled;
    this.#isVeiled = isVeiled;
    if (!isLifted) return;
    const holdsPicture = this.state === 'veiled';
    if (holdsPicture) this.state = 'fleeting';
    this.take(holdsPicture);
    this.listener.pictureChanged();
  }

  dispose(): void {
    this.#listening.abort();
    this.#motion?.cancelRest();
  }

  #learnKind(): void {
    const kind = kindOf(this.canvas);
    if (kind) this.state = kind === 'keeps-picture' ? 'lasting' : 'fleeting';
    this.wantsVeil = kind === 'webgl' && hasQuirk('keepsVeiledPicture');
  }

  #picture(): Picture {
    const { canvas } = this;
    const image = (!this.#lasts && this.#copy?.context.canvas) || canvas;
    return {
      image,
      width: image.width,
      height: image.height,
      natural: { width: canvas.width, height: canvas.height },
      mediaId: canvas,
      moving: Boolean(this.#motion?.moving) || this.#paints?.state === 'thinned',
      mayBeMisread: !this.#lasts && !this.#copy,
    };
  }

  #keep(image: CanvasImageSource, seenAt: number): void {
    const { width, height } = this.canvas;
    this.#copy = { context: reset(this.#copy?.context ?? createContext2d(), this.canvas), seenAt };
    this.#copy.context.drawImage(image, 0, 0, width, height);
  }

  /** A blank there may be the page's own or the browser's mistake. The original is right in both cases. */
  #takeFromStream(): void {
    const frame = this.#paints?.frame;
    this.state = 'fleeting';
    if (!frame) return;
    if (glanceAt(frame, this.canvas) === 'picture') this.#keep(frame, -Infinity);
    else if (!this.#paints?.mayStartBlank) this.#copy = undefined;
    this.#isPainted = true;
  }

  /** The stream runs a few frames behind, so on screen a look has usually seen this paint already. */
  readonly #heard = (): void => {
    const seenLately = this.clock.now() - (this.#copy?.seenAt ?? -Infinity) < MOVING_MS;
    if (this.state === 'fleeting' && this.#visible && seenLately) return;
    if (this.state === 'fleeting') this.state = 'missed';
    this.#painted();
    if (this.#visible) this.listener.pictureChanged();
  };

  #painted(): void {
    this.#isPainted = true;
    this.#motion?.cancelRest();
    this.#motion = { moving: Boolean(this.#motion), cancelRest: this.clock.after(MOVING_MS, this.#rest) };
  }

  readonly #rest = (): void => {
    const frame = this.state === 'fleeting' && this.#paints?.frame;
    // No look can see a paint that leaves the canvas blank.
    if (frame && glanceAt(frame) !== 'picture') this.state = 'missed';
    this.#isPainted ||= this.#motion!.moving;
    this.#motion = undefined;
    this.listener.pictureChanged();
  };
}
