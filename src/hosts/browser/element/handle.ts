import type { Hex } from '../../../core/color/hex.js';
import { RetroError } from '../../../core/errors.js';
import type { Settings } from '../../../core/options/table.js';
import type { Geometry } from '../../../core/picture/geometry.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import type { Drawable } from '../../../dom/drawable.js';
import { checkCanRead } from '../../../dom/read-back.js';
import { drawAll, type Draw } from '../runtime/draw.js';
import { Output } from '../runtime/output.js';
import type { Controller } from './controller.js';
import { LiveStream } from './live-stream.js';
import type { Drawn, Painter } from './painter.js';

/** What an element's members, the exports and 3D scenes take from it. */
export class Handle {
  #stream?: LiveStream;

  constructor(readonly controller: Controller) {}

  get child(): Drawable | undefined {
    return this.controller.attached?.child;
  }

  get settings(): Settings | undefined {
    return this.controller.settings;
  }

  get geometry(): Geometry | undefined {
    return this.controller.attached?.painter.drawn?.plan.geometry;
  }

  get colors(): Hex[] {
    return [...(this.controller.attached?.painter.drawn?.plan.colors ?? [])];
  }

  /** Call when rendered. */
  readGrid(): Bitmap | Promise<Bitmap> {
    checkCanRead();
    return this.#drawnPainter().readGrid();
  }

  /** Call when rendered. */
  get drawn(): Drawn {
    return this.#drawnPainter().drawn!;
  }

  /** An output that is not on the page, on the same contexts. */
  createOutput(askAgain: () => void): Output {
    const { runtime, host } = this.controller;
    return new Output(runtime, document.createElement('div'), { host, child: this.child ?? host }, askAgain);
  }

  drawNow(draw: Draw): void {
    drawAll([draw], this.controller.runtime.clock);
  }

  takePicture(justDrawn: boolean): Picture | undefined {
    const source = this.controller.attached?.source;
    source?.take(justDrawn);
    const picture = source?.current('asked');
    return typeof picture === 'object' ? picture : undefined;
  }

  captureStream(fps?: number): MediaStream {
    // A browser that falsifies reads does so to a canvas's stream too.
    checkCanRead();
    const { controller } = this;
    const follow = (): void => this.#stream?.follow(controller.attached?.painter);
    if (!this.#stream) {
      const release = controller.keepAwake(follow);
      this.#stream = new LiveStream(() => {
        this.#stream = undefined;
        release();
      });
    }
    follow();
    return this.#stream.open(fps);
  }

  #drawnPainter(): Painter {
    const { attached, medium } = this.controller;
    if (attached?.painter.drawn?.subject.picture.filtered)
      throw new RetroError('media', 'The browser draws this look itself, so its pixels cannot be read.');
    if (attached?.painter.drawn && attached.placement.box) return attached.painter;
    throw new RetroError(
      'media',
      `The <${medium.childTag}> has no size, so there is no grid. Show it first.`,
    );
  }
}
