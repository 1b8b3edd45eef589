// What the visitor brings: files, colours and the camera, by any way in.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Hex } from '../../src/core/color/hex.js';
import { outer } from '../look/address.js';
import type { Editor } from '../look/editor.js';
import { isTextField } from '../look/text-field.js';
import { openCamera } from './media.js';
import { openFile, type Opened } from './open-file.js';
import { colorsIn } from './pasted-colors.js';
import { panelOf, settingsOf, type Work } from './work.js';

export const MOST_INKS = 4;

export class Intake implements ReactiveController {
  #listening?: AbortController;

  constructor(
    host: ReactiveControllerHost,
    private readonly editor: Editor<Work>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const options = (this.#listening = new AbortController());
    // A picture of our own that is dragged would come back as a file.
    addEventListener(
      'dragstart',
      (event) => event.target instanceof Image && event.preventDefault(),
      options,
    );
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => this.#take(event, event.dataTransfer), options);
    addEventListener('paste', (event) => this.#take(event, event.clipboardData), options);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Inks take the palette's place, so colours go to them while there are any and the colours fit. */
  readonly setColors = (colors: readonly Hex[], continues?: boolean): void => {
    const list = colors.join(' ');
    const hasInks = settingsOf(this.editor.work).inks.length > 0;
    const fitsInks = hasInks && colors.length <= MOST_INKS;
    this.editor.change(
      fitsInks ? { inks: list } : { palette: list, ...(hasInks && { inks: 'none' }) },
      continues,
    );
  };

  /** Returns whether the text was taken. */
  readonly paste = (text: string): boolean => {
    const link = /^https?:\S*(#look=\S*)$/.exec(text.trim())?.[1];
    if (link) return Boolean((outer.location.hash = link));
    try {
      const warning = this.#use(colorsIn(text));
      if (warning) this.editor.tell({ text: warning, offersUndo: true });
      return true;
    } catch (error) {
      this.editor.tell({ text: (error as Error).message });
      return false;
    }
  };

  readonly openFiles = (files: File[]): Promise<void> =>
    this.#open(files.map((file) => [file.name, () => openFile(file)]));

  readonly openCamera = (): Promise<void> =>
    this.#open([['The camera', () => openCamera().then((media) => ({ media }))]]);

  #take(event: Event, data: DataTransfer | null): void {
    if (!data || (!data.files.length && isTextField(event.target))) return;
    event.preventDefault();
    const text = data.getData('text/plain').trim();
    if (data.files.length) void this.openFiles([...data.files]);
    else if (text) this.paste(text);
  }

  /** One message tells of them all, as each that opens would clear the message of the last. */
  async #open(things: [name: string, open: () => Promise<Opened>][]): Promise<void> {
    const texts: string[] = [];
    const used = { media: [] as string[], colors: [] as string[] };
    for (const [name, open] of things) {
      try {
        const opened = await open();
        texts.push(this.#use(opened) ?? '');
        used['media' in opened ? 'media' : 'colors'].push(name);
      } catch (error) {
        texts.push(`${name} cannot be used: ${(error as Error).message}`);
      }
    }
    for (const names of Object.values(used))
      if (names.length > 1) texts.push(`Of ${names.length} such files, only ${names.at(-1)} is in use.`);
    const text = texts.join(' ').trim();
    if (text) this.editor.tell({ text, offersUndo: used.media.length + used.colors.length > 0 });
  }

  /** Returns what the visitor should know of it. */
  #use(opened: Opened): string | undefined {
    if ('media' in opened) this.editor.set({ media: opened.media });
    else this.setColors(opened.colors);
    const isUnseen = 'colors' in opened && panelOf(this.editor.work);
    return (
      opened.warning ?? (isUnseen ? 'A panel has its own inks. These colours show on a web page.' : undefined)
    );
  }
}
