import { readProperties } from '../../page/child-style.js';
import { ancestorsOf } from '../../page/tree.js';

export type Declarations = Record<string, string>;

/** What the boxes within a canvas take from the host, and what the host then has in place of its background. */
export interface HostStyles {
  skin: Declarations;
  flow: Declarations;
  host: Keyframe;
}

/** How a box lays out its children, and what they may take from it with `inherit`. */
const FLOW = (
  'flex-flow gap place-content place-items grid-auto-flow grid-auto-rows grid-auto-columns grid-template-areas ' +
  'columns column-rule text-overflow border-radius'
).split(' ');
const SKIN = (
  'background-color background-image background-position background-size background-repeat background-origin ' +
  'background-blend-mode border-radius corner-shape padding pointer-events perspective'
).split(' ');

/** A computed length is rounded, and a hair less than the true one could wrap a line. */
export const px = (length: number): string => `${length + Math.sign(length) * 0.003}px`;

const splitAtCommas = (text: string): string[] => text.split(/, (?![^(]*\))/);

/** An underline reaches down from an ancestor, such as a link, but not into a canvas. */
function decorationOf(host: Element): string {
  for (const element of [host, ...ancestorsOf(host)]) {
    const { textDecorationLine, textDecoration, display, position, float } = getComputedStyle(element);
    if (textDecorationLine !== 'none') return textDecoration;
    if (display.startsWith('inline-') || /absolute|fixed/.test(position) || float !== 'none') break;
  }
  return 'none';
}

/** Call while our own styles are lifted. */
export function readHostStyles(host: HTMLElement): HostStyles {
  const style = getComputedStyle(host);
  // Unlike `getComputedStyle`, this gives tracks as they were written.
  const written = (property: string): string => String(host.computedStyleMap().get(property));
  const borders = style.borderWidth.split(' ').map(parseFloat);
  const insetShadows = splitAtCommas(style.boxShadow).filter((shadow) => shadow.endsWith('inset'));
  const clips = splitAtCommas(style.backgroundClip);
  return {
    skin: {
      ...readProperties(style, SKIN),
      // The host draws the border. Here it only shapes the corners.
      'border-width': borders.map(px).join(' '),
      margin: borders.map((width) => px(-width)).join(' '),
      'background-clip': style.backgroundClip.replaceAll('border-box', 'padding-box'),
      'box-shadow': insetShadows.join() || 'none',
    },
    flow: {
      ...readProperties(style, FLOW),
      'grid-template-columns': written('grid-template-columns'),
      'grid-template-rows': written('grid-template-rows'),
      'text-decoration': decorationOf(host),
      display: style.display.replace('inline-', ''),
    },
    // It has no text of its own now, so this leaves only the background under its border.
    host: { backgroundClip: clips.map((box) => (box === 'border-box' ? 'border-area' : 'text')).join() },
  };
}
