import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Hex } from '../../src/core/color/hex.js';
import { MAX_COLORS } from '../../src/core/limits.js';
import { isEqual } from '../../src/core/util/equal.js';
import { handleOf } from '../../src/hosts/browser/element/access.js';
import { addressOf } from '../look/address.js';
import type { InputEvent } from '../look/change.js';
import { controls } from '../look/controls.js';
import { historyButtons, message } from '../look/editor-parts.js';
import { Editor } from '../look/editor.js';
import { ESSENTIALS, optionGroups } from '../look/groups.js';
import { input, LightElement } from '../look/light-element.js';
import type { Link } from '../look/link.js';
import type { Look, MediaKind } from '../look/look.js';
import '../look/tool.css';
import { toCommand } from './command.js';
import './copy.js';
import { masthead, openButtons } from './header.js';
import { Intake, MOST_INKS } from './intake.js';
import { makeFile } from './make-file.js';
import { SAMPLES, type Media } from './media.js';
import { formatFor, forTerminal, isText, offerFor, type Choice } from './offer.js';
import { panelSurroundings } from './on-panel.js';
import './page-controls.js';
import './playground.css';
import { presets } from './presets.js';
import './save.js';
import type { Make } from './save.js';
import { toCss, toHtml } from './snippet.js';
import './stage.js';
import type { Stage } from './stage.js';
import './swatches.js';
import { onCpu, panelOf, settingsOf, type Drawn, type Work } from './work.js';

const isSample = (media: Media): boolean => Object.values(SAMPLES).includes(media);

/** Where a designer finds a look and leaves with it. One serves all its stories, so nothing is lost between them. */
export class Playground extends LightElement {
  static override properties = Object.fromEntries(
    ['split', 'width', 'frame', 'drawn', 'choice', 'isSaveOpen', 'saving'].map((name) => [name, input]),
  );

  /** The share of the picture that shows the original, for comparing. */
  declare split?: number;
  declare width?: number;
  /** The frame on show, for the thumbnails. */
  declare frame?: string;
  declare drawn?: Drawn;
  declare choice?: Choice;
  declare isSaveOpen?: boolean;
  /** An export reads the element until it ends, so the stage holds this meanwhile. */
  declare saving?: Work;
  #storyKind: MediaKind = 'image';
  #own?: Media;

  readonly #editor = new Editor<Work>(
    this,
    { look: {}, page: {}, media: SAMPLES.image },
    {
      toLink: (work) => this.#linkTo(work),
      fromLink: ({ look, page = {}, kind = this.#storyKind }, { media }) => ({
        look,
        page,
        media: isSample(media) ? SAMPLES[kind] : media,
      }),
    },
  );

  readonly #intake = new Intake(this, this.#editor);

  get #stage(): Stage {
    return this.querySelector('playground-stage')!;
  }

  get #video(): HTMLVideoElement | null {
    return this.querySelector('playground-stage video');
  }

  /** What the stage shows: the work, or what is being saved or compared. */
  get #staged(): Work {
    const { work } = this.#editor;
    const { saving, split, choice = {} } = this;
    if (saving) return saving;
    if (this.isSaveOpen)
      return isText(formatFor(choice, work)) ? { ...work, look: forTerminal(work, choice.columns) } : work;
    if (!split || panelOf(work)) return work;
    return { ...work, look: { ...work.look, fade: 'wipe 270deg', amount: String(1 - split) } };
  }

  /** Shows a story's sample and look, unless the visitor has their own. */
  open(kind: MediaKind, look: Look, beforeArgs: Look): this {
    const editor = this.#editor;
    const media = SAMPLES[kind];
    const isOtherStory = kind !== this.#storyKind;
    this.#storyKind = kind;
    if (!editor.isChosen) editor.open({ look, page: {}, media }, beforeArgs);
    else if (isOtherStory) editor.set(isSample(editor.work.media) ? { media } : {});
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A popover that leaves the page closes with no event.
    this.isSaveOpen = false;
  }

  protected override willUpdate(): void {
    const { media } = this.#editor.work;
    if (!isSample(media)) this.#own = media;
  }

  protected override updated(): void {
    void this.#readBack();
  }

  async #readBack(): Promise<void> {
    await this.#stage.updateComplete;
    const { element, pixelRatio } = this.#stage;
    const hasDrawn = await this.#editor.follow(element);
    const { geometry, settings, colors = [] } = handleOf(element) ?? {};
    const drawn = hasDrawn && geometry && settings ? { geometry, settings, colors, pixelRatio } : undefined;
    if (element.isConnected && !isEqual(drawn, this.drawn)) this.drawn = drawn;
  }

  #linkTo({ look, page, media: { kind } }: Work): Link {
    return { look, page, kind: kind === this.#storyKind ? undefined : kind };
  }

  readonly #make: Make = async (options) => {
    const { work } = this.#editor;
    // A file is read apart from its video, whose playing would only slow that.
    const playing = work.media.url && this.#video?.paused === false ? this.#video : undefined;
    playing?.pause();
    this.saving = onCpu(this.#staged);
    try {
      await this.updateComplete;
      await this.#readBack();
      const { element } = this.#stage;
      await element.whenRendered();
      const offer = offerFor(this.choice ?? {}, work, this.drawn!);
      return await makeFile(element, offer, { ...options, panel: panelOf(work) });
    } finally {
      this.saving = undefined;
      playing?.play().catch(() => {});
    }
  };

  #snippets(): Record<string, string> {
    const { work } = this.#editor;
    const { look, page, media } = work;
    const { drawn, choice = {}, width = 640 } = this;
    const time = this.#video?.currentTime;
    const isOnPage = !panelOf(work);
    return {
      ...(isOnPage && { HTML: toHtml(look, media, width), CSS: toCss(look, media) }),
      ...(media.url &&
        drawn && { command: toCommand(work, offerFor(choice, work, drawn), drawn, { width, time }) }),
      // A width that fits this window would be another in the next.
      link: addressOf(this.#linkTo(isOnPage ? { ...work, page: { ...page, width } } : work)),
    };
  }

  #sources(): TemplateResult[] {
    const sources = {
      Picture: SAMPLES.image,
      Clip: SAMPLES.video,
      '3D': SAMPLES.canvas,
      ...(this.#own && { Yours: this.#own }),
    };
    return Object.entries(sources).map(([name, media]) => {
      const isShown = media === this.#editor.work.media;
      return html`<button
        class="quiet"
        aria-pressed=${isShown}
        @click=${() => isShown || this.#editor.set({ media })}
      >
        ${name}
      </button>`;
    });
  }

  #swatches(work: Work): TemplateResult {
    const { inks, palette } = settingsOf(work);
    const isListed = palette.kind === 'colors' && !/currentcolor|light-dark/i.test(work.look.palette ?? '');
    const ofPalette: readonly Hex[] = isListed
      ? palette.colors
      : palette.kind === 'none'
        ? []
        : (this.drawn?.colors ?? []);
    return html`<h2>${inks.length ? 'Inks' : 'Colours'}</h2>
      <playground-swatches
        .colors=${inks.length ? inks : ofPalette}
        .most=${inks.length ? MOST_INKS : MAX_COLORS}
        .edit=${this.#intake.setColors}
        .paste=${this.#intake.paste}
      ></playground-swatches>`;
  }

  protected override render(): TemplateResult {
    const editor = this.#editor;
    const { work, look } = editor;
    const { drawn, saving, choice = {} } = this;
    const { kind, shape } = work.media;
    const panel = panelOf(work);
    return html`
      <header>
        ${masthead(this.#linkTo(work))}
        <div class="row actions">
          ${openButtons(this.#intake.openFiles, this.#intake.openCamera)} ${historyButtons(editor)}
          <playground-copy .snippets=${() => this.#snippets()}></playground-copy>
          <playground-save
            .offer=${drawn && offerFor(choice, saving ?? work, drawn)}
            .choose=${(change: Choice) => (this.choice = { ...choice, ...change })}
            .make=${this.#make}
            @beforetoggle=${{ capture: true, handleEvent: ({ newState }: ToggleEvent) => (this.isSaveOpen = newState === 'open') }}
          ></playground-save>
        </div>
      </header>
      <section class="view" aria-label="Picture">
        <playground-stage
          .work=${this.#staged}
          @stage-width=${({ detail }: CustomEvent<number>) => ((this.width = detail), this.requestUpdate())}
          @stage-frame=${({ detail }: CustomEvent<string>) => (this.frame = detail)}
          @stage-problem=${({ detail }: CustomEvent<string>) => editor.tell({ text: detail })}
        ></playground-stage>
        ${message(editor)}
        <div class="row under">
          <div class="sources" role="group" aria-label="Media">${this.#sources()}</div>
          <small role="status">${saving ? 'Changes show once the file is saved.' : nothing}</small>
          <label ?hidden=${Boolean(panel || saving)}
            >Original
            <input
              type="range"
              max="1"
              step="0.01"
              .value=${live(String(this.isSaveOpen ? 0 : (this.split ?? 0)))}
              @input=${({ target }: InputEvent) => (this.split = target.valueAsNumber)}
          /></label>
        </div>
      </section>
      <div class="tools">
        ${presets(this.frame, shape, look.preset, (preset) => editor.change({ preset }))}
        <section class="panel" aria-label="Options">
          ${panel ? nothing : this.#swatches(work)}
          <playground-page
            .work=${work}
            .width=${this.width}
            .cells=${drawn && `${drawn.geometry.columns} × ${drawn.geometry.rows} cells`}
            .refused=${editor.refused}
            .editor=${editor}
          ></playground-page>
          ${controls(editor, kind, [ESSENTIALS, optionGroups(kind)], panel && panelSurroundings(look, panel))}
        </section>
      </div>
    `;
  }
}

customElements.define('retro-playground', Playground);
