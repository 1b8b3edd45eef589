import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { registry } from '../../src/options/registry.js';
import { optionNames, options } from '../../src/options/table.js';
import { NEUTRAL, withLook, type Look } from '../controls.js';

type Choose = (change: Look) => void;

const CLEARED = Object.fromEntries(optionNames.map((name) => [name, undefined]));

export const swatches = (colors: readonly string[]): TemplateResult =>
  html`<span class="swatches"
    >${colors.map((color) => html`<i title=${color} style=${styleMap({ background: color })}></i>`)}</span
  >`;

const card = (label: string, pressed: boolean, onClick: () => void, content: unknown): TemplateResult =>
  html`<button aria-pressed=${pressed} @click=${onClick}>${content}${label}</button>`;

/** Palettes as swatches, and presets and patterns on the designer's own picture. */
export function gallery(look: Look, picture: string, choose: Choose): TemplateResult {
  const thumbnail = (shown: Look): TemplateResult =>
    html`<retro-image ${withLook(shown)}><img src=${picture} alt="" /></retro-image>`;
  const { palette, match, posterize, colorSpace, preset, enhance } = look;
  const patternLook = { preset, palette, match, posterize, colorSpace, enhance, pixelSize: 2 };
  return html`
    <h2>Presets</h2>
    <div class="cards">
      ${[...registry().presets.keys()].map((name) => card(name, preset === name, () => choose({ ...CLEARED, ...NEUTRAL, preset: name }), thumbnail({ preset: name })))}
    </div>
    <h2>Palettes</h2>
    <div class="cards">
      ${[...registry().palettes].map(([name, colors]) => card(name, palette === name, () => choose({ palette: name }), swatches(colors)))}
      ${card('auto: from the picture', palette === 'auto', () => choose({ palette: 'auto' }), '')}
    </div>
    <h2>Patterns</h2>
    <div class="cards">
      ${options.dither.kind.choices!().map((dither) => card(dither, look.dither === dither, () => choose({ dither }), thumbnail({ ...patternLook, dither })))}
    </div>
  `;
}
