/** The pieces of an element's shadow tree. overlay.ts and option-reader.ts explain them. */
export interface Parts {
  slot: HTMLSlotElement;
  probe: HTMLElement;
  frame: HTMLElement;
  output: HTMLElement;
  /** It has the output's own styles, but is no part, so the page cannot reach it. */
  twin: HTMLElement;
}

export type SetState = (name: 'ready' | 'baked' | 'error' | 'uncloaked', isOn: boolean) => void;

/** All that can change how a box looks, or where it is. */
const LOOK = (
  'display visibility opacity filter backdrop-filter mix-blend-mode image-rendering transform translate rotate scale ' +
  'zoom clip-path mask-image overflow background border-width border-radius outline-style box-shadow margin padding ' +
  'width height position isolation content-visibility animation-name transition-duration view-transition-name'
).split(' ');

/** Whether the page styles `::part(output)`, which only the overlay can honour. */
export function isOutputStyled({ output, twin }: Parts): boolean {
  const [styled, plain] = [output, twin].map((element) => getComputedStyle(element));
  return (
    LOOK.some((property) => styled.getPropertyValue(property) !== plain.getPropertyValue(property)) ||
    ['::before', '::after'].some(
      (pseudo) => !/^(none|normal|)$/.test(getComputedStyle(output, pseudo).content),
    )
  );
}
