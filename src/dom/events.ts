/** Listens for several event types, named with spaces between, until the signal aborts. */
export function listen(
  target: EventTarget,
  types: string,
  listener: (event: Event) => void,
  signal: AbortSignal,
  capture = false,
): void {
  for (const type of types.split(' '))
    target.addEventListener(type, listener, { signal, capture, passive: true });
}
