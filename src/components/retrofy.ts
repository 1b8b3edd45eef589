import { RetroError } from '../core/errors.js';
import { optionTextsOf } from '../core/options/resolve.js';
import { attributeOf, type OptionValue } from '../core/options/table.js';
import { outsideZone } from '../dom/zone.js';
import { noteSeen } from '../hosts/browser/page/cloak.js';

const WRAPPERS: Partial<Record<string, string>> = {
  img: 'retro-image',
  picture: 'retro-image',
  video: 'retro-video',
  canvas: 'retro-canvas',
};
/** What lies in these is drawn already, or is fallback content. */
const TAKEN = 'retro-image, retro-video, retro-canvas, video, canvas';

/** Unlike `insertBefore`, `moveBefore` keeps focus, animations and fullscreen. Both keep a video playing. */
function move(node: Node, parent: ParentNode, before: Node | null): void {
  const { activeElement } = document;
  if (parent.isConnected && 'moveBefore' in parent) parent.moveBefore(node, before);
  else parent.insertBefore(node, before);
  if (node === activeElement) (node as HTMLElement).focus({ preventScroll: true });
}

function select(selector: string): Element[] {
  try {
    return [...document.querySelectorAll(selector)];
  } catch (cause) {
    throw new RetroError('option', `retrofy takes a CSS selector, and "${selector}" is not one.`, { cause });
  }
}

/** Wraps the media that match the selector, now and as they are added. Returns a function that undoes it. */
export function retrofy(selector: string, options: Readonly<Record<string, OptionValue>> = {}): () => void {
  const attributes = optionTextsOf(options, 'retrofy');
  const wrappers = new Set<HTMLElement>();

  function wrap(match: Element): void {
    const media = match.closest('picture') ?? match;
    const tag = WRAPPERS[media.localName];
    if (!tag || media.parentElement?.closest(TAKEN)) return;
    const wrapper = document.createElement(tag);
    for (const [name, text] of attributes) wrapper.setAttribute(attributeOf(name), text);
    wrapper.toggleAttribute('data-retrofy');
    // With no box of its own, it leaves the media as the item of a flex or grid container.
    wrapper.style.display = 'contents';
    media.before(wrapper);
    move(media, wrapper, null);
    wrappers.add(wrapper);
  }

  function unwrap(wrapper: HTMLElement): void {
    const { parentNode } = wrapper;
    if (parentNode) for (const node of [...wrapper.childNodes]) move(node, parentNode, wrapper);
    wrapper.remove();
    wrappers.delete(wrapper);
  }

  const present = select(selector);
  noteSeen(present.map((match) => match.querySelector('picture > img') ?? match));
  present.forEach(wrap);

  const observer = outsideZone(
    () =>
      new MutationObserver(() => {
        for (const wrapper of wrappers)
          if (!wrapper.isConnected || !wrapper.querySelector('img, picture, video, canvas')) unwrap(wrapper);
        for (const match of select(selector)) wrap(match);
        observer.takeRecords();
      }),
  );
  observer.observe(document, { childList: true, subtree: true });
  return () => {
    observer.disconnect();
    wrappers.forEach(unwrap);
  };
}
