// The one model of a look that every story edits: its steps, its address, and what went wrong with it.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RetroElement } from '../../src/components/retro-element.js';
import { cancelWriting, outer, readAddress, writeAddress } from './address.js';
import type { Change } from './change.js';
import { History } from './history.js';
import type { Link, OpenedLink } from './link.js';
import { entriesOf, mistakeIn, withPreset, type Look } from './look.js';
import { hasUnsentText } from './text-field.js';

export interface Notice {
  text: string;
  /** It is about the last step, which the visitor may want back. */
  offersUndo?: boolean;
}

/** What was typed and is not valid, and so is no part of the work. */
export type Refused = Look & { width?: string; size?: string };

interface Links<Work> {
  toLink(work: Work): Link;
  fromLink(link: Link, present: Work): Work;
}

type Drawing = Pick<RetroElement, 'whenRendered' | 'isConnected'>;

/** `Work` is all that undo brings back. */
export class Editor<Work extends { look: Look }> implements ReactiveController {
  refused: Refused = {};
  #history: History<Work>;
  /** The work is the visitor's, and no longer a story's opening. */
  #isChosen = false;
  #hasOpened = false;
  #notice?: Notice;
  /** Why the element shows its original. */
  #failure?: { text: string; isDismissed?: boolean };
  #listening?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost,
    first: Work,
    private readonly links: Links<Work>,
  ) {
    this.#history = new History(first);
    host.addController(this);
  }

  get work(): Work {
    return this.#history.present;
  }

  get look(): Look {
    return this.work.look;
  }

  get isChosen(): boolean {
    return this.#isChosen;
  }

  get notice(): Notice | undefined {
    return this.#notice ?? (this.#failure?.isDismissed ? undefined : this.#failure);
  }

  can(way: 'undo' | 'redo'): boolean {
    return way === 'undo' ? this.#history.canUndo : this.#history.canRedo;
  }

  /** Starts from this work, or the first time from the address. */
  open(work: Work, beforeArgs: Look): void {
    const link = this.#hasOpened ? undefined : readAddress(beforeArgs);
    this.#hasOpened = true;
    this.#isChosen = Boolean(link);
    this.#history = new History(link ? this.links.fromLink(link, work) : work);
    this.#changed();
    this.#tellOfLink(link);
  }

  /** @param continues a drag is under way, and its changes are one step */
  set(change: Partial<Work>, continues?: boolean): void {
    this.#isChosen = true;
    this.#history.set({ ...this.work, ...change }, continues);
    this.#changed();
  }

  readonly change: Change = (change, continues) => {
    if (entriesOf(change).some(([name, value]) => mistakeIn(name, value))) return this.refuse(change);
    const look = change.preset ? withPreset(this.look, change.preset) : { ...this.look, ...change };
    this.set({ look } as Partial<Work>, continues);
  };

  readonly refuse = (typed: Refused): void => {
    this.refused = typed;
    this.host.requestUpdate();
  };

  step(way: 'undo' | 'redo'): void {
    // A refused text is the last thing that was done.
    if (way === 'redo' || !Object.keys(this.refused).length) this.#history[way]();
    this.#changed();
  }

  /** Shows a message until the next change. */
  tell(notice: Notice): void {
    this.#notice = notice;
    this.host.requestUpdate();
  }

  dismiss(): void {
    if (this.#notice) this.#notice = undefined;
    else if (this.#failure) this.#failure.isDismissed = true;
    this.host.requestUpdate();
  }

  /** Resolves to whether the element has drawn. If it cannot, its own message shows for as long as that lasts. */
  async follow(element: Drawing): Promise<boolean> {
    const text = await element.whenRendered().then(
      () => undefined,
      ({ message }: Error) => message,
    );
    if (!element.isConnected) return false;
    if (text !== this.#failure?.text) {
      this.#failure = text ? { text } : undefined;
      this.host.requestUpdate();
    }
    return !text;
  }

  hostConnected(): void {
    const options = (this.#listening = new AbortController());
    addEventListener('keydown', (event) => this.#onKey(event), options);
    outer.addEventListener('hashchange', () => this.#followLink(), options);
    // Storybook takes the look out of its address when it changes story.
    if (this.#isChosen) writeAddress(this.links.toLink(this.work));
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    cancelWriting();
  }

  #changed(): void {
    this.#notice = undefined;
    this.refused = {};
    if (this.#isChosen) writeAddress(this.links.toLink(this.work));
    this.host.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || hasUnsentText(event.target)) return;
    event.preventDefault();
    this.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  #followLink(): void {
    const link = readAddress();
    if (link) this.set(this.links.fromLink(link, this.work));
    this.#tellOfLink(link);
  }

  #tellOfLink(link?: OpenedLink): void {
    const texts = [
      ...(link?.leftOut ?? []).map(
        (key) => `The link's ${key} is left out, as it is not valid or names a file.`,
      ),
      ...entriesOf(link?.look ?? {}).flatMap(([name, value]) => mistakeIn(name, value) ?? []),
    ];
    if (texts.length) this.tell({ text: texts.join(' ') });
  }
}
