import type { SetState } from '../hosts/browser/page/parts.js';

/** Sets what `:state()` matches. An older browser has no states, or refuses their names, and draws without them. */
export function statesOf(element: HTMLElement): SetState {
  const internals = element.attachInternals?.() as ElementInternals | undefined;
  return (name, isOn) => {
    try {
      internals!.states[isOn ? 'add' : 'delete'](name);
    } catch {
      // Nothing in the package reads them back.
    }
  };
}
