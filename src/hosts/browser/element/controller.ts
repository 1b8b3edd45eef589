import { RetroError } from '../../../core/errors.js';
import { registry } from '../../../core/options/registry.js';
import type { Resolved, Stated } from '../../../core/options/resolve.js';
import type { OptionName, Settings } from '../../../core/options/table.js';
import type { Size } from '../../../core/util/size.js';
import type { Clock } from '../../../dom/clock.js';
import { Children } from '../page/children.js';
import { registerCssProperties } from '../page/css-properties.js';
import { OptionReader, type OptionHost } from '../page/option-reader.js';
import type { Parts, SetState } from '../page/parts.js';
import type { Draw } from '../runtime/draw.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Client, Steps } from '../runtime/scheduler.js';
import { bakedSourceOf } from '../sources/on-demand.js';
import type { CreateSource } from '../sources/source.js';
import { Attachment } from './attachment.js';
import { Reporter } from './reporter.js';

/** What tells the elements apart. */
export interface Medium {
  tag: string;
  childTag: string;
  optionNames: readonly OptionName[];
  defaults: Stated['defaults'];
  createSource: CreateSource;
  /** Whether the element says that its child has the look already. */
  isBaked?(host: HTMLElement): boolean;
  /** For a child that is no picture by itself. It is given the settings while they cannot be drawn. */
  standIn?(host: HTMLElement, parts: Parts, failed: Settings | undefined): void;
}

/** `leaving` lasts until the end of the script that removed it, as a move should keep the picture. */
type Life = 'off-page' | 'on-page' | 'leaving';

/** How much has been read since the page last changed. Off screen, the child's styles wait. */
type Reading = 'nothing' | 'options' | 'all';

/** Joins one element's options, child and output, and takes them through each frame of the scheduler. */
export class Controller implements Client {
  attached?: Attachment;
  /** While there are any, it draws even off screen. Each is called after every frame. */
  readonly #consumers = new Set<() => void>();
  readonly #options: OptionReader;
  readonly #reporter: Reporter;
  readonly #children: Children;
  #life: Life = 'off-page';
  #read: Reading = 'nothing';
  #resolved?: Resolved;
  /** The very latest picture was asked for since the last frame. */
  #asked = false;
  #isRefreshing = false;
  #areCellsRead = false;

  constructor(
    readonly runtime: Runtime,
    readonly host: OptionHost,
    private readonly parts: Parts,
    readonly medium: Medium,
    private readonly setState: SetState,
  ) {
    this.#options = new OptionReader(host, parts.probe, medium, this.restyle);
    this.#reporter = new Reporter(host, setState);
    this.#children = new Children(host, parts.slot, medium.childTag, () => this.#findChild());
  }

  get clock(): Clock {
    return this.runtime.clockFor(this.host.ownerDocument);
  }

  get demanded(): boolean {
    return this.#asked || this.#reporter.hasWaiters;
  }

  /** Up to date now, for a scene that is drawn before the element's own turn in the frame. */
  get settings(): Settings | undefined {
    if (this.#life === 'on-page' && this.#read === 'nothing') this.#readOptions();
    return this.#resolved?.settings;
  }

  get #turnedBaked(): boolean {
    return Boolean(this.attached && !this.attached.source.mayBeBaked && this.medium.isBaked?.(this.host));
  }

  get #visible(): boolean {
    return Boolean(this.attached?.watch.visible);
  }

  /** Has options and styles read again. Nothing is drawn unless they changed. */
  readonly restyle = (): void => {
    this.#read = 'nothing';
    this.#wake();
  };

  connect(): void {
    this.#life = 'on-page';
    const { ownerDocument } = this.host;
    registerCssProperties(ownerDocument);
    registry().listeners.add(this.restyle);
    // A missing child is no error until then.
    if (ownerDocument.readyState === 'loading')
      ownerDocument.addEventListener('DOMContentLoaded', this.restyle, { once: true });
    this.#findChild();
  }

  disconnect(): void {
    this.#life = 'leaving';
    queueMicrotask(() => {
      if (this.#life !== 'leaving') return;
      this.#life = 'off-page';
      registry().listeners.delete(this.restyle);
      this.#children.stop();
      this.detach();
      this.runtime.scheduler.forget(this);
      this.settle();
      this.#reporter.abandon();
      this.#asked = false;
    });
  }

  /** Lets go of the child, which then shows as it was. */
  detach(): void {
    this.attached?.dispose();
    this.attached = undefined;
  }

  /** @param toRead the cells will be read */
  whenRendered(toRead = false): Promise<void> {
    this.#areCellsRead ||= toRead;
    // Only for the first to wait, or a caller in every frame would keep all waiting for ever.
    if (!this.#reporter.hasWaiters) this.attached?.painter.output.startAttempt();
    this.attached?.source.secure?.();
    const rendered = this.#reporter.wait();
    this.#ask();
    return rendered;
  }

  refresh(): void {
    if (this.#life !== 'on-page') return;
    this.#findChild();
    this.attached?.source.take();
    this.#ask();
    this.#isRefreshing = true;
    this.runtime.scheduler.flush([this]);
    this.#isRefreshing = false;
  }

  /** Has it drawn even off screen, until the returned function is called. */
  keepAwake(afterFrame = (): void => {}): () => void {
    const changed = (): void => {
      this.attached?.watch.setKeptAwake(this.#consumers.size > 0);
      this.restyle();
    };
    this.#consumers.add(afterFrame);
    changed();
    return () => {
      this.#consumers.delete(afterFrame);
      changed();
    };
  }

  takeTurn(): void {
    this.attached?.source.take();
  }

  *inspect(): Steps {
    if (this.#read === 'nothing' && (this.#children.areSeveral || this.#turnedBaked)) this.#chooseChild();
    const { attached } = this;
    if (attached) yield* attached.cloak.takeOver();
    attached?.watch.rouse();
    if (this.#read === 'all') this.isOutdated();
    // Media that has loaded gives the child its size, and nobody who waits should be answered from the one before.
    const mayHaveGrown = !this.#visible || !attached?.placement.box;
    if (this.#read === 'all' && this.demanded && mayHaveGrown) this.#read = 'options';
    const needsStyles = attached && (this.#visible || this.demanded || attached.placement.mode === 'overlay');
    if (this.#read === 'all' || (this.#read === 'options' && !needsStyles && !this.demanded)) return;
    this.#reporter.markInspected();
    const keepsChanging = this.#readOptions();
    if (needsStyles) this.#read = 'all';
    if (keepsChanging) this.restyle();
    if (needsStyles) yield* attached.placement.read();
  }

  prepare(spareUntil: number): Draw | undefined {
    const demand = this.#asked ? 'asked' : this.demanded ? 'waiting' : undefined;
    this.#asked = false;
    if (!this.attached || !this.#resolved) return undefined;
    const { painter, placement, watch } = this.attached;
    const isUrgent = this.#isRefreshing || watch.printing;
    const { settings, errors } = this.#resolved;
    const limit = errors.find(({ code }) => code === 'limit');
    if (limit) throw limit;
    return painter.prepare({
      settings,
      box: placement.box,
      visible: this.#visible,
      demand,
      isUrgent,
      spareUntil,
    });
  }

  *place(): Steps {
    if (!this.attached) return;
    const { cloak, painter, placement, source, watch } = this.attached;
    if (painter.drawn || painter.failure) cloak.lift();
    this.medium.standIn?.(this.host, this.parts, painter.failure && this.#resolved?.settings);
    const { picture, settings } = painter.drawn?.subject ?? {};
    const showsResult = picture && !picture.mayBeMisread && !source.detached && !placement.isFullscreenAlone;
    const veiled = Boolean(source.wantsVeil);
    yield* placement.place({
      result: showsResult ? painter.output.result : undefined,
      isLive: Boolean((picture?.moving && this.#visible) || source.needsOverlay),
      keepsOverlay: settings?.overlay === 'always',
      veiled,
      cloaked: cloak.holds,
    });
    source.setVeiled?.(veiled && placement.mode === 'overlay');
    if (source.placed?.(painter.drawn?.plan, placement.mode !== 'original') === false)
      painter.complete = false;
    const isSettled =
      source.isStill && placement.mode === 'background' && painter.isUpToDate && this.#read === 'all';
    if (isSettled) watch.sleep();
    if (placement.isFollowing) this.runtime.scheduler.follow(this);
  }

  settle(): void {
    const painter = this.attached?.painter;
    for (const consumer of this.#consumers) consumer();
    this.#reporter.report({
      ready: Boolean(painter?.drawn && !painter.drawn.subject.picture.mayBeMisread),
      baked: Boolean(painter?.drawn?.subject.picture.baked),
      complete: Boolean(painter?.complete),
      mediaId: painter?.drawn?.plan.picture.mediaId,
      grid: painter?.grid ?? this.#reporter.grid,
      failure: painter ? painter.failure : this.#missingChild(),
      badOptions: this.#resolved?.errors.filter(({ code }) => code === 'option') ?? [],
    });
  }

  isOutdated(): boolean {
    if (this.attached?.placement.isOutdated) this.#read = 'nothing';
    return this.#read === 'nothing';
  }

  fail(error: unknown): void {
    this.#read = 'nothing';
    this.attached?.painter.fail(error);
  }

  /** Says whether they, or the child's styles, will have to be read again in the next frame. */
  #readOptions(): boolean {
    const animated = this.#visible ? this.attached!.watch.animated : undefined;
    const last = this.#resolved;
    this.#resolved = this.#options.read(animated === 'options');
    this.#read = 'options';
    // A script that sets an option in every frame asks too late for that frame, so expect it to go on.
    return Boolean(animated || (last && last !== this.#resolved));
  }

  #wake(): void {
    if (this.#life === 'on-page') this.runtime.scheduler.wake(this);
  }

  #ask(): void {
    this.#asked = true;
    this.restyle();
  }

  *#checkStyles(): Steps {
    if (this.#children.areSeveral || (yield* this.attached!.placement.mayBeRestyled())) this.restyle();
  }

  #differsFrom({ width, height }: Size): boolean {
    const box = this.attached?.placement.box;
    return !box || Math.abs(box.width - width) + Math.abs(box.height - height) > 0.01;
  }

  /** An empty element is normal while a page loads or a framework decides, unless someone awaits its picture. */
  #missingChild(): RetroError | undefined {
    const { host, parts, medium } = this;
    const occupied = parts.slot.assignedElements({ flatten: true }).length > 0 || host.hasAttribute('src');
    if (
      this.#life !== 'on-page' ||
      host.ownerDocument.readyState === 'loading' ||
      !(occupied || this.demanded)
    )
      return undefined;
    return new RetroError(
      'media',
      `<${host.localName}> has nothing to draw. Put one <${medium.childTag}> inside it.`,
    );
  }

  #findChild(): void {
    if (this.#life !== 'on-page') return;
    this.#children.find();
    this.restyle();
    this.#chooseChild();
  }

  #chooseChild(): void {
    const child = this.#children.choose(this.attached?.source.wantsVeil ? this.attached.child : undefined);
    if (child === this.attached?.child && !this.#turnedBaked) return this.attached?.watch.followAncestors();
    this.detach();
    this.#reporter.forgetMedia();
    if (!child) return;
    const { host, medium } = this;

    this.attached = new Attachment(
      this.runtime,
      host,
      child,
      this.parts,
      this.setState,
      medium.isBaked?.(host) ? bakedSourceOf(host, medium.createSource) : medium.createSource,
      {
        pictureChanged: () => this.#wake(),
        frameArrived: () => this.runtime.scheduler.queueForTurn(this),
        restyled: this.restyle,
        areCellsRead: () => this.#areCellsRead,
        checkStyles: () => this.#checkStyles(),
        differsFrom: (size) => this.#differsFrom(size),
        // A WebGL canvas can be read only within a frame.
        arrived: () =>
          child.localName === 'canvas' ? this.#wake() : this.runtime.scheduler.wakeBetweenFrames(this),
        printing: () => this.#ask(),
        visibilityChanged: () => {
          this.attached!.source.setVisible?.(this.#visible);
          this.#wake();
        },
      },
    );
    if (this.#consumers.size) this.attached.watch.setKeptAwake(true);
  }
}
