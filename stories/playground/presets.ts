import { html, type TemplateResult } from 'lit';
import { registry } from '../../src/core/options/registry.js';
import { presetValue } from '../look/look.js';

const FAMILIES = {
  Photographs: ['ink', 'poster', 'gameboy-camera', 'eink'],
  'Pixel art': ['pixel-art', 'c64-paint', 'pico8-paint'],
  'Print and text': ['halftone', 'cmyk', 'riso', 'newsprint', 'ascii', 'terminal', 'led', 'tv'],
  Consoles: ['gameboy', 'nes', 'pico8', 'ps1', 'n64'],
  Classics: ['c64-classic', 'duotone', 'rgb8'],
};

function presetFamilies(): [string, string[]][] {
  const { Classics, ...first } = FAMILIES;
  const named = Object.values(FAMILIES).flat();
  return Object.entries({
    ...first,
    Computers: [...registry().presets.keys()].filter((name) => !named.includes(name)),
    Classics,
  });
}

/** Anything wider is a logo or a banner, which a crop would spoil. */
const WIDEST_CROPPED = 2;

/** At a preset's own cell size, a thumbnail has too few cells to show the picture. */
const finerCellOf = (preset: string): number | undefined =>
  Math.round(0.6 * Number(presetValue({ preset }, 'pixelSize'))) || undefined;

/** The row is one stop for Tab. */
function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...event.currentTarget.querySelectorAll('button')];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  cards[cards.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

/** Most mice cannot scroll sideways. In a narrow window the wheel belongs to the column that the row is in. */
function turn({ currentTarget: row, deltaY }: WheelEvent & { currentTarget: HTMLElement }): void {
  if (getComputedStyle(row.parentElement!).display === 'contents') row.scrollLeft += deltaY;
}

/** Each preset on the designer's own picture, by family. */
export function presets(
  picture: string | undefined,
  shape: number,
  chosen: string | undefined,
  choose: (preset: string) => void,
): TemplateResult {
  const families = presetFamilies();
  const all = families.flatMap(([, names]) => names);
  const stop = all.find((name) => name === chosen) ?? all[0];
  const card = (name: string): TemplateResult =>
    html`<button
      class="card"
      data-preset=${name}
      aria-pressed=${name === chosen}
      tabindex=${name === stop ? 0 : -1}
      @click=${() => choose(name)}
    >
      <span class="thumbnail" ?data-whole=${shape > WIDEST_CROPPED}
        >${picture ? html`<retro-image preset=${name} .pixelSize=${finerCellOf(name)}><img src=${picture} alt="" /></retro-image>` : ''}</span
      >${name}
    </button>`;
  return html`<section
    class="presets"
    aria-label="Presets"
    @keydown=${walk}
    @wheel=${{ handleEvent: turn, passive: true }}
  >
    ${families.map(
      ([family, names]) =>
        html`<div role="group" aria-label=${family}>
          <h2>${family}</h2>
          <div class="cards">${names.map(card)}</div>
        </div>`,
    )}
  </section>`;
}
