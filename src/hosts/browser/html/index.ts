import type { Settings } from '../../../core/options/table.js';
import type { Box } from '../../../core/picture/geometry.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Plan } from '../../../core/stages/stage.js';
import { isEqual } from '../../../core/util/equal.js';
import type { Clock } from '../../../dom/clock.js';
import { listen } from '../../../dom/events.js';
import type { Demand, Source, SourceListener } from '../sources/source.js';
import { canDraw } from './canvas/drawable.js';
import { Easel } from './canvas/easel.js';
import { Filter } from './filter/index.js';
import { checkFilterSize } from './filter/region.js';
import { nearestLook, suitsFilter } from './nearest-look.js';

/** What may change the element's own styles, or what a canvas must draw of its children. */
const STIRS = 'load loadeddata pointerover focusin focusout toggle transitionend animationend';

/**
 * The children of `<retro-html>`. A filter draws every look that it can. For any other they are drawn into a canvas,
 * which is a picture like any other, and where that cannot be the filter gives the nearest.
 */
export class HtmlSource implements Source {
  readonly #host: HTMLElement;
  readonly #filter: Filter;
  readonly #listening = new AbortController();
  readonly #mutations: MutationObserver;
  readonly #wake = (): void => this.listener.pictureChanged();
  #easel?: Easel;
  /** In a canvas the children would not lie as they do in the element. */
  #wouldShift = false;
  #isPrinting = false;
  /** Something inside may change how the look is drawn. */
  #isWatchful = false;
  #isStirred = false;
  #look?: Settings;
  #blank?: Picture;

  constructor(
    private readonly child: HTMLCanvasElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {
    const host = (this.#host = (child.getRootNode() as ShadowRoot).host as HTMLElement);
    const view = host.ownerDocument.defaultView!;
    const { signal } = this.#listening;
    this.#filter = new Filter(host, this.#wake);
    this.#mutations = new MutationObserver(() => {
      this.#easel?.layOut();
      this.#stir();
    });
    listen(host, STIRS, ({ target }) => (this.#isWatchful || target === host) && this.#stir(), signal, true);
    listen(view.matchMedia('(forced-colors: active)'), 'change', () => listener.restyled(), signal);
    // A print is laid out where no script follows.
    const onPrint = ({ type }: Event): void => {
      this.#isPrinting = type === 'beforeprint';
      this.#putAwayEasel();
    };
    listen(view, 'beforeprint afterprint', onPrint, signal);
  }

  /** A caret blinks, so the picture never comes to rest. */
  get needsOverlay(): boolean {
    return Boolean(this.#easel) && Boolean(this.#host.querySelector(':focus:read-write'));
  }

  current(demand?: Demand, settings?: Settings, box?: Box): Picture | 'loading' | 'empty' {
    if (!settings || this.#isPrinting) return this.#easel?.picture ?? this.#blank ?? 'loading';
    if (!box) {
      this.#putAwayEasel();
      return 'empty';
    }
    const look = nearestLook(settings, box);
    const wantsCanvas = Easel.isSupported && (!suitsFilter(settings, look) || this.listener.areCellsRead());
    this.#watchInside(wantsCanvas);
    this.#wouldShift ||= Boolean(this.#easel?.isBesideFloat);
    // Looking through the children is too slow for every frame of a video.
    const isAsBefore = this.#easel?.picture?.moving && !this.#isStirred;
    this.#isStirred = false;
    if (wantsCanvas && !this.#wouldShift && (isAsBefore || canDraw(this.#host, box))) this.#setUpEasel();
    else this.#putAwayEasel();
    return this.#easel?.current(demand) ?? this.#blankFor(look, box);
  }

  placed(plan: Plan | undefined, showsResult: boolean): boolean {
    this.#easel?.cover(showsResult);
    if (!plan?.picture.filtered) {
      this.#filter.hide();
      return true;
    }
    return this.#filter.show({ ...plan, settings: { ...plan.settings, amount: this.#look!.amount } });
  }

  take(): void {
    this.#easel?.repaint();
  }

  dispose(): void {
    this.#listening.abort();
    this.#mutations.disconnect();
    this.#putAwayEasel();
    this.#filter.hide();
  }

  /** At `amount: 0` the renderer plans, and draws nothing. */
  #blankFor(look: Settings, { pixelRatio }: Box): Picture {
    checkFilterSize(this.#host, pixelRatio);
    if (isEqual(look, this.#look)) return this.#blank!;
    const size = { width: 1, height: 1 };
    this.#look = look;
    this.#blank = {
      ...size,
      natural: size,
      image: this.child,
      mediaId: this.#host,
      filtered: { ...look, amount: 0 },
    };
    return this.#blank;
  }

  #stir(): void {
    this.#isStirred = true;
    this.#wake();
  }

  #watchInside(isWatchful: boolean): void {
    if (isWatchful === this.#isWatchful) return;
    this.#isWatchful = isWatchful;
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    if (isWatchful) this.#mutations.observe(this.#host, everything);
    else this.#mutations.disconnect();
  }

  #setUpEasel(): void {
    if (this.#easel) return;
    this.#easel = new Easel(this.#host, this.#wake, this.clock);
    this.#wouldShift = this.#easel.hasShifted;
    if (this.#wouldShift) this.#putAwayEasel();
  }

  #putAwayEasel(): void {
    this.#easel?.dispose();
    this.#easel = undefined;
  }
}
