import { splitList } from '../../../core/options/syntax.js';
import type { Box, Offset } from '../../../core/picture/geometry.js';
import { scaleToFitCanvas } from '../../../dom/canvas.js';

/** What the author gave the child, of the properties that we set on it or draw from. */
export interface ChildStyle {
  box: Box;
  position: string;
  opacity: string;
  borderColor: string;
  /** As it inherits it from the host, in whose font characters are drawn. */
  font: string;
  /** By property. */
  background: Record<string, string>;
}

const BACKGROUND = ['color', 'image', 'position', 'size', 'repeat', 'origin', 'clip'].map(
  (part) => `background-${part}`,
);

/** A computed value is a percentage, pixels, or a `calc()` of the two. */
export function parseOffset(text: string): Offset {
  const offset = { share: 0, pixels: 0 };
  for (const [, sign, number, unit] of text.matchAll(/(-?)\s*([\d.]+(?:e[+-]?\d+)?)(%|px)/g)) {
    const value = Number(sign + number);
    if (unit === '%') offset.share += value / 100;
    else offset.pixels += value;
  }
  return offset;
}

export const readProperties = (style: CSSStyleDeclaration, properties: string[]): Record<string, string> =>
  Object.fromEntries(properties.map((property) => [property, style.getPropertyValue(property)]));

export const isColored = (backgroundColor: string): boolean => backgroundColor !== 'rgba(0, 0, 0, 0)';

export const hasBackground = ({ backgroundImage, backgroundColor }: CSSStyleDeclaration): boolean =>
  backgroundImage !== 'none' || isColored(backgroundColor);

/** Every shape computes to `inset()`. */
function readViewBox(style: CSSStyleDeclaration): Offset[] | undefined {
  const insets = /^inset\((.*?)( round .*)?\)$/.exec(style.getPropertyValue('object-view-box'))?.[1];
  if (!insets) return undefined;
  const [top, right = top, bottom = top, left = right] = splitList(insets).map(parseOffset);
  return [top, right, bottom, left];
}

/** Call while our own styles are lifted. Nothing if the child has no box to draw in. */
export function readChildStyle(child: HTMLElement): ChildStyle | undefined {
  if (!child.getClientRects().length) return undefined;
  const style = getComputedStyle(child);
  const length = (property: string): number => parseFloat(style.getPropertyValue(property));
  const edges = (...sides: string[]): number =>
    style.boxSizing === 'border-box'
      ? sides.reduce((sum, side) => sum + length(`padding-${side}`) + length(`border-${side}-width`), 0)
      : 0;
  const width = length('width') - edges('left', 'right');
  const height = length('height') - edges('top', 'bottom');
  if (!(width > 0 && height > 0)) return undefined;

  const deviceRatio = child.ownerDocument.defaultView!.devicePixelRatio * (child.currentCSSZoom ?? 1);
  const pixelRatio = deviceRatio * scaleToFitCanvas(width * height * deviceRatio ** 2);
  const { position, opacity, borderColor, objectFit, objectPosition } = style;
  return {
    box: {
      width,
      height,
      pixelRatio,
      fit: objectFit,
      position: splitList(objectPosition).map(parseOffset),
      viewBox: readViewBox(style),
    },
    position,
    opacity,
    borderColor,
    font: `${style.fontStyle} ${style.fontWeight} ${style.fontFamily}`,
    background: readProperties(style, BACKGROUND),
  };
}
