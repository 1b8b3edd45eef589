import { html, type TemplateResult } from 'lit';

/** Strokes on a square of 16. */
const PATHS = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H6',
  redo: 'm10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h4',
  reset: 'M3 2.5V6h3.5M3.2 6A5.2 5.2 0 1 1 3 9.5',
  earlier: 'M10 3 5 8l5 5',
  later: 'm6 3 5 5-5 5',
  remove: 'm4 4 8 8m0-8-8 8',
  add: 'M8 3v10M3 8h10',
  camera: 'M1.5 4.5h9v7h-9zM10.5 7l4-2v6l-4-2',
  fullPage: 'M9.5 2.5h4v4m0-4L9 7m-2.5 6.5h-4v-4m0 4L7 9',
};

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
