import type { Hex } from '../../src/core/color/hex.js';
import type { Settings } from '../../src/core/options/table.js';
import type { Geometry } from '../../src/core/picture/geometry.js';
import type { PanelName } from '../../src/core/panel/panels.js';
import { resolveLook, type Look } from '../look/look.js';
import type { Page } from '../look/page.js';
import { isStill, type Media } from './media.js';

/** All that the visitor has made, and that undo brings back. */
export interface Work {
  look: Look;
  page: Page;
  media: Media;
}

/** What the element made of it. */
export interface Drawn {
  geometry: Geometry;
  settings: Settings;
  colors: Hex[];
  pixelRatio: number;
}

export const settingsOf = ({ look, media }: Work): Settings => resolveLook(look, media.kind).settings;

/** A panel shows only a still. */
export const panelOf = ({ page, media }: Work): PanelName | undefined =>
  isStill(media) ? page.panel : undefined;

/** The command and a page's first picture are the CPU's. A GPU rounds a few cells otherwise. */
export const onCpu = (work: Work): Work => ({
  ...work,
  look: { ...work.look, renderer: work.look.renderer ?? 'cpu' },
});

/** Whether those few cells could change the whole picture, as by leading to another palette. */
export function isTouchy(work: Work): boolean {
  const { palette, match, dither } = settingsOf(work);
  return (
    Boolean(panelOf(work)) || palette.kind === 'auto' || match === 'paint' || dither.kind === 'diffusion'
  );
}
