import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Grid, RetroError } from 'retro-media';
import type { Hex } from '../../src/core/color/hex.js';
import { MAX_COLORS } from '../../src/core/limits.js';
import type { Settings } from '../../src/core/options/table.js';
import { entriesOf, mistakeIn, resolveLook, type Look, type MediaKind } from '../look/look.js';
import { cancelWriting, outer, readAddress, writeAddress } from './address.js';
import type { Change, InputEvent } from './change.js';
import './copy.js';
import { fullPageLink, historyButtons, openButtons } from './header.js';
import { History } from './history.js';
import { input, LightElement } from './light-element.js';
import { fromAddress } from './link.js';
import { closeMedia, openCamera, openFile, SAMPLES, type Media } from './media.js';
import { pageControls, type Page } from './page-controls.js';
import { panel } from './panel.js';
import { colorsIn } from './pasted-colors.js';
import './playground.css';
import { presets } from './presets.js';
import './save.js';
import type { Save } from './save.js';
import './stage.js';
import type { Stage } from './stage.js';
import './swatches.js';

const MOST_INKS = 4;

const isTyping = ({ target }: Event): boolean => (target as Element).matches?.('textarea, input:not([type])');

/** Until then, undo is the field's own. */
function hasUnsentText(event: Event): boolean {
  const field = event.target as HTMLInputElement;
  return isTyping(event) && field.value !== (field.dataset.inEffect ?? '');
}

/** Where a designer finds a look and leaves with it. One serves all its stories, so nothing is lost between them. */
export class Playground extends LightElement {
  static override properties = {
    media: input,
    split: input,
    page: input,
    width: input,
    grid: input,
    frame: input,
    drawnColors: input,
    problem: input,
  };

  declare media: Media;
  /** The share of the picture that shows the original, for comparing. */
  declare split?: number;
  declare page: Page;
  declare width?: number;
  declare grid?: Grid;
  /** The frame on show, for the thumbnails. */
  declare frame?: string;
  /** The palette of the last picture, for one that the look does not list. */
  declare drawnColors?: Hex[];
  declare problem?: string;
  #looks = new History<Look>({});
  #refused: Look = {};
  #sample = SAMPLES.image;
  #own?: Media;
  #isChosen = false;
  #listening?: AbortController;

  constructor() {
    super();
    this.page = {};
  }

  get #look(): Look {
    return this.#looks.present;
  }

  get #settings(): Settings {
    return resolveLook(this.#look, this.media.kind).settings;
  }

  get #stage(): Stage {
    return this.querySelector('playground-stage')!;
  }

  /** Shows a story's sample and look, unless the visitor has their own. */
  open(kind: MediaKind, look: Look): this {
    const linked = this.hasUpdated ? undefined : readAddress(kind);
    if (linked || !this.#isChosen) this.#looks = new History(linked ?? look);
    this.#isChosen ||= Boolean(linked);
    if (!this.media || this.media !== this.#own) this.media = SAMPLES[kind];
    this.#sample = SAMPLES[kind];
    this.#changed();
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const options = (this.#listening = new AbortController());
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => this.#take(event, event.dataTransfer), options);
    addEventListener('paste', (event) => this.#take(event, event.clipboardData), options);
    addEventListener('keydown', (event) => this.#onKey(event), options);
    outer.addEventListener('hashchange', () => this.#followLink(), options);
    // Storybook takes the look out of its address when it changes story.
    this.#changed();
    // A video that has left the page is paused.
    void this.querySelector('video')
      ?.play()
      .catch(() => {});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    cancelWriting();
    // A camera must not stay on where nobody sees it.
    if (this.#own?.stream) this.#show(this.#sample);
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('drawnColors') || changed.size > 1) void this.#readColors();
  }

  async #readColors(): Promise<void> {
    await this.#stage.updateComplete;
    const { element } = this.#stage;
    await element.whenRendered().catch(() => {});
    if (String(element.colors) !== String(this.drawnColors)) this.drawnColors = element.colors;
  }

  #changed(): void {
    this.problem = undefined;
    this.#refused = {};
    if (this.#isChosen) writeAddress(this.#look);
    this.requestUpdate();
  }

  #set(look: Look, continues?: boolean): void {
    this.#isChosen = true;
    this.#looks.set(look, continues);
    this.#changed();
  }

  readonly #change: Change = (change, continues) => {
    if (!entriesOf(change).some(([name, value]) => mistakeIn(name, value)))
      return this.#set({ ...this.#look, ...change }, continues);
    this.#refused = change;
    this.requestUpdate();
  };

  /** Inks take the palette's place, so colours go to them while there are any and the colours fit. */
  readonly #setColors = (colors: readonly Hex[], continues?: boolean): void => {
    const list = colors.join(' ');
    if (!this.#settings.inks.length) this.#change({ palette: list }, continues);
    else
      this.#change(colors.length <= MOST_INKS ? { inks: list } : { inks: 'none', palette: list }, continues);
  };

  #step(way: 'undo' | 'redo'): void {
    this.#looks[way]();
    this.#changed();
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || hasUnsentText(event)) return;
    event.preventDefault();
    this.#step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  #followLink(): void {
    const look = fromAddress({ hash: outer.location.hash, search: '' }, this.media.kind);
    if (look) this.#set(look);
  }

  #take(event: Event, data: DataTransfer | null): void {
    if (!data || (!data.files.length && isTyping(event))) return;
    event.preventDefault();
    const colors = colorsIn(data.getData('text/plain'));
    if (data.files.length) void this.#openFiles([...data.files]);
    else if (colors.length && colors.length <= MAX_COLORS) this.#setColors(colors);
  }

  async #openFiles(files: File[]): Promise<void> {
    for (const file of files) await this.#use(file.name, openFile(file));
  }

  async #use(name: string, opening: Media | Promise<Media | Hex[]>): Promise<void> {
    try {
      const opened = await opening;
      if (Array.isArray(opened)) return this.#setColors(opened);
      // An export reads the file and the element until it ends.
      const save = this.querySelector<Save>('playground-save')!;
      if (save.progress !== undefined) this.problem = `${name} opens when the export ends.`;
      await save.idle;
      this.#show(opened);
    } catch (error) {
      this.problem = `${name} cannot be used. ${(error as Error).message}`;
    }
  }

  #show(media: Media): void {
    const isOwn = !Object.values(SAMPLES).includes(media);
    if (media !== this.#own && (isOwn || this.#own?.stream)) {
      closeMedia(this.#own);
      this.#own = isOwn ? media : undefined;
    }
    this.media = media;
    this.problem = undefined;
  }

  readonly #toSave = async () => {
    this.split = 0;
    await this.updateComplete;
    await this.#stage.updateComplete;
    const { element } = this.#stage;
    await element.whenRendered();
    return { element, isTextured: this.#settings.mark.kind !== 'none' || this.#settings.screen !== 'none' };
  };

  #sources(): TemplateResult[] {
    const sources = {
      Picture: SAMPLES.image,
      Clip: SAMPLES.video,
      '3D': SAMPLES.canvas,
      ...(this.#own && { Yours: this.#own }),
    };
    return Object.entries(sources).map(
      ([name, media]) =>
        html`<button
          class="quiet"
          aria-pressed=${media === this.media}
          @click=${() => this.#use(name, media)}
        >
          ${name}
        </button>`,
    );
  }

  protected override render(): TemplateResult {
    const look = this.#look;
    const { inks, palette } = this.#settings;
    const colors = inks.length
      ? inks
      : palette.kind === 'colors' && !/currentcolor|light-dark/i.test(look.palette ?? '')
        ? palette.colors
        : palette.kind === 'none'
          ? []
          : (this.drawnColors ?? []);
    const split = this.split ?? 0;
    return html`
      <header>
        <h1>retro-media</h1>
        ${openButtons(
          (files) => this.#openFiles(files),
          () => this.#use('The camera', openCamera()),
        )}
        ${historyButtons(this.#looks, (way) => this.#step(way))} ${fullPageLink(look)}
        <playground-copy .look=${look} .media=${this.media} .width=${this.width ?? 640}></playground-copy>
        <playground-save .media=${this.media} .target=${this.#toSave}></playground-save>
      </header>
      <section class="view" aria-label="Picture">
        <playground-stage
          .look=${split ? { ...look, fade: 'wipe 270deg', amount: String(1 - split) } : look}
          .media=${this.media}
          .page=${this.page}
          @retro-resize=${({ detail }: CustomEvent<Grid>) => (this.grid = detail)}
          @stage-width=${({ detail }: CustomEvent<number>) => (this.width = detail)}
          @stage-frame=${({ detail }: CustomEvent<string>) => (this.frame = detail)}
          @retro-error=${({ detail }: CustomEvent<RetroError>) => detail.code === 'option' || (this.problem = detail.message)}
        ></playground-stage>
        <p class="problem" role="alert">${this.problem ?? nothing}</p>
        <div class="row under">
          <div class="sources" role="group" aria-label="Media">${this.#sources()}</div>
          <label
            >Original
            <input
              type="range"
              max="1"
              step="0.01"
              .value=${live(String(split))}
              @input=${({ target }: InputEvent) => (this.split = target.valueAsNumber)}
          /></label>
        </div>
      </section>
      <div class="tools">
        ${presets(this.frame, this.media.shape, look.preset, (preset) => this.#set({ preset }))}
        <section class="panel" aria-label="Options">
          <h2>${inks.length ? 'Inks' : 'Colours'}</h2>
          <playground-swatches
            .colors=${colors}
            .most=${inks.length ? MOST_INKS : MAX_COLORS}
            .edit=${this.#setColors}
          ></playground-swatches>
          ${pageControls(this.page, this, (page) => (this.page = page))}
          ${panel(look, this.#refused, this.media.kind, this.#change)}
        </section>
      </div>
    `;
  }
}

customElements.define('retro-playground', Playground);
