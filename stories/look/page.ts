// Where a look is tried: on a page, or on an e-paper panel.
import { MAX_GRID_SIDE } from '../../src/core/limits.js';
import { PANELS, type PanelName } from '../../src/core/panel/panels.js';
import { clamp } from '../../src/core/util/math.js';
import type { Size } from '../../src/core/util/size.js';

export interface Page {
  /** Of the picture, in CSS pixels. Without one it fits the stage. */
  width?: number;
  isDark?: boolean;
  panel?: PanelName;
  /** Of the panel, in its pixels. */
  size?: Size;
  /** The panel shows all of the picture, and is not filled by it. */
  isWhole?: boolean;
}

export const WIDTH_TAKES = `a whole number of pixels from 1 to ${MAX_GRID_SIDE}`;
export const SIZE_TAKES = `a width and a height in pixels, up to ${MAX_GRID_SIDE}, as in 800x480`;

/** `1200`, `1,200`, `1 200` and `1200px` are one width. Nothing for `50%` or `1.200`. */
export function parseWidth(text: string): number | undefined {
  const digits = /^(\d+|\d[,\s']\d{3})\s*(?:px)?$/i.exec(text.trim())?.[1];
  const width = Number(digits?.replace(/\D/, ''));
  return width >= 1 && width <= MAX_GRID_SIDE ? width : undefined;
}

export function parseSize(text: string): Size | undefined {
  const [width, height, ...more] = text.split(/(?<!p)x|[×*]/i).map(parseWidth);
  return width && height && !more.length ? { width, height } : undefined;
}

export const sizeText = ({ width, height }: Size): string => `${width}x${height}`;

export const parsePanel = (text: string): PanelName | undefined =>
  Object.hasOwn(PANELS, text) ? (text as PanelName) : undefined;

const RECEIPT_WIDTH = 384;

/** @param shape of the picture, which a printer's paper follows */
export const panelSize = ({ panel, size }: Page, shape: number): Size =>
  size ??
  (panel === 'thermal'
    ? { width: RECEIPT_WIDTH, height: clamp(Math.round(RECEIPT_WIDTH / shape), 1, MAX_GRID_SIDE) }
    : { width: 800, height: 480 });
