import { html, type TemplateResult } from 'lit';
import type { RetroImage } from 'retro-media';
import { controls, type Surroundings } from './controls.js';
import { historyButtons, message } from './editor-parts.js';
import { Editor } from './editor.js';
import { ESSENTIALS, optionGroups } from './groups.js';
import { LightElement } from './light-element.js';
import type { Look, LookKind } from './look.js';
import { resumeVideoIn } from './resume-video.js';
import './tool.css';

export type LookEditor = Editor<{ look: Look }>;

export interface Exhibit {
  kind: LookKind;
  opening: Look;
  /** One element that has the editor's look, and anything that goes with it. */
  show(editor: LookEditor): TemplateResult;
  surroundings?(look: Look): Surroundings;
}

/** One element beside a control for each of its options. */
export class Workbench extends LightElement {
  exhibit!: Exhibit;
  readonly editor: LookEditor = new Editor(
    this,
    { look: {} },
    { toLink: (work) => work, fromLink: ({ look }) => ({ look }) },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    resumeVideoIn(this);
  }

  protected override updated(): void {
    void this.editor.follow(this.querySelector<RetroImage>(`retro-${this.exhibit.kind}`)!);
  }

  protected override render(): TemplateResult {
    const { editor, exhibit } = this;
    const { kind, opening } = exhibit;
    const groups = optionGroups(kind, kind === 'image' || kind === 'backdrop');
    return html`
      <div class="view">
        <div class="exhibit" tabindex="0" role="group" aria-label="The element">${exhibit.show(editor)}</div>
        <div class="tool">${message(editor)}</div>
      </div>
      <section class="tool panel" aria-label="Options">
        <div class="row heading">
          <h2>&lt;retro-${kind}&gt;</h2>
          ${historyButtons(editor)}
          <button @click=${() => editor.set({ look: opening })}>Reset all</button>
        </div>
        ${controls(editor, kind, [['preset', ...ESSENTIALS], groups], exhibit.surroundings?.(editor.look))}
      </section>
    `;
  }
}

customElements.define('retro-workbench', Workbench);

/** A story's `render`. Its workbench is kept, so the look outlasts a visit to another story. */
export function onWorkbench(exhibit: Exhibit): () => Workbench {
  let workbench: Workbench | undefined;
  return () => {
    if (workbench) return workbench;
    workbench = Object.assign(new Workbench(), { exhibit });
    workbench.editor.open({ look: exhibit.opening }, exhibit.opening);
    return workbench;
  };
}
