import type { Settings } from '../../../core/options/table.js';
import type { Box } from '../../../core/picture/geometry.js';
import type { Picture } from '../../../core/picture/picture.js';
import type { Clock } from '../../../dom/clock.js';
import { FieldSource } from './field-source.js';
import type { ImageSource } from './image.js';
import type { Demand, Source, SourceListener } from './source.js';

/** A generated field, or the picture that `field` names. */
export class BackdropSource implements Source {
  readonly #field: FieldSource;
  #file?: { url: string; source: ImageSource };
  #last?: { own: Picture; picture: Picture };
  #visible = false;

  /** @param FileSource is handed in, as the main script has it already */
  constructor(
    private readonly child: HTMLCanvasElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
    private readonly FileSource: typeof ImageSource,
  ) {
    this.#field = new FieldSource(child, listener, clock);
  }

  get inspectFile(): Source['inspectFile'] {
    return this.#file?.source.inspectFile;
  }

  current(demand?: Demand, settings?: Settings, box?: Box): Picture | 'loading' | 'empty' {
    if (settings) this.#open(settings.field.name === 'url' ? settings.field.url : undefined);
    if (!this.#file) return this.#field.current(demand, settings, box);
    const own = this.#file.source.current(demand, settings);
    if (typeof own === 'string') return own;
    if (own !== this.#last?.own) this.#last = { own, picture: { ...own, isApart: true } };
    return this.#last.picture;
  }

  take(): void {
    this.#file?.source.take();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    for (const source of [this.#field, this.#file?.source]) source?.setVisible(visible);
  }

  dispose(): void {
    this.#field.dispose();
    this.#open(undefined);
  }

  #open(url: string | undefined): void {
    if (url === this.#file?.url) return;
    this.#file?.source.dispose();
    this.#file = this.#last = undefined;
    if (!url) return;
    const image = Object.assign(this.child.ownerDocument.createElement('img'), { src: url });
    this.#file = { url, source: new this.FileSource(image, this.listener, this.clock) };
    this.#file.source.setVisible(this.#visible);
  }
}
