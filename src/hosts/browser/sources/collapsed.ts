// An engine sizes its canvas to the parent. An inline parent measures nothing, or one line of text.

function isCollapsed(canvas: HTMLCanvasElement, host: Element): boolean {
  const isInline = (element: Element): boolean => getComputedStyle(element).display === 'inline';
  const line = host.getBoundingClientRect().height;
  const stated = canvas.style.height.endsWith('px') ? parseFloat(canvas.style.height) : canvas.height;
  // Around a block, an inline box is as tall as that block.
  return isInline(host) && line > 0 && (stated === 0 || (isInline(canvas) && Math.abs(stated - line) < 1));
}

const warned = new WeakSet<Element>();

export function warnIfCollapsed(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const check = (): void => {
    const host = canvas.closest('retro-canvas');
    if (!host || warned.has(host) || !isCollapsed(canvas, host)) return;
    warned.add(host);
    console.warn(
      '<retro-canvas> is inline, and its canvas has collapsed to what it measures. Give the element display: block and a size.',
      host,
    );
  };
  const resizes = new ResizeObserver(check);
  resizes.observe(canvas);
  signal.addEventListener('abort', () => resizes.disconnect());
  // A canvas that starts with no size is not reported.
  if (!canvas.height) check();
}
