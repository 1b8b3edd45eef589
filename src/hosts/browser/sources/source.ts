import type { Settings } from '../../../core/options/table.js';
import type { Box } from '../../../core/picture/geometry.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Clock } from '../../../dom/clock.js';
import type { ImageFile } from './image-file.js';

/** Someone has just `asked` for the very latest picture, or is still `waiting` for that one to be drawn. */
export type Demand = 'asked' | 'waiting' | undefined;

/** The child as a supply of pictures. */
export interface Source {
  /** `loading` keeps the last output on show; `empty` shows the child. Throws a `RetroError` if the media failed. */
  current(demand?: Demand, settings?: Settings, box?: Box): Picture | 'loading' | 'empty';
  /** Takes the child's picture at this instant, for the next `current()`. */
  take(justDrawn?: boolean): void;
  /** Someone has asked for the picture, which may be gone by the next frame. */
  secure?(): void;
  /** Off screen, a source does only what it must to have the right picture later. */
  setVisible?(visible: boolean): void;
  /** For a picture that has been drawn. */
  inspectFile?(): Promise<ImageFile>;
  /** The look's stages may never be needed, so they are not fetched ahead. */
  readonly mayBeBaked?: boolean;
  /** The browser may draw the look itself, so no code is fetched ahead. */
  readonly mayBeFiltered?: boolean;
  /**
   * Is told after each frame what was planned, and whether a result is on show.
   * Returns false while it has not yet put all of that on show itself.
   */
  placed?(plan: Plan | undefined, showsResult: boolean): boolean;
  /** It will never move, so it need not know when it is visible. */
  readonly isStill?: boolean;
  /** The child must not be given a background. */
  readonly needsOverlay?: boolean;
  /** The child should be hidden with `opacity: 0`, not only have its picture moved away. */
  readonly wantsVeil?: boolean;
  setVeiled?(veiled: boolean): void;
  /** The browser shows the child somewhere that the output cannot follow. */
  readonly detached?: boolean;
  dispose(): void;
}

export interface SourceListener {
  pictureChanged(): void;
  /** A video has a new frame, which can wait. It is taken when its turn comes. */
  frameArrived(): void;
  /** The child's size, `wantsVeil` or `detached` may have changed. */
  restyled(): void;
  /** The page has asked for the cells, which a baked file of marks does not have. */
  areCellsRead(): boolean;
}

export type CreateSource<Child = never> = (child: Child, listener: SourceListener, clock: Clock) => Source;
