import type { Drawable } from '../../../dom/drawable.js';
import { Cloak } from '../page/cloak.js';
import type { Parts, SetState } from '../page/parts.js';
import { Placement } from '../page/placement.js';
import { Watch, type PageListener } from '../page/watch.js';
import type { Runtime } from '../runtime/runtime.js';
import type { CreateSource, Source, SourceListener } from '../sources/source.js';
import { Painter } from './painter.js';

/** All that lives as long as one child is in place. */
export class Attachment {
  readonly source: Source;
  readonly watch: Watch;
  readonly placement: Placement;
  readonly painter: Painter;
  readonly cloak: Cloak;

  constructor(
    runtime: Runtime,
    host: HTMLElement,
    readonly child: Drawable,
    parts: Parts,
    setState: SetState,
    createSource: CreateSource,
    listener: SourceListener & PageListener,
  ) {
    const wake = (): void => listener.pictureChanged();
    this.source = createSource(child as never, listener, runtime.clockFor(child.ownerDocument));
    this.watch = new Watch(runtime, host, child, listener);
    this.placement = new Placement(runtime, host, parts, this.watch, wake);
    this.painter = new Painter(runtime, host, child, this.source, parts.output, wake, () =>
      listener.arrived(),
    );
    this.cloak = new Cloak(child, setState);
  }

  dispose(): void {
    for (const part of [this.painter, this.watch, this.source, this.placement, this.cloak]) part.dispose();
  }
}
