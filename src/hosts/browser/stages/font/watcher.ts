import type { Tools } from '../../../../core/stages/stage.js';
import type { Task } from '../../../../core/util/task.js';
import { listen } from '../../../../dom/events.js';
import type { Place } from '../place.js';

/** `whenRendered()` waits no longer for a web font than a browser keeps text invisible. */
const PATIENCE_MS = 3000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement): string => `${offsetWidth} ${offsetHeight}`;

/** Has the element's font fetched, which no text on the page may need, and notices when it changes. */
export class FontWatcher {
  readonly #sample: HTMLElement;
  /** Read as the text is set, since a font may arrive before the observer's first report. */
  #size?: string;
  #version = 0;
  #loading?: { key: string; task: Task<unknown> };

  constructor(private readonly tools: Tools<Place>) {
    const { signal } = tools;
    const { host } = tools.place;
    const document = host.ownerDocument;
    const changed = (): void => {
      this.#version++;
      tools.askAgain();
    };
    listen(document.fonts, 'loadingdone', changed, signal);

    // A font that a script adds once it has loaded raises no event, but text in it changes its size.
    const box = Object.assign(document.createElement('div'), { ariaHidden: 'true' });
    box.style.cssText = 'position:absolute;width:0;height:0;contain:strict;visibility:hidden';
    const sample = (this.#sample = box.appendChild(document.createElement('div')));
    sample.style.cssText = 'float:left;white-space:pre;font-size:200px;line-height:normal';
    host.shadowRoot!.append(box);
    const observer = new document.defaultView!.ResizeObserver(() => {
      const last = this.#size;
      this.#size = sizeOf(sample);
      if (this.#size !== last) changed();
    });
    // Observers that begin within the frame's own delivery would raise a loop error on the page.
    void pause(0).then(() => signal.aborted || observer.observe(sample));
    signal.addEventListener('abort', () => {
      observer.disconnect();
      box.remove();
    });
  }

  /** The version changes whenever the text may look different. */
  follow(font: string, text: string): { version: number; isLoading: boolean } {
    const { tools } = this;
    const { fonts } = tools.place.host.ownerDocument;
    const key = font + text;
    if (this.#loading?.key !== key) {
      this.#sample.textContent = text;
      this.#size = sizeOf(this.#sample);
      const load = async (): Promise<void> => {
        // A font that fails leaves the next in its list, as for any text.
        await Promise.race([fonts.load(font, text).catch(() => {}), pause(PATIENCE_MS)]);
        this.#version++;
      };
      this.#loading = { key, task: tools.start(() => (fonts.check(font, text) ? undefined : load())) };
    }
    return { version: this.#version, isLoading: this.#loading.task.status === 'pending' };
  }
}
