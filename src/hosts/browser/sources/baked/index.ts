import { fitOf } from '../../../../core/baked/fit.js';
import { hasLook, hasMarks, showsOriginal } from '../../../../core/baked/look.js';
import type { RetroError } from '../../../../core/errors.js';
import type { Settings } from '../../../../core/options/table.js';
import type { Box } from '../../../../core/picture/geometry.js';
import type { Picture } from '../../../../core/picture/picture.js';
import type { Clock } from '../../../../dom/clock.js';
import { imageOf, isImage } from '../../../../dom/drawable.js';
import type { ImageFile } from '../image-file.js';
import type { Demand, Source, SourceListener } from '../source.js';
import { BakedFiles } from './files.js';
import { BakedMarkup, type BakedHost, type Bake } from './markup.js';
import { Original } from './original.js';
import { mayFade, whenPointerNears } from './pointer.js';

type Supply = ReturnType<Source['current']>;

/** All that lasts while the child shows one original, baked. */
interface Showing {
  bake: Bake;
  files: BakedFiles;
  original: Original;
  /** The original has taken over. It keeps the picture, so that cells do not change at the end of every hover. */
  isLive?: boolean;
}

/** Gives the baked cells for as long as they are what would be drawn, and then the original. The child is never drawn from. */
export class BakedSource implements Source {
  readonly #markup: BakedMarkup;
  readonly #listening = new AbortController();
  #showing?: Showing;
  #visible = false;
  #settings?: Settings;
  #isPointerNear = false;

  /** @param own the child's own source, for a video's frames, and for a picture that is not baked after all */
  constructor(
    host: BakedHost,
    private readonly child: HTMLImageElement | HTMLVideoElement,
    private readonly own: Source,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {
    const { signal } = this.#listening;
    this.#markup = new BakedMarkup(host, child, signal);
    const wantsOriginal = (): boolean => !this.#isPointerNear && mayFade(host, this.#settings);
    const onNear = (): void => {
      if (!this.#showing || !wantsOriginal()) return;
      this.#isPointerNear = true;
      this.#showing.original.fetch();
      listener.pictureChanged();
    };
    whenPointerNears(child, onNear, signal);
  }

  get isStill(): boolean | undefined {
    return this.#showing ? 'naturalWidth' in this.child : this.own.isStill;
  }

  get detached(): boolean | undefined {
    return this.own.detached;
  }

  get inspectFile(): (() => Promise<ImageFile>) | undefined {
    return this.#showing && this.isStill ? () => Promise.resolve({}) : this.own.inspectFile?.bind(this.own);
  }

  current(demand?: Demand, settings = this.#settings, box?: Box): Supply {
    const { child } = this;
    this.#settings = settings;
    const own = (): Supply => this.own.current(demand, settings, box);
    const shown = 'naturalWidth' in child ? (child.complete ? child : 'loading') : posterIn(own());
    if (shown === 'loading') return shown;
    const showing = this.#follow(shown);
    if (!showing || !settings) return own();

    const isWanted = this.#visible || Boolean(demand);
    const { files, original } = showing;
    if (!showing.isLive) {
      if (!isWanted) return files.last ?? 'loading';
      const kept = this.#keep(showing, settings, box);
      if (kept) return kept;
    }
    try {
      const picture = original.current(demand);
      showing.isLive ||= Boolean(picture);
      return picture ?? files.standIn(box) ?? 'loading';
    } catch (error) {
      const standIn = files.standIn(box, error as RetroError);
      if (standIn) return standIn;
      throw error;
    }
  }

  take(justDrawn?: boolean): void {
    this.own.take(justDrawn);
  }

  setVisible(visible: boolean): void {
    this.own.setVisible?.((this.#visible = visible));
  }

  dispose(): void {
    this.#listening.abort();
    this.#showing?.original.dispose();
    this.own.dispose();
  }

  /** Nothing unless the picture on show is a baked one. */
  #follow(shown: HTMLImageElement | undefined): Showing | undefined {
    const bake = shown && this.#markup.bakeOf(shown);
    if (bake === this.#showing?.bake) return this.#showing;
    this.#showing?.original.dispose();
    return (this.#showing = bake && {
      bake,
      files: new BakedFiles(bake, () => this.#listening.signal.aborted || this.listener.pictureChanged()),
      original: new Original(bake, this.listener, this.clock),
    });
  }

  /** Nothing where only the original will do. */
  #keep({ bake, files }: Showing, settings: Settings, box?: Box): Supply | undefined {
    const { look, colors, shown, natural } = bake;
    if (!shown.naturalWidth || !look || !hasLook(look.record, look.settings, colors, settings))
      return undefined;
    if (showsOriginal(settings) || (settings.lens && this.#isPointerNear)) return undefined;
    // Hidden, it has nothing to draw.
    if (!box) return files.asItIs(settings);

    const fits = bake.files.map((file) => fitOf(file, box, natural, settings));
    if (bake.hasCells && !hasMarks(settings)) return files.best(fits, settings, box);

    // The browser shows this file itself, so nothing can be added to it or read from it.
    const { presence, feather, lens, screenCurve } = settings;
    const isReshaped = Math.abs((box.width * natural.height) / (box.height * natural.width) - 1) > 0.02;
    const needsMore =
      presence < 1 || feather.length || lens || (screenCurve && isReshaped) || this.listener.areCellsRead();
    return !needsMore && fits.some(({ file, suits }) => suits && files.isShown(file))
      ? files.asItIs(settings)
      : undefined;
  }
}

/** Nothing while a video shows a frame. */
const posterIn = (supply: Picture | string): HTMLImageElement | undefined =>
  typeof supply === 'object' && isImage(supply) ? (imageOf(supply) as HTMLImageElement) : undefined;
